// Reference solver for the two small games, independent of the product; also the native speed
// baseline. Reads lines "<game> <rows> <side>" and prints "<win|loss|draw> <plies> <nodes> <ms>"
// for the side to move. Games: four-letter, quantik, pawns, hexapawn. A forced pass is one ply. The
// table is emptied for each line.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>
using u64 = uint64_t;
constexpr int WIN = 120;  // a win in n plies scores WIN - n
u64 nodes;
struct Entry {
  u64 a, b;
  int8_t lo, hi;
  uint16_t age;
};
std::vector<Entry> table;
uint16_t age;
Entry& probe(u64 a, u64 b) {
  u64 h = a * 0x9E3779B97F4A7C15ull ^ b * 0xC2B2AE3D27D4EB4Full;
  h ^= h >> 31;
  h *= 0xD6E8FEB86659FD93ull;
  h ^= h >> 32;
  return table[h & (table.size() - 1)];
}
int up(int child) { return child > 0 ? -(child - 1) : child < 0 ? -(child + 1) : 0; }
int down(int bound) { return bound > 0 ? -(bound + 1) : bound < 0 ? -(bound - 1) : 0; }
template <class Body>
int cached(u64 a, u64 b, int alpha, int beta, Body body) {
  int lo = -WIN, hi = WIN;
  if (Entry& e = probe(a, b); e.age == age && e.a == a && e.b == b) lo = e.lo, hi = e.hi;
  if (lo >= beta || lo == hi) return lo;
  if (hi <= alpha) return hi;
  alpha = std::max(alpha, lo), beta = std::min(beta, hi);
  int best = body(alpha, beta);
  if (best > alpha) lo = best;
  if (best < beta) hi = best;
  probe(a, b) = {a, b, (int8_t)lo, (int8_t)hi, age};
  return best;
}

namespace letters {
bool quantik;
uint16_t lines[12], seen[65536];
std::vector<std::vector<int>> maps;
struct Pos {
  uint16_t me[4], you[4];
};
void init() {
  for (int i = 0; i < 4; i++)
    lines[i] = 15 << 4 * i, lines[4 + i] = 0x1111 << i,
    lines[8 + i] = 0x33 << (i / 2 * 8 + i % 2 * 2);
  for (int m = 0; m < 65536; m++)
    for (auto l : lines)
      if (m & l) seen[m] |= l;
  auto axis = [](int k, int v) { return v ^ (k >> (v / 2) & 1) ^ (k >> 2) * 2; };
  for (int t = 0; t < 2; t++)
    for (int r = 0; r < 8; r++)
      for (int c = 0; c < 8; c++) {
        std::vector<int> m(16);
        for (int s = 0; s < 16; s++)
          m[s] = t ? axis(c, s % 4) * 4 + axis(r, s / 4) : axis(r, s / 4) * 4 + axis(c, s % 4);
        maps.push_back(m);
      }
}
void key(const Pos& p, int filled, u64& a, u64& b) {
  a = b = ~0ull;
  for (int t = 0; t < (filled <= 5 ? 128 : 1); t++) {
    uint32_t w[4];
    for (int l = 0; l < 4; l++) {
      uint32_t v = p.me[l] << 16 | p.you[l];
      if (!t) {
        w[l] = v;
        continue;
      }
      for (w[l] = 0; v; v &= v - 1) {
        int s = __builtin_ctz(v);
        w[l] |= 1u << (maps[t][s & 15] + (s & 16));
      }
    }
    std::sort(w, w + 4);
    u64 x = (u64)w[0] << 32 | w[1], y = (u64)w[2] << 32 | w[3];
    if (x < a || (x == a && y < b)) a = x, b = y;
  }
}
int search(const Pos& p, int alpha, int beta) {
  nodes++;
  uint16_t all[4], full = 0, legal[4], any = 0;
  for (int l = 0; l < 4; l++) full |= all[l] = p.me[l] | p.you[l];
  if (full == 0xffff && !quantik) return 0;
  for (int l = 0; l < 4; l++)
    any |= legal[l] = quantik && __builtin_popcount(p.me[l]) >= 2 ? 0 : ~full & ~seen[p.you[l]];
  Pos next;
  memcpy(next.me, p.you, 8), memcpy(next.you, p.me, 8);
  if (!any) return quantik ? -WIN : up(search(next, down(beta), down(alpha)));
  for (auto line : lines) {
    int has = 0;
    for (int l = 0; l < 4; l++) has |= !!(all[l] & line) << l;
    if (__builtin_popcount(has) == 3 && legal[__builtin_ctz(~has)] & line) return WIN - 1;
  }
  if (!quantik && alpha >= WIN - 3) return WIN - 3;
  u64 a, b;
  key(p, __builtin_popcount(full), a, b);
  return cached(a, b, alpha, beta, [&](int al, int be) {
    int best = -WIN;
    for (int l = 0; l < 4; l++)
      for (unsigned m = legal[l]; m; m &= m - 1) {
        next.you[l] ^= m & -m;
        best = std::max(best, up(search(next, down(be), down(std::max(al, best)))));
        next.you[l] ^= m & -m;
        if (best >= be) return best;
      }
    return best;
  });
}
int solve(const std::string& rows, char side) {
  Pos p{};
  int s = 0;
  for (char c : rows)
    if (c != '/') {
      if (c != '.') ((c < 'a') == (side == 'x') ? p.me : p.you)[(c | 32) - 'a'] |= 1 << s;
      s++;
    }
  return search(p, -WIN, WIN);
}
}  // namespace letters

namespace pawns {
bool stuckLoses;
int H, W;
constexpr u64 FILE_A = 0x0101010101010101ull;
u64 flip(u64 b) { return __builtin_bswap64(b) >> (64 - 8 * H); }
u64 pushes(u64 me, u64 you) { return me << 8 & ~(me | you); }
u64 lefts(u64 me, u64 you) { return (me & ~FILE_A) << 7 & you; }
u64 rights(u64 me, u64 you) { return (me & ~(FILE_A << 7)) << 9 & you; }
u64 targets(u64 me, u64 you) { return pushes(me, you) | lefts(me, you) | rights(me, you); }
// The side to move always advances to higher rows: the board is flipped each ply.
int search(u64 me, u64 you, int alpha, int beta) {
  nodes++;
  u64 to = targets(me, you);
  if (!to) {
    if (stuckLoses) return -WIN;
    return targets(flip(you), flip(me)) ? up(search(flip(you), flip(me), down(beta), down(alpha)))
                                        : 0;
  }
  if (to >> 8 * (H - 1)) return WIN - 1;
  return cached(me, you, alpha, beta, [&](int al, int be) {
    int best = -WIN;
    u64 sets[3] = {lefts(me, you), rights(me, you), pushes(me, you)};
    for (int k = 0; k < 3; k++)
      for (u64 m = sets[k]; m;) {
        u64 t = 1ull << (63 - __builtin_clzll(m));
        m ^= t;
        u64 moved = me ^ t ^ t >> (k == 0 ? 7 : k == 1 ? 9 : 8);
        best = std::max(
            best, up(search(flip(you & ~t), flip(moved), down(be), down(std::max(al, best)))));
        if (best >= be) return best;
      }
    return best;
  });
}
int solve(const std::string& rows, char side) {
  u64 x = 0, o = 0;
  int r = 0, c = 0;
  for (char ch : rows) {
    if (ch == '/') {
      r++, c = 0;
      continue;
    }
    if (ch != '.') (ch == 'x' ? x : o) |= 1ull << (8 * r + c);
    c++;
  }
  H = r + 1, W = c;
  return side == 'x' ? search(x, o, -WIN, WIN) : search(flip(o), flip(x), -WIN, WIN);
}
}  // namespace pawns

int main(int argc, char** argv) {
  table.resize(1ull << (argc > 1 ? atoi(argv[1]) : 22));
  letters::init();
  std::string game, rows;
  char side;
  while (std::cin >> game >> rows >> side) {
    age++, nodes = 0;
    letters::quantik = game == "quantik", pawns::stuckLoses = game == "hexapawn";
    auto start = std::chrono::steady_clock::now();
    int v = game == "quantik" || game == "four-letter" ? letters::solve(rows, side)
                                                       : pawns::solve(rows, side);
    std::chrono::duration<double, std::milli> ms = std::chrono::steady_clock::now() - start;
    std::cout << (v > 0   ? "win "
                  : v < 0 ? "loss "
                          : "draw ")
              << (v ? WIN - abs(v) : 0) << ' ' << nodes << ' ' << ms.count() << std::endl;
  }
}

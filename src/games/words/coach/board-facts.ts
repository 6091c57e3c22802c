// What two moves do to the board: the replies that they allow, and the hooks that they set up.
import { pick, randomIndexes } from '../../../core/random.js';
import { columnName, isOnGrid, squareName, type Square } from '../../../core/squares.js';
import { stepFrom, tileAt } from '../board/runs.js';
import type { WordRating } from '../engine/rating.js';
import { rounded } from '../engine/study.js';
import type { Loan } from '../engine/Workshop.js';
import { formatMove } from '../notation/move-text.js';
import type { FoundPlay } from '../plays/PlayList.js';
import { BLANK } from '../rules/Alphabet.js';
import { unknownWords } from '../rules/challenges.js';
import { directionOf, spell, squaresOf, withTiles, wordsFormed } from '../rules/placement.js';
import { bagSize, type PlacedTile, type WordPosition } from '../rules/position.js';
import { isBlocked, premiumAt, tablesOf } from '../rules/ruleset.js';
import type { Fact } from './facts.js';
import type { Pair } from './grades.js';

type Spot = Extract<Fact, { code: 'lane' }>['spot'];
type Hook = Extract<Fact, { code: 'next' }>['hook'];

const RACKS = 200;
/** A lane is named only if it accounts for this much of the difference, and a square if so many of its replies cover it. */
const MOST_OF = 0.5;

const tilesOf = ({ move }: WordRating): readonly PlacedTile[] =>
  move.kind === 'play' ? move.tiles : [];

/** The best play of each of these racks after a move. */
function repliesTo(
  { bench }: Loan,
  view: WordPosition,
  rating: WordRating,
  racks: readonly string[][],
): (FoundPlay | undefined)[] {
  const { finder, equity } = bench.ranker;
  finder.lanes.load(withTiles(view.board, tilesOf(rating)));
  return racks.map((rack) => {
    finder.rack.load(rack);
    equity.rate(
      finder.rack,
      finder.leaveWorths,
      Math.max(1, bagSize(view) - tilesOf(rating).length),
      0,
      2,
    );
    finder.findBest(1);
    return finder.list.length > 0 ? finder.read(finder.list.best()) : undefined;
  });
}

/** The lane in which the same racks score more after the played move than they do after the better one. */
export function spotOpened(loan: Loan, view: WordPosition, pair: Pair): Spot {
  const { ruleset } = loan.bench;
  const rival = 1 - view.turn;
  const nextIndex = randomIndexes(0);
  const pool = [...view.pool];
  const racks = Array.from({ length: RACKS }, () => [
    ...view.racks[rival],
    ...pick(pool, view.hidden[rival], nextIndex),
  ]);
  const [replies, others] = [pair.played, pair.best].map((rating) =>
    repliesTo(loan, view, rating, racks),
  );
  const board = withTiles(view.board, tilesOf(pair.played));
  const lanes = new Map<string, { reply: FoundPlay; gain: number }[]>();
  let total = 0;
  replies.forEach((reply, index) => {
    const gain = (reply?.score ?? 0) - (others[index]?.score ?? 0);
    total += gain;
    if (!reply || gain <= 0) return;
    const [{ row, column }] = reply.move.tiles;
    const lane =
      directionOf(board, reply.move.tiles) === 'across'
        ? `row ${row + 1}`
        : `column ${columnName(column).toUpperCase()}`;
    lanes.set(lane, [...(lanes.get(lane) ?? []), { reply, gain }]);
  });
  const gainIn = (plays: readonly { gain: number }[]): number =>
    plays.reduce((sum, { gain }) => sum + gain, 0);
  const top = [...lanes].sort(([, a], [, b]) => gainIn(b) - gainIn(a)).at(0);
  if (!top || total <= 0 || gainIn(top[1]) < MOST_OF * total) return undefined;

  const [lane, plays] = top;
  const isUsual = (test: (tiles: readonly PlacedTile[]) => boolean): boolean =>
    gainIn(plays.filter(({ reply }) => test(reply.move.tiles))) > MOST_OF * gainIn(plays);
  const premium = plays
    .flatMap(({ reply }) =>
      reply.move.tiles.map((tile) => ({ square: squareName(tile), ...premiumAt(ruleset, tile) })),
    )
    .filter(({ letter, word }) => word > 1 || letter > 2)
    .sort((a, b) => b.word - a.word)
    .find(({ square }) => isUsual((tiles) => tiles.some((tile) => squareName(tile) === square)));
  const fresh = tilesOf(pair.played).map(squareName);
  const isFresh = (square: Square): boolean => fresh.includes(squareName(square));
  const shown = plays
    .filter(({ reply }) => loan.admitsReply?.(board, reply.move) ?? true)
    .sort((a, b) => a.reply.score - b.reply.score);
  if (shown.length === 0) return undefined;
  return {
    lane,
    ...(premium && { premium }),
    isForBingos: isUsual((tiles) => tiles.length === ruleset.rackSize),
    opens: isUsual((tiles) => wordsFormed(board, tiles).flatMap(squaresOf).some(isFresh)),
    share: rounded(plays.length / RACKS, 2),
    likely: formatMove(tablesOf(ruleset).alphabet, board, shown[shown.length >> 1].reply.move),
  };
}

/** A kept tile that makes a word at an end of the play's own, and that the other player is unlikely to have. */
export function hookSetUp({ bench, admits }: Loan, view: WordPosition, rating: WordRating): Hook {
  const { ruleset, lexicon } = bench;
  const tiles = tilesOf(rating);
  if (tiles.length === 0) return undefined;
  const board = withTiles(view.board, tiles);
  const [main] = wordsFormed(view.board, tiles);
  const hooks = [-1, main.tiles.length]
    .map((steps) => stepFrom(main, main.direction, steps))
    .filter(
      (square) => isOnGrid(board, square) && !tileAt(board, square) && !isBlocked(ruleset, square),
    )
    .flatMap((square) =>
      rating.leave.flatMap((tile) => {
        if (tile === BLANK) return [];
        const hook = [{ ...square, tile }];
        const formed = wordsFormed(board, hook);
        const word = formed.find(({ direction }) => direction === main.direction);
        const isGood =
          unknownWords(lexicon, formed).length === 0 &&
          (admits?.(board, { kind: 'play', tiles: hook }) ?? true);
        return word && isGood
          ? { tile, word: spell(ruleset, word), square: squareName(square) }
          : [];
      }),
    );
  const unseen = ({ tile }: { tile: string }): number =>
    view.pool.filter((each) => each === tile).length;
  return hooks
    .sort((a, b) => unseen(a) - unseen(b))
    .find((hook) => unseen(hook) * view.hidden[1 - view.turn] < MOST_OF * view.pool.length);
}

// What each kind of turn does to the board, the racks and the counts. Nothing here checks a move.
import { boardBefore, isLastCall, type ChallengeRule } from './challenges.js';
import { endingOf, turnsLeftIn } from './endings.js';
import { tilesSpent } from './moves.js';
import { withTiles } from './placement.js';
import {
  bagSize,
  knowing,
  seatsPlaying,
  takeFrom,
  tilesHeld,
  withShuffledPool,
  type LastPlay,
  type WordMove,
  type WordPosition,
} from './position.js';
import { tablesOf, type Ruleset } from './ruleset.js';

type OwnMove = Exclude<WordMove, { kind: 'challenge' }>;

function seatAfter(position: WordPosition, seat: number): number {
  const seats = seatsPlaying(position);
  return seats.find((each) => each > seat) ?? seats[0];
}

/** Counts a turn that gained these points, and hands the move on. A turn that a challenge took is a `challenge`. */
export function countTurn(
  ruleset: Ruleset,
  position: WordPosition,
  kind: WordMove['kind'],
  points: number,
): WordPosition {
  const { turn, exchanges } = position;
  const isExchange = kind === 'exchange' || kind === 'hidden-exchange';
  const counts = !isExchange || ruleset.exchangesAreScoreless;
  const resets = points > 0 || (kind === 'play' && !ruleset.zeroPlaysAreScoreless);
  const turnsLeft = turnsLeftIn(ruleset, position) - 1;
  return {
    ...position,
    ...(turnsLeft < Infinity && { turnsLeft: Math.max(0, turnsLeft) }),
    turn: seatAfter(position, turn),
    scoreless: resets ? 0 : position.scoreless + Number(counts),
    idle: points > 0 ? 0 : position.idle + 1,
    passes: kind === 'pass' ? position.passes + 1 : 0,
    exchanges: isExchange ? exchanges.with(turn, exchanges[turn] + 1) : exchanges,
  };
}

/** What is sure to be left of these tiles after any `count` are exchanged: of AAB and one, an A. */
function surelyKept(tiles: readonly string[], count: number): string[] {
  return tiles.filter(
    (tile, index) => tiles.slice(0, index).filter((other) => other === tile).length >= count,
  );
}

function withShown(position: WordPosition, seat: number, tiles: readonly string[]): WordPosition {
  const shown = (position.shown ?? position.racks.map(() => [])).with(seat, tiles);
  return { ...position, shown: shown.some((each) => each.length > 0) ? shown : undefined };
}

/** The position in which a seat holds so many tiles, of which just these are known. */
export function withRack(
  ruleset: Ruleset,
  position: WordPosition,
  seat: number,
  rack: readonly string[],
  held = tilesHeld(position, seat),
): WordPosition {
  const racks = position.racks.with(seat, tablesOf(ruleset).alphabet.sorted(rack));
  const resized = { ...position, racks, hidden: position.hidden.with(seat, held - rack.length) };
  const next = { ...resized, ...knowing(ruleset, resized, racks) };
  const shown = position.shown?.[seat];
  return shown ? withShown(next, seat, takeFrom(shown, takeFrom(rack, shown).missing).kept) : next;
}

/** The position after a play, an exchange or a pass that is worth these points, but for the scores. */
export function takeTurn(
  ruleset: Ruleset,
  position: WordPosition,
  move: OwnMove,
  points: number,
): WordPosition {
  const { racks, pool, turn, seed, shown } = position;
  const spent = tilesSpent(ruleset, move);
  const count = move.kind === 'hidden-exchange' ? move.count : spent.length;
  const isPlay = move.kind === 'play';
  // A rack is short with tiles in the bag only after another player has left theirs there.
  const short = isPlay && position.departed ? ruleset.rackSize - tilesHeld(position, turn) : 0;
  const draws = Math.min(count + short, bagSize(position));
  const kept =
    move.kind === 'hidden-exchange'
      ? surelyKept(racks[turn], count)
      : takeFrom(racks[turn], spent).kept;
  let next = countTurn(ruleset, position, move.kind, points);
  if (shown) {
    const left = isPlay ? takeFrom(shown[turn], spent).kept : surelyKept(shown[turn], count);
    next = withShown(next, turn, left);
  }
  const board = isPlay ? withTiles(position.board, move.tiles) : position.board;
  const tiles = isPlay ? move.tiles : [];
  const lastMove =
    count > 0 ? { seat: turn, tiles, kept: tilesHeld(position, turn) - count } : undefined;
  if (seed === undefined) {
    const held = Math.max(0, tilesHeld(position, turn) - (isPlay ? count - draws : 0));
    return withRack(ruleset, { ...next, board, lastMove }, turn, kept, held);
  }
  next = {
    ...next,
    board,
    lastMove,
    racks: racks.with(turn, tablesOf(ruleset).alphabet.sorted([...kept, ...pool.slice(0, draws)])),
    pool: [...pool.slice(draws), ...(isPlay ? [] : spent)],
  };
  // The new tiles are drawn before the old ones go back.
  return move.kind === 'exchange' ? withShuffledPool(next, seed) : next;
}

/** What a challenge of this play will need. */
export function lastPlayOf(
  ruleset: Ruleset,
  before: WordPosition,
  tiles: LastPlay['tiles'],
  score: number,
): LastPlay {
  const { turn: seat, scoreless, idle, turnsLeft } = before;
  const { kept } = takeFrom(before.racks[seat], tilesSpent(ruleset, { kind: 'play', tiles }));
  const play = { seat, tiles, score, kept, held: tilesHeld(before, seat), scoreless, idle };
  return turnsLeft === undefined ? play : { ...play, turnsLeft };
}

/** Lifts the last play off the board, and returns the tiles drawn for it. Its turn was scoreless. */
export function withdraw(ruleset: Ruleset, position: WordPosition, play: LastPlay): WordPosition {
  const { seat, kept, held, scoreless, idle, turnsLeft } = play;
  const spent = tilesSpent(ruleset, { kind: 'play', tiles: play.tiles });
  const board = boardBefore(position.board, play);
  const undone = {
    ...position,
    board,
    scoreless,
    idle,
    turnsLeft,
    turn: seat,
    lastPlay: undefined,
    lastMove: { seat, tiles: play.tiles, kept: held - spent.length, withdrawn: true },
  };
  const back = withRack(ruleset, undone, seat, [...kept, ...spent].slice(0, held), held);
  const shown = [...(back.shown?.[seat] ?? []), ...spent].slice(0, held);
  const next = countTurn(
    ruleset,
    withShown(back, seat, tablesOf(ruleset).alphabet.sorted(shown)),
    'challenge',
    0,
  );
  return position.seed === undefined ? next : withShuffledPool(next, position.seed);
}

/** The position in which the others play on without this seat, whose tiles go back in the bag. */
export function depart(ruleset: Ruleset, position: WordPosition, seat: number): WordPosition {
  const { turn, lastPlay, departed = [], seed } = position;
  // If tiles go back, a last round waits for the bag to be empty again.
  const round = tilesHeld(position, seat) > 0 && { turnsLeft: undefined };
  const next = {
    ...withRack(ruleset, position, seat, [], 0),
    departed: [...departed, seat],
    // The limits shrink with the players.
    scoreless: 0,
    idle: 0,
    passes: 0,
    ...round,
  };
  const endsGame = endingOf(ruleset, next) !== undefined;
  const after = {
    ...next,
    turn: seat === turn ? seatAfter(next, seat) : turn,
    lastPlay: lastPlay && lastPlay.seat !== seat ? { ...lastPlay, ...round, endsGame } : undefined,
  };
  return seed === undefined ? after : withShuffledPool(after, seed);
}

/** The position after a challenge of a good play, but for the scores. */
export function loseChallenge(
  ruleset: Ruleset,
  rule: ChallengeRule,
  position: WordPosition,
): WordPosition {
  const next = { ...position, lastPlay: undefined };
  // After the last play of the game there is no turn left to lose.
  return rule === 'double' && !isLastCall(position)
    ? countTurn(ruleset, next, 'challenge', 0)
    : next;
}

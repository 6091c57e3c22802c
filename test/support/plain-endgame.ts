import {
  bagSize,
  PRESET_NAMES,
  presetRuleset,
  type WordGame,
  type WordMove,
  type WordPosition,
} from '../../src/words.js';

/**
 * A plain endgame search: every move, made by the rules, with no pruning. It gives what a move gains
 * on the other player by the end. Both racks must be known.
 */
export function plainEndgame(game: WordGame) {
  const known = new Map<string, number>();

  function valueOf(position: WordPosition): number {
    const { board, racks, turn, scoreless, idle, passes, turnsLeft, scores } = position;
    const isAtZero = scores.every((score) => score === 0);
    const key = [
      board.join('/'),
      racks.join('/'),
      turn,
      scoreless,
      idle,
      passes,
      turnsLeft,
      isAtZero,
    ].join();
    if (!known.has(key))
      known.set(key, Math.max(...game.moves(position).map((move) => gainOf(position, move))));
    return known.get(key)!;
  }

  function gainOf(position: WordPosition, move: WordMove): number {
    const { turn } = position;
    const lead = ({ scores }: WordPosition) => scores[turn] - scores[1 - turn];
    const next = game.play(position, move);
    return lead(next) - lead(position) - (next.ending ? 0 : valueOf(next));
  }

  return gainOf;
}

/** The first position of a seeded game that is wanted. Each side plays a move that the seed picks. */
export function playUntil(
  game: WordGame,
  seed: number,
  isWanted: (position: WordPosition) => boolean,
): WordPosition | undefined {
  let position = game.start(seed);
  for (let turn = 0; !position.ending; turn++) {
    if (isWanted(position)) return position;
    const { plays } = game.plays(position, 5);
    const swap: WordMove = { kind: 'exchange', tiles: position.racks[position.turn].slice(0, 2) };
    const idle: WordMove =
      bagSize(position) > 0 && !game.check(position, swap) ? swap : { kind: 'pass' };
    position = game.play(position, plays[(seed + turn) % plays.length]?.move ?? idle);
  }
  return undefined;
}

const ENDING_KEYS = [
  'scorelessTurnsToEnd',
  'passesToEnd',
  'exchangesAreScoreless',
  'zeroPlaysAreScoreless',
  'canEndAtZero',
  'goingOut',
  'rackPenalty',
];

/** Each different set of endings that a preset has, as changes to a ruleset. */
export const ENDINGS = [
  ...new Set(PRESET_NAMES.map((name) => JSON.stringify(presetRuleset(name), ENDING_KEYS))),
].map((text) => JSON.parse(text));

/** A view's unseen tiles in every order, dealt to the racks and the bag. All are equally likely. */
export function everyDeal(view: WordPosition): WordPosition[] {
  const orders = (tiles: readonly string[]): string[][] =>
    tiles.length === 0
      ? [[]]
      : tiles.flatMap((tile, index) =>
          orders(tiles.toSpliced(index, 1)).map((rest) => [tile, ...rest]),
        );
  return orders(view.pool).map((pool) => {
    const racks = view.racks.map((rack, seat) => [...rack, ...pool.splice(0, view.hidden[seat])]);
    return { ...view, racks, hidden: racks.map(() => 0), pool, seed: 0 };
  });
}

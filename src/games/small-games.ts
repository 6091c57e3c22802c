import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import { quote } from '../input/text.js';
import { fourLetter, quantik, type LetterMove } from './four-letter/game.js';
import { hexapawn, pawns, type PawnMove, type PawnSize } from './pawns/game.js';
import type { SmallPosition } from './small/small-game.js';

export type SmallMove = LetterMove | PawnMove;
export type SmallGame = Game<SmallPosition, SmallMove>;

function withoutSize(create: () => SmallGame): Factory {
  return (size) => {
    const game = create();
    if (size) throw new GridwiseError('bad-shape', `${game.id} is always 4x4, and takes no size`);
    return game;
  };
}

type Factory = (size?: PawnSize) => SmallGame;

const SIZED_FACTORIES = new Map<string, Factory>([
  ['pawns', pawns],
  ['hexapawn', hexapawn],
]);

const FACTORIES = new Map<string, Factory>([
  ['four-letter', withoutSize(fourLetter)],
  ['quantik', withoutSize(quantik)],
  ...SIZED_FACTORIES,
]);

export const SMALL_GAME_IDS: readonly string[] = [...FACTORIES.keys()];

/** The small game of that id. Only the pawn games take a size. */
export function smallGame(id: string, size?: PawnSize): SmallGame {
  const create = FACTORIES.get(id);
  if (create) return create(size);
  throw new GridwiseError(
    'unknown-game',
    `${quote(id)} is not a small game; choose from ${SMALL_GAME_IDS.join(', ')}`,
  );
}

/** What `smallGame` needs beside the id to make this game again. */
export function sizeOf(game: SmallGame): PawnSize | undefined {
  const { board } = game.start();
  return SIZED_FACTORIES.has(game.id)
    ? { rows: board.length, columns: board[0].length }
    : undefined;
}

import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import { quote } from '../input/text.js';
import { familyOf, GAMES, type GameId } from './catalog.js';
import { fourLetter, quantik, type LetterMove } from './four-letter/game.js';
import { hexapawn, pawns, type PawnMove, type PawnSize } from './pawns/game.js';
import type { SmallPosition } from './small/small-game.js';

export type SmallMove = LetterMove | PawnMove;
export type SmallGame = Game<SmallPosition, SmallMove>;

const FACTORIES: Record<Exclude<GameId, 'words'>, (size?: PawnSize) => SmallGame> = {
  'four-letter': fourLetter,
  quantik,
  pawns,
  hexapawn,
};

export const SMALL_GAME_IDS = GAMES.flatMap(({ id }) => (id === 'words' ? [] : id));

/** The small game of that id. Only the pawn games take a size. */
export function smallGame(id: string, size?: PawnSize): SmallGame {
  const known = SMALL_GAME_IDS.find((each) => each === id);
  if (!known)
    throw new GridwiseError(
      'unknown-game',
      `${quote(id)} is not a small game; choose from ${SMALL_GAME_IDS.join(', ')}`,
    );
  if (size && familyOf(id) !== 'pawns')
    throw new GridwiseError('bad-shape', `${id} is always 4x4, and takes no size`);
  return FACTORIES[known](size);
}

/** What `smallGame` needs beside the id to make this game again. */
export function sizeOf(game: SmallGame): PawnSize | undefined {
  const { board } = game.start();
  return familyOf(game.id) === 'pawns'
    ? { rows: board.length, columns: board[0].length }
    : undefined;
}

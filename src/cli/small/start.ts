import { MEGABYTE, decodeText } from '../../core/decode.js';
import type { SmallPosition } from '../../core/small-game.js';
import type { PawnSize } from '../../games/pawns/game.js';
import type { SmallGame } from '../../games/small-games.js';
import { parseFile } from '../../node/files.js';

export interface StartOptions {
  readonly from?: string;
  readonly size?: PawnSize;
}

/** The position that `--from` names, or the opening. */
export async function startPosition(game: SmallGame, from?: string): Promise<SmallPosition> {
  if (from === undefined) return game.start();
  if (from !== '-') return game.notation.parsePosition(from);
  return parseFile(from, MEGABYTE, 'a position', (bytes) =>
    game.notation.parsePosition(decodeText(bytes)),
  );
}

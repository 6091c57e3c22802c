// The stored form of the three boards. It uses no schema library, so that they need no dependency.
import { GridwiseError } from '../input/errors.js';

/** What every stored board begins with. */
export interface BoardJson {
  readonly format: 'gridwise-board';
  readonly version: 1;
  /** The name of its class. */
  readonly board: string;
}

export function writeBoardJson<Content>(board: string, content: Content): BoardJson & Content {
  return { format: 'gridwise-board', version: 1, board, ...content };
}

/** `build` gets unchecked fields. Whatever it throws becomes the cause of a `bad-board`. */
export function readBoardJson<Board>(
  value: unknown,
  name: string,
  build: (json: never) => Board,
): Board {
  let code = 'bad-board';
  try {
    const json = Object(
      typeof value === 'string' ? JSON.parse(value) : value,
    ) as Partial<BoardJson>;
    const { format, version, board } = json;
    if (format !== 'gridwise-board') throw new Error('format must be gridwise-board');
    if (Number(version) > 1) code = 'newer-version';
    if (version !== 1) throw new Error(`its version is ${version}, and this Gridwise reads 1`);
    if (board !== name) throw new Error(`it is a ${board}`);
    return build(json as never);
  } catch (error) {
    throw new GridwiseError(code, `cannot restore a ${name}: ${(error as Error).message}`);
  }
}

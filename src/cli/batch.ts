import { GridwiseError } from '../index.js';
import { inContext } from '../input/context.js';
import type { Line } from '../input/lines.js';
import { isFaultOfFile } from '../node/io/files.js';
import { streamLines } from '../node/io/lines.js';
import { messageOf, outputTaken, printJson, reportFailure } from './output.js';

/** Runs one item of a batch. Bad input gets its message and its place in the output; the rest go on. */
export async function batchItem(
  json: boolean | undefined,
  run: () => void | Promise<void>,
  identity: object = {},
): Promise<void> {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof GridwiseError)) throw error;
    reportFailure(error);
    if (json)
      printJson({ ...identity, error: messageOf(error), code: error.code, line: error.line });
  }
  await outputTaken();
}

export function isBlankOrComment(text: string): boolean {
  return /^\s*(#|$)/.test(text);
}

/** Runs each line, by default of standard input, as an item of a batch. */
export async function forEachInputLine(
  json: boolean | undefined,
  run: (text: string) => void | Promise<void>,
  lines: Iterable<Line> | AsyncIterable<Line> = streamLines(process.stdin),
): Promise<void> {
  let isEmpty = true;
  for await (const { number, text } of lines) {
    if (isBlankOrComment(text)) continue;
    isEmpty = false;
    await batchItem(json, async () => {
      try {
        await run(text.trim());
      } catch (error) {
        // A word list is read when a line first needs it, but its faults are not that line's.
        if (error instanceof Error && isFaultOfFile(error)) throw error;
        inContext(number, () => {
          throw error;
        });
      }
    });
  }
  if (isEmpty) throw new GridwiseError('empty-input', 'standard input holds no position');
}

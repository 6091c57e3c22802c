import picocolors from 'picocolors';
import type { TextStyle } from '../internal.js';
import { printable } from '../input/text.js';
import { fileError, systemCode } from '../node/io/files.js';
import {
  STANDARD_ERROR,
  STANDARD_OUTPUT,
  writeToStream,
  type StandardStream,
} from '../node/io/streams.js';
import { clearProgress } from './progress.js';
import { widthOf } from './width.js';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const forced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';

export const colors = picocolors.createColors(
  !NO_COLOR && (forced || (process.stdout.isTTY && TERM !== 'dumb')),
);

export const TERMINAL: TextStyle = { paint: (colour, text) => colors[colour](text), widthOf };

let printedTo: StandardStream = STANDARD_OUTPUT;

/** Leaves standard output to a file's content: all that is printed from now on goes to standard error. */
export function printAside(): void {
  printedTo = STANDARD_ERROR;
}

export function print(...lines: string[]): void {
  printLines(lines);
}

export function printLines(lines: readonly string[]): void {
  clearProgress();
  if (lines.length === 0) return;
  try {
    writeToStream(printedTo, `${lines.join('\n')}\n`);
  } catch (error) {
    stopForLostOutput(error);
  }
}

/**
 * Await between the steps of long work. It holds the work back for a slow reader, and lets the
 * process learn that its output is closed, and end.
 */
export async function outputTaken(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0 || stream.errored)
      await new Promise((resolve) => stream.write('', resolve));
  }
}

/** A reader that stops early, as `head` does, is no failure. */
export function stopForLostOutput(error: unknown): never {
  if (systemCode(error) !== 'EPIPE')
    reportFailure(`standard output: ${messageOf(fileError(error, 'write'))}`);
  process.exit();
}

/** One line of JSON. Control codes that JSON allows bare are escaped too. */
export function printJson(value: object): void {
  print(printable(JSON.stringify(value)));
}

/** A remark beside the result, on standard error. */
export function note(message: string): void {
  clearProgress();
  process.stderr.write(`note: ${printable(message)}\n`);
}

export function noteSkippedList(fault: Error): void {
  note(`skipped among the installed lists: ${fault.message}`);
}

export function messageOf(error: unknown): string {
  return printable(error instanceof Error ? error.message : String(error));
}

export function reportFailure(error: unknown): void {
  clearProgress();
  process.stderr.write(`error: ${messageOf(error)}\n`);
  process.exitCode = 1;
}

/** Columns two spaces apart. `alignments` holds an `l` or `r` for each. */
export function table(rows: readonly (readonly string[])[], alignments: string): string[] {
  const cellWidths = rows.map((row) => row.map(widthOf));
  const widths = Array.from(alignments, (_, column) =>
    cellWidths.reduce((most, row) => Math.max(most, row[column]), 0),
  );
  return rows.map((cells, row) =>
    cells
      .map((cell, column) => {
        const padding = ' '.repeat(widths[column] - cellWidths[row][column]);
        return alignments[column] === 'r' ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}

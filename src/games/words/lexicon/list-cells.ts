// How the rows of a list split into cells.
import Papa from 'papaparse';
import { mostly } from './list-lines.js';

export interface Table {
  /** One space stands for any white space. */
  readonly delimiter: string;
  /** Where spaces part the cells, an empty one, or one with a space in it, shifts the rest. */
  readonly mayShift: boolean;
  cellsOf(text: string): string[];
}

const DELIMITERS = ['\t', '|', ';', ',', ': ', ' = ', ' - ', '  '];

function delimiterOf(texts: readonly string[]): string {
  const unquoted = texts.map((text) => text.replace(/"[^"]*"/g, 'x').replace(/^ +| +$/g, ''));
  const fitting = DELIMITERS.filter(
    (mark) =>
      mostly(unquoted, 0.6, (text) => text.includes(mark)) &&
      unquoted.some((text) => text.trim().includes(mark)),
  );
  if (fitting[0] === '\t' || fitting[0] === '|') return fitting[0];
  // A definition may hold any of the others, so the one that comes first in the rows is taken.
  const firsts = unquoted.map(
    (text) =>
      fitting
        .filter((mark) => text.includes(mark))
        .sort((a, b) => text.indexOf(a) - text.indexOf(b))[0],
  );
  return fitting.find((mark) => mostly(firsts, 0.5, (first) => first === mark)) ?? ' ';
}

export function tableOf(texts: readonly string[]): Table {
  const delimiter = delimiterOf(texts);
  if (delimiter.trim() === '' && delimiter !== '\t') {
    const gap = delimiter === ' ' ? /\s+/ : /\s{2,}/;
    return { delimiter, mayShift: true, cellsOf: (text) => text.trim().split(gap) };
  }
  const split = (text: string): string[] =>
    text.includes('"')
      ? Papa.parse<string[]>(text, { delimiter, newline: '\r' }).data[0]
      : text.split(delimiter);
  // A tab at the start is an empty cell, unless the rows are more alike without it.
  const widths = (rows: readonly string[]): number =>
    new Set(rows.map((text) => split(text).length)).size;
  const isIndented =
    delimiter !== '\t' || widths(texts.map((text) => text.trimStart())) < widths(texts);
  const indent = isIndented ? /^\s+/ : /^ +/;
  return {
    delimiter,
    mayShift: false,
    cellsOf: (text) => split(text.replace(indent, '')).map((cell) => cell.trim()),
  };
}

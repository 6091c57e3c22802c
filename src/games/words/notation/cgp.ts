import { GridwiseError } from '../../../input/errors.js';
import type { Grid } from '../../../core/squares.js';
import { inContext } from '../../../input/context.js';
import { checkText } from '../../../input/options.js';
import { composed, counted, quote } from '../../../input/text.js';
import { bracketed, formatTiles } from '../board/letters.js';
import { BLANK, type Alphabet } from '../rules/Alphabet.js';
import { buildPosition } from '../rules/build-position.js';
import { turnsLeftIn } from '../rules/endings.js';
import { seatsPlaying, USUAL_SEATS, MOST_SEATS, type WordPosition } from '../rules/position.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { withSureBrackets } from './bare-tiles.js';
import {
  parseOperations,
  SCORES_UNKNOWN,
  SOLO,
  TURNS_LEFT,
  withoutOperations,
} from './cgp-operations.js';
import { rulesetOfOperations, withRuleOperations } from './cgp-rules.js';

const LONGEST_CGP = 20_000;

export interface CgpFields {
  readonly rows: readonly string[];
  readonly racks: readonly string[];
  readonly scores?: readonly string[];
  readonly scoreless: string;
  readonly operations: string;
}

function badCgp(message: string): GridwiseError {
  return new GridwiseError('bad-cgp', message);
}

/** Splits a CGP line. Fields may be left off its end. */
export function splitCgp(text: string): CgpFields {
  if (checkText(text, 'bad-cgp', 'position').length > LONGEST_CGP)
    throw new GridwiseError(
      'too-large',
      `a CGP may have at most ${counted(LONGEST_CGP, 'character')}`,
    );
  const line = composed(text)
    .trim()
    .replace(/^cgp\s+/i, '');
  const fields = /^(\S+\/\S+)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/.exec(line);
  if (!fields)
    throw badCgp(
      `${quote(text)} is not a CGP position: its rows, racks and scores go on one line, as in "15/…/15 AEINRST/ 0/0 0"`,
    );
  const [, board, rackText = '/', scoreText = '', scoreless = '0', operations = ''] = fields;
  const racks = rackText.includes('/') ? rackText.split('/') : [rackText, ''];
  if (racks.length < USUAL_SEATS || racks.length > MOST_SEATS) {
    throw badCgp(`a position has ${USUAL_SEATS} to ${MOST_SEATS} racks, not ${racks.length}`);
  }
  const scores = scoreText ? scoreText.split('/') : undefined;
  return { rows: board.split('/'), racks, scores, scoreless, operations };
}

function parseRow(alphabet: Alphabet, text: string, columns: number): string[] {
  const cells: string[] = [];
  let squares = 0;
  for (let at = 0; at < text.length;) {
    let empties = 0;
    const from = at;
    for (let digit; (digit = text.charCodeAt(at) - 48) >= 0 && digit <= 9; at++)
      empties = 10 * empties + digit;
    if (at > from) {
      for (squares += empties; cells.length < Math.min(squares, columns);) cells.push('');
      continue;
    }
    const { tile, end } = alphabet.tileAt(text, at, true);
    if (tile === BLANK)
      throw badCgp('a blank on the board is written as its letter in lower case, not as ?');
    cells.push(alphabet.tile(alphabet.code(tile)));
    squares++;
    at = end;
  }
  if (squares !== columns)
    throw badCgp(`it has ${counted(squares, 'square')}, but the board has ${columns} columns`);
  return cells;
}

function parseNumber(text: string, pattern: RegExp, what: string): number {
  if (!pattern.test(text)) throw badCgp(`${quote(text)} is not ${what}`);
  return Number(text) + 0;
}

function parseScores(texts: readonly string[], racks: number): number[] {
  if (texts.length !== racks) {
    throw badCgp(
      `there are ${racks} racks, but ${counted(texts.length, 'score')}: ${quote(texts.join('/'))}`,
    );
  }
  return texts.map((text) => parseNumber(text, /^[-+]?\d{1,12}$/, 'a score'));
}

/** The position that these fields give, with its pool sorted. The first rack is seat 0's. */
export function positionOfCgp(ruleset: Ruleset, fields: CgpFields): WordPosition {
  const { alphabet, rows, columns } = tablesOf(ruleset);
  if (fields.rows.length !== rows) {
    throw badCgp(
      `the position has ${fields.rows.length} rows, but the ${ruleset.name} board is ${rows}x${columns}`,
    );
  }
  const written = fields.scores && parseScores(fields.scores, fields.racks.length);
  const operations = parseOperations(fields.operations);
  const seats = operations.has(SOLO) ? 1 : fields.racks.length;
  if (fields.racks.slice(seats).some(Boolean))
    throw badCgp(`with ${SOLO}, only the first rack has tiles`);
  const scores = operations.has(SCORES_UNKNOWN) ? undefined : written?.slice(0, seats);
  const board = fields.rows.map((text, row) =>
    inContext(`row ${row + 1}`, () =>
      parseRow(alphabet, withSureBrackets(alphabet, text), columns),
    ),
  );
  const racks = fields.racks
    .slice(0, seats)
    .map((text, seat) =>
      inContext(`rack ${seat + 1}`, () =>
        alphabet.readRack(withSureBrackets(alphabet, text), true),
      ),
    );
  const scoreless = parseNumber(fields.scoreless, /^\d{1,6}$/, 'a count of scoreless turns');
  const turns = operations.get(TURNS_LEFT);
  const turnsLeft = turns === undefined ? turns : parseNumber(turns, /^\d$/, 'a count of turns');
  return {
    ...buildPosition(ruleset, { board, racks, scores, scoreless, turnsLeft }),
    operations: withoutOperations(fields.operations, [TURNS_LEFT, SOLO]),
  };
}

/**
 * The rules that a CGP line asks for: `base`, or else the preset that `bdn`, `ld` and `lex` name,
 * with the changes that `bb`, `etl` and `mcnz` make.
 */
export function rulesetOfCgp(text: string, base?: Ruleset): Ruleset {
  return rulesetOfOperations(parseOperations(splitCgp(text).operations), base);
}

function formatBoard(board: Grid<string>): string {
  return board
    .map((row) => row.map((tile) => bracketed(tile) || ' ').join(''))
    .join('/')
    .replace(/ +/g, (run) => String(run.length));
}

export function formatCgp(ruleset: Ruleset, position: WordPosition): string {
  const { board, racks, scores, turn, scoreless } = position;
  const turnsLeft = turnsLeftIn(ruleset, position);
  const isSolo = racks.length === 1;
  const operations = [
    withRuleOperations(ruleset, position.operations),
    turnsLeft < Infinity && `${TURNS_LEFT} ${turnsLeft};`,
    isSolo && `${SOLO};`,
  ]
    .filter(Boolean)
    .join(' ');
  const seats = seatsPlaying(position);
  const order = [...seats.filter((seat) => seat >= turn), ...seats.filter((seat) => seat < turn)];
  const fromMover = <Item>(items: readonly Item[], nobodys: Item): string =>
    [...order.map((seat) => items[seat]), ...(isSolo ? [nobodys] : [])].join('/');
  const rackTexts = racks.map((rack) => formatTiles(rack));
  const text = `${formatBoard(board)} ${fromMover(rackTexts, '')} ${fromMover(scores, 0)} ${scoreless}`;
  return operations ? `${text} ${operations}` : text;
}

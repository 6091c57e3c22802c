import Papa from 'papaparse';
import type { Report, ReportRow } from './report.js';

const COLUMNS: readonly (keyof ReportRow)[] = [
  'file',
  'opponent',
  'result',
  'score',
  'opponentScore',
  'bingos',
  'opponentBingos',
  'missedBingos',
  'phonies',
  'blanks',
  'luck',
  'meanLoss',
  'winLost',
];

/** A row for each game. It begins with a byte order mark, which Excel needs, and no name can act as a formula. */
export function reportCsv({ rows }: Report): string {
  const data = rows.map((row) => COLUMNS.map((column) => row[column]));
  return `\uFEFF${Papa.unparse({ fields: [...COLUMNS], data }, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;
}

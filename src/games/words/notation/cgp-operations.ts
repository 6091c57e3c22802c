// The operations at the end of a CGP line.

/** An operation of our own. Operations follow the scores, so a CGP that has any cannot leave those out. */
export const SCORES_UNKNOWN = 'noscores';

/** Two more of our own: how many turns a last round has left, and that the second rack is nobody's. */
export const TURNS_LEFT = 'turns';
export const SOLO = 'solo';

/** The other racks are not known, whatever is written for them. */
export const RACKS_UNKNOWN = 'oru';

/** What reading a position obeys. `l1` and `l2` are MAGPIE's names for each player's word list. */
export const OBEYED = [
  ...'lex l1 l2 ld bdn bb etl mcnz cr var'.split(' '),
  RACKS_UNKNOWN,
  SCORES_UNKNOWN,
  TURNS_LEFT,
  SOLO,
];

/** What holds only until the next move: the last move, the clocks, and whose rack is not known. */
const FLEETING = ['lm', 'tmr', RACKS_UNKNOWN];
const KNOWN = [...OBEYED, ...FLEETING, 'gid', 'ti', 'to'];

export type Operation = readonly [name: string, value: string];

/** Reads `lex FRA20; bb 35;`, MAGPIE's `-lex FRA20 -bb 35`, and the first without its semicolons. */
export function listOperations(text: string): Operation[] {
  const operations: { name: string; values: string[] }[] = [];
  for (const part of text.split(';')) {
    let last: (typeof operations)[number] | undefined;
    for (const word of part.match(/\S+/g) ?? []) {
      const [bare, ...values] = word.replace(/^--?(?=[a-z])/i, '').split(/[=:](?=.)|[=:]$/);
      const known = KNOWN.find((name) => name === bare.toLowerCase());
      const isFlag = [RACKS_UNKNOWN, SCORES_UNKNOWN, SOLO].includes(last?.name ?? '');
      const isWhole = last && KNOWN.includes(last.name) && (isFlag || last.values.length > 0);
      const isDashed = /^--?[a-z]/.test(word) && last?.name !== 'lm';
      if (last && !isDashed && !(isWhole && known && bare === known)) last.values.push(word);
      else operations.push((last = { name: known ?? bare, values: values.filter(Boolean) }));
    }
  }
  return operations.map(({ name, values }) => [name, values.join(' ')]);
}

export function parseOperations(text: string): Map<string, string> {
  return new Map(listOperations(text));
}

export function formatOperations(operations: Iterable<Operation>): string {
  return Array.from(operations, (pair) => `${pair.join(' ').trim()};`).join(' ');
}

/** The text without these operations, or `undefined` if none is left. */
export function withoutOperations(text: string, names: readonly string[]): string | undefined {
  const all = listOperations(text);
  const kept = all.filter(([name]) => !names.includes(name));
  return (kept.length === all.length ? text : formatOperations(kept)) || undefined;
}

/** The operations that still hold after a move. */
export function lastingOperations(text: string): string | undefined {
  return withoutOperations(text, FLEETING);
}

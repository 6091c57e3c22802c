const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 40;

/** The text with control codes and direction overrides spelled out, so that it is safe to print. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A user's text for a message: quoted, printable and short. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(shown)}"`;
}

/** NFC, but for runs of more accents than any script uses: sorting those takes quadratic time. */
export function composed(text: string): string {
  const parts = text.split(/(\p{M}{31,1000})/u);
  return parts.map((part, index) => (index % 2 === 0 ? part.normalize('NFC') : part)).join('');
}

/** "1 row", "2 rows". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  // Not toLocaleString, which takes longer to load its data than most commands take to run.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? singular : plural}`;
}

/** "a, b and c". */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  const head = items.slice(0, -1).join(', ');
  return `${head && `${head} ${conjunction} `}${items.at(-1) ?? ''}`;
}

/** Orders by code point. Plain `<` compares UTF-16 units, which misplaces letters past U+FFFF. */
export function compareCodePoints(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

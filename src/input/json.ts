import { visit, type JSONVisitor } from 'jsonc-parser';
import { safeParse, type BaseIssue, type GenericSchema } from 'valibot';
import { GridwiseError } from './errors.js';
import type { Content } from './content.js';
import { decodeText } from './decode.js';
import { printable, quote } from './text.js';

/** `JSON.parse` often does not say where it stopped, so a parser that does has a second look. */
function lineOfFault(text: string): number | undefined {
  let line: number | undefined;
  try {
    const onError: JSONVisitor['onError'] = (_code, _offset, _length, at) => (line ??= at + 1);
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // It recurses, and gives up on what is nested thousands deep.
  }
  return line;
}

export function parseJson(content: Content, code: string): unknown {
  const text = decodeText(content);
  if (text.trim() === '') throw new GridwiseError(code, 'the file is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const line = lineOfFault(text);
    const cause = printable(
      message.replace(/ in JSON at position.*| is not valid JSON/s, '').replace(/\s+/g, ' '),
    );
    throw new GridwiseError(code, `this is not valid JSON (${cause})`, { line });
  }
}

function describe({ path, type, expected, received, message }: BaseIssue<unknown>): string {
  const place = (path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${printable(String(key))}`))
    .join('')
    .replace(/^\./, '');
  let cause = message;
  if (expected === 'never') cause = 'is not a known setting';
  else if (received === 'undefined') cause = 'is missing';
  else if (message.startsWith('Invalid ')) {
    cause = `must be ${expected ?? type}, not ${quote(received.replace(/^"|"$/g, ''))}`;
  }
  return `${place || 'the file'} ${cause}`;
}

/** Checks data against a schema, and names the first fault by its path. */
export function validate<Result>(
  schema: GenericSchema<unknown, Result>,
  data: unknown,
  code: string,
): Result {
  const result = safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new GridwiseError(code, describe(result.issues[0]));
}

/** Run before `validate`: a newer format may differ in any way, and deserves its own message. */
export function refuseNewer(data: unknown, newest: number, what: string): void {
  const version = typeof data === 'object' && data !== null && 'version' in data && data.version;
  if (typeof version === 'number' && version > newest) {
    throw new GridwiseError(
      'newer-version',
      `this ${what} is from a newer Gridwise: its format is version ${version}, and this one reads up to ${newest}`,
    );
  }
}

const DEEPEST = 100;

/** Deeper data would overflow the stack of whatever walks it, as `JSON.stringify` does. */
export function refuseDeep(data: unknown, code: string): void {
  const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
  let level = [data].filter(isNested);
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEEPEST)
      throw new GridwiseError(code, `the file is nested more than ${DEEPEST} levels deep`);
    level = [...new Set(level.flatMap((value) => Object.values(value).filter(isNested)))];
  }
}

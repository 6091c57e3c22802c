import { GridwiseError } from './errors.js';
import { quote } from './text.js';

/** Refuses what would otherwise pass for no options: a value in their place, or a misspelt name. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): Options {
  const given: unknown = options;
  const isObject = typeof given === 'object' && given !== null;
  const stray = isObject
    ? Object.keys(given).find((key) => !known.some((name) => name === key))
    : undefined;
  if (isObject && stray === undefined) return options;
  const cause =
    stray === undefined ? 'options must be an object' : `${quote(stray)} is not an option`;
  throw new GridwiseError('bad-option', `${cause}; give { ${known.join(', ')} }`);
}

/** Refuses data where its notation belongs, such as a position that was never formatted. */
export function checkText(text: string, code: string, what: 'position' | 'move'): string {
  if (typeof text === 'string') return text;
  const formatter = what === 'move' ? 'formatMove' : 'formatPosition';
  throw new GridwiseError(code, `give the ${what} as text; notation.${formatter} writes it`);
}

export function hasKeys(value: unknown, ...keys: string[]): boolean {
  return typeof value === 'object' && value !== null && keys.every((key) => key in value);
}

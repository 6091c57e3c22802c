import type { Line } from '../../../input/lines.js';
import { counted, quote } from '../../../input/text.js';
import { SPELLING_FAULTS } from './Speller.js';

/** What a reader of a word list skipped or assumed, for one reason. */
export interface ListNote {
  /**
   * Under `extra-text`, `continued` and `names` the words were kept, and `affixes`, `tiles` and
   * `encoding` are about the whole file. Under the others the lines were skipped.
   */
  readonly code:
    | 'not-tiles'
    | 'too-short'
    | 'too-long'
    | 'title'
    | 'continued'
    | 'phrase'
    | 'no-word'
    | 'extra-text'
    | 'names'
    | 'names-skipped'
    | 'affixes'
    | 'tiles'
    | 'encoding';
  readonly count: number;
  readonly examples: readonly { readonly line: number; readonly text: string }[];
  /** All of the above as a sentence. */
  readonly message: string;
}

export type LineCode = Exclude<ListNote['code'], 'tiles' | 'encoding'>;

const MOST_EXAMPLES = 3;
const NAMES_ADVICE = '; gridwise lexicon --skip-names leaves such out';

/** Its `message`, less any advice on the command line. */
export function tellListNote(note: ListNote): string {
  return note.code === 'names' ? describe(note.code, note) : note.message;
}

function describe(
  code: LineCode,
  { count, examples }: Pick<ListNote, 'count' | 'examples'>,
): string {
  const lines = counted(count, 'line');
  const shown = examples.map(({ line, text }) => `${quote(text)} on line ${line}`).join(', ');
  const names = `${count === 1 ? 'looks like a name' : 'look like names'}, such as ${shown}`;
  if (code === 'title') return `skipped ${lines} as a title: ${shown}`;
  if (code === 'continued')
    return `read on to the end of a quoted cell after ${lines}, such as ${shown}`;
  if (code === 'phrase')
    return `skipped ${lines} with a phrase in place of a word, such as ${shown}`;
  if (code === 'no-word')
    return `skipped ${lines} with nothing where the others have their word, such as ${shown}`;
  if (code === 'extra-text') return `took only the first word of ${lines}, such as ${shown}`;
  if (code === 'names') return `kept ${lines} that ${names}`;
  if (code === 'names-skipped') return `skipped ${lines} that ${names}`;
  if (code === 'affixes')
    return `this is a Hunspell dictionary, so it gives stems alone: the inflections need its affix file (.aff), which Hunspell's unmunch can apply`;
  return `skipped ${lines} whose word ${SPELLING_FAULTS[code]}, such as ${shown}`;
}

/** Counts lines by what was done with them, and keeps the first few of each. */
export class NoteTally {
  readonly #found = new Map<
    LineCode,
    { count: number; examples: { line: number; text: string }[] }
  >();

  add(code: LineCode, { number, text }: Line): void {
    const tally = this.#found.get(code) ?? { count: 0, examples: [] };
    if (tally.count++ < MOST_EXAMPLES)
      tally.examples.push({ line: number, text: text.trim().slice(0, 80) });
    this.#found.set(code, tally);
  }

  notes(): ListNote[] {
    return [...this.#found].map(([code, tally]) => ({
      code,
      ...tally,
      message: describe(code, tally) + (code === 'names' ? NAMES_ADVICE : ''),
    }));
  }
}

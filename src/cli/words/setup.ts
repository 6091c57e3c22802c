import { GridwiseError } from '../../index.js';
import { LARGEST_WORD_LIST } from '../../input/limits.js';
import { printable, quote } from '../../input/text.js';
import {
  defaultList,
  installedList,
  loadRuleset,
  loadWordList,
  rulesetOfList,
} from '../../node/index.js';
import { parseFile } from '../../node/io/files.js';
import {
  isCgp,
  listKey,
  parseLeaves,
  readPosition,
  type LeaveValues,
  type Lexicon,
  type PositionFile,
  type ReadPositionOptions,
  type Ruleset,
  type WordRecord,
} from '../../words.js';
import { note } from '../output.js';

export interface WordOptions {
  readonly rules?: string;
  readonly lexicon?: string;
  readonly leaves?: string;
  readonly skipNames?: boolean;
}

/** Reads a position where only a CGP will do. */
export function readCgp(text: string, options: ReadPositionOptions): PositionFile {
  if (isCgp(text)) return readPosition(text, options);
  throw new GridwiseError(
    'bad-cgp',
    `${quote(text)} is not a CGP position: its rows, racks and scores go on one line, as in "15/…/15 AEINRST/ 0/0 0"`,
  );
}

const rulesOf = (list?: string): Ruleset | undefined =>
  list === undefined ? undefined : rulesetOfList(list);

/** Loads what the word options name, each thing once however many games need it. */
export class WordFiles {
  readonly #options: WordOptions;
  readonly #lexicons = new Map<string, Promise<Lexicon>>();
  #ruleset: Promise<Ruleset> | undefined;
  #leaves: Promise<LeaveValues> | undefined;

  constructor(options: WordOptions) {
    if (options.rules === '-' || options.leaves === '-') {
      throw new GridwiseError('bad-path', '--rules and --leaves take a file, not standard input');
    }
    this.#options = options;
  }

  get hasOwnLexicon(): boolean {
    return this.#options.lexicon !== undefined;
  }

  /** The ruleset that `--rules` names, if it was given. */
  async chosenRuleset(): Promise<Ruleset | undefined> {
    const { rules } = this.#options;
    return rules === undefined ? undefined : (this.#ruleset ??= loadRuleset(rules));
  }

  /** The chosen ruleset, or else the one that goes with the word list, or with `alias`, another name for it. */
  async ruleset(alias?: string): Promise<Ruleset> {
    const { lexicon } = this.#options;
    const chosen = await this.chosenRuleset();
    const implied = chosen ?? rulesOf(lexicon) ?? rulesOf(alias);
    if (!chosen && implied && implied.name !== 'classic')
      note(
        `took the ${printable(implied.name)} rules, which go with that word list; --rules gives others`,
      );
    return implied ?? loadRuleset();
  }

  /** `preferred` is the list that a record or a position names. `--lexicon` comes before it. */
  async lexicon(ruleset: Ruleset, preferred?: string): Promise<Lexicon> {
    const { language, ignoreAccents, tiles } = ruleset;
    const letters = tiles.map(({ letter, blank }) => [letter, blank]);
    // Every name that is not installed gets the usual list, and must share one copy of it.
    const isAtHand = !this.hasOwnLexicon && preferred !== undefined && installedList(preferred);
    const named = isAtHand ? listKey(preferred) : undefined;
    const key = JSON.stringify([language, ignoreAccents, letters, named]);
    const lexicon = this.#lexicons.get(key) ?? this.#loadLexicon(ruleset, named);
    this.#lexicons.set(key, lexicon);
    return lexicon;
  }

  /** The player's own list serves a record that names none. */
  lexiconOfRecord({
    ruleset,
    wordList,
  }: Pick<WordRecord, 'ruleset' | 'wordList'>): Promise<Lexicon> {
    return this.lexicon(ruleset, wordList ?? defaultList(ruleset)?.name);
  }

  /** Fails early on what would otherwise fail for every item of a batch. */
  async preload(): Promise<void> {
    const ruleset = await this.chosenRuleset();
    if (ruleset && this.hasOwnLexicon) await this.lexicon(ruleset);
    await this.leaves();
  }

  async leaves(): Promise<LeaveValues | undefined> {
    const path = this.#options.leaves;
    if (path === undefined) return undefined;
    return (this.#leaves ??= parseFile(
      path,
      // More than ours may be, so that another program's larger file is told for what it is.
      LARGEST_WORD_LIST,
      'a file of leave values',
      parseLeaves,
    ));
  }

  async #loadLexicon(ruleset: Ruleset, preferred?: string): Promise<Lexicon> {
    const { lexicon: path, skipNames } = this.#options;
    const { lexicon, notes } = await loadWordList({ path, preferred, ruleset, skipNames });
    for (const { message } of notes) note(`${lexicon.name}: ${message}`);
    return lexicon;
  }
}

import { GridwiseError } from '../../../input/errors.js';
import { checkOptions } from '../../../input/options.js';
import { quote } from '../../../input/text.js';
import { Alphabet, LETTER_MASK } from '../rules/Alphabet.js';
import { BLANKED } from '../rules/sizes.js';
import { presetRuleset } from '../rules/presets.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { buildGraph, type BuiltGraph } from './build.js';
import { endsWord, follow, forEachArc, forEachWord, type WordGraph } from './graph.js';
import { ANY_RUN, parsePattern } from './pattern.js';
import { Speller, SPELLING_FAULTS } from './Speller.js';
import { WordBuffer } from './WordBuffer.js';

/** All that a lexicon is, as data that can be stored or sent to another thread. */
export interface LexiconData extends BuiltGraph {
  readonly name: string;
  readonly letters: readonly string[];
  readonly blankForms: readonly string[];
  readonly ignoreAccents: boolean;
}

export interface LexiconOptions {
  /** Whose tiles spell the words. The classic rules by default. */
  readonly ruleset?: Ruleset;
  /** What to call the list in messages and saved games. */
  readonly name?: string;
}

function rulesetIn(options: LexiconOptions): Ruleset {
  return checkOptions(options, ['ruleset', 'name']).ruleset ?? presetRuleset();
}

/** A string is iterable too, and would pass for a list of its letters. */
function listOf(words: Iterable<string>): Iterable<string> {
  if (typeof words !== 'string') return words;
  throw new GridwiseError('bad-word', `give a list of words, not the one text ${quote(words)}`);
}

function addAll(buffer: WordBuffer, speller: Speller, words: Iterable<string>): void {
  for (const word of words) {
    const length = speller.read(word.trim());
    if (typeof length === 'number') buffer.add(speller.codes, length);
    else throw new GridwiseError('bad-word', `${quote(word)} ${SPELLING_FAULTS[length]}`);
  }
}

export function spellerFor(ruleset: Ruleset): Speller {
  return new Speller(tablesOf(ruleset).alphabet, ruleset.ignoreAccents);
}

export function compile(
  words: WordBuffer,
  { ruleset = presetRuleset(), name = 'custom' }: LexiconOptions,
): Lexicon {
  const { letters, blankForms } = tablesOf(ruleset).alphabet;
  return Lexicon.fromData({
    ...buildGraph(words, letters.length),
    name,
    letters,
    blankForms,
    ignoreAccents: ruleset.ignoreAccents,
  });
}

/** A compiled word list. It takes words in any case, gives them in upper case, and never changes. */
export class Lexicon {
  readonly name: string;
  /** How many words it holds. */
  readonly size: number;
  /** The same for lists of the same words, whatever files they came from. */
  readonly fingerprint: string;
  readonly #data: LexiconData;
  readonly #graph: WordGraph;
  readonly #alphabet: Alphabet;
  readonly #speller: Speller;

  private constructor(data: LexiconData) {
    this.name = data.name;
    this.size = data.size;
    this.fingerprint = data.fingerprint;
    this.#data = data;
    this.#graph = data.graph;
    this.#alphabet = new Alphabet(
      data.letters.map((letter, index) => ({ letter, blank: data.blankForms[index] })),
    );
    this.#speller = new Speller(this.#alphabet, data.ignoreAccents);
  }

  /** @internal */
  get data(): LexiconData {
    return this.#data;
  }

  /** @internal */
  static fromData(data: LexiconData): Lexicon {
    return new Lexicon(data);
  }

  /** Throws on a word that the tiles cannot spell. To skip those, use `readWordList`. */
  static fromWords(words: Iterable<string>, options: LexiconOptions = {}): Lexicon {
    const buffer = new WordBuffer();
    addAll(buffer, spellerFor(rulesetIn(options)), listOf(words));
    return compile(buffer, options);
  }

  has(word: string): boolean {
    const length = this.#speller.read(word.trim());
    if (typeof length === 'number' && this.#hasCodes(this.#speller.codes.subarray(0, length)))
      return true;
    const mayBeSplit = this.#alphabet.longestLetter > 1;
    return (
      mayBeSplit && this.#hasSpelling(this.#speller.normalize(word.trim()), this.#graph.forward)
    );
  }

  /** @internal Whether exactly these tiles form a word. Spanish C and H do not, where CH does. */
  hasTiles(tiles: readonly string[]): boolean {
    return this.#hasCodes(tiles.map((tile) => this.#alphabet.code(tile) & LETTER_MASK));
  }

  /**
   * Every word, in the order of the alphabet. One that would be read as other tiles has brackets, as
   * Welsh `DA[N]GOS` does, where NG is a tile.
   */
  words(): string[] {
    const words: string[] = [];
    forEachWord(this.#graph, (codes) => words.push(this.#speller.write(codes)));
    return words;
  }

  /** The words that use all these tiles, or with `partial` any of them. `?` is a blank. */
  anagrams(rack: string, options: { readonly partial?: boolean } = {}): string[] {
    const { partial = false } = checkOptions(options, ['partial']);
    const tiles = this.#alphabet.readRack(this.#speller.normalize(rack.trim()));
    const left = new Int32Array(BLANKED);
    for (const tile of tiles) left[this.#alphabet.code(tile)]++;
    const found: string[] = [];
    const codes: number[] = [];
    const descend = (code: number, arc: number): void => {
      const spent = left[code] > 0 ? code : 0;
      if (left[spent] === 0) return;
      left[spent]--;
      codes.push(code);
      if (endsWord(arc) && (partial || codes.length === tiles.length))
        found.push(this.#spell(codes));
      forEachArc(this.#graph, arc, descend);
      codes.pop();
      left[spent]++;
    };
    forEachArc(this.#graph, this.#graph.forward, descend);
    return found;
  }

  /** The letters that make a word when they are put before this one, and those after it. */
  hooks(word: string): { front: string[]; back: string[] } {
    const stem = this.#alphabet.readRack(this.#speller.normalize(word.trim()));
    const { letters } = this.#alphabet;
    return {
      front: letters.filter((letter) => this.hasTiles([letter, ...stem])),
      back: letters.filter((letter) => this.hasTiles([...stem, letter])),
    };
  }

  /** Text in upper case, as this list's language has it. */
  upperCase(text: string): string {
    return this.#alphabet.upperCase(text);
  }

  /**
   * The words that fit a pattern. `?` or `.` is any one tile, `*` any run of tiles, `[aeiou]` one of
   * those tiles, and `[^aeiou]` any other. What is itself a tile, such as Spanish `[ch]`, is that tile.
   */
  match(pattern: string): string[] {
    const parts = parsePattern(this.#alphabet, this.#speller.normalize(pattern.trim()));
    // All the places in the pattern that the letters so far can have reached, so nothing backtracks.
    const entering = (place: number): number[] =>
      parts[place] === ANY_RUN ? [place, place + 1] : [place];
    const found: string[] = [];
    const descend = (arc: number, codes: readonly number[], places: readonly number[]): void => {
      if (endsWord(arc) && places.includes(parts.length)) found.push(this.#spell(codes));
      forEachArc(this.#graph, arc, (code, next) => {
        const reached = places.flatMap((place) => {
          const part = parts.at(place);
          if (part === ANY_RUN) return entering(place);
          return part?.has(code) ? entering(place + 1) : [];
        });
        if (reached.length > 0) descend(next, [...codes, code], [...new Set(reached)]);
      });
    };
    descend(this.#graph.forward, [], entering(0));
    return found;
  }

  /** Another lexicon, with these words added and then those removed. */
  edit(changes: { readonly add?: Iterable<string>; readonly remove?: Iterable<string> }): Lexicon {
    const { add = [], remove = [] } = checkOptions(changes, ['add', 'remove']);
    const normalize = (word: string): string =>
      this.#speller.normalize(word.trim()).replace(/[[\]]/g, '');
    const removed = new Set(Array.from(listOf(remove), normalize));
    const buffer = new WordBuffer();
    forEachWord(this.#graph, (codes) => {
      if (!removed.has(this.#spell(codes))) buffer.add(codes);
    });
    addAll(
      buffer,
      this.#speller,
      [...listOf(add)].filter((word) => !removed.has(normalize(word))),
    );
    const built = buildGraph(buffer, this.data.letters.length);
    return new Lexicon({ ...this.data, ...built, name: `${this.name}, edited` });
  }

  /** @internal Whether it was compiled for the letters of this ruleset. */
  fits(ruleset: Ruleset): boolean {
    const { letters, blankForms } = tablesOf(ruleset).alphabet;
    return [this.data.letters, this.data.blankForms].join() === [letters, blankForms].join();
  }

  /** The lexicon for another ruleset's tiles, without the words that they cannot spell. */
  forRuleset(ruleset: Ruleset): Lexicon {
    if (this.fits(ruleset)) return this;
    const speller = spellerFor(ruleset);
    const canSpell = (word: string): boolean => typeof speller.read(word) === 'number';
    const spellable = this.words().flatMap(
      (word) => [word, word.replace(/[[\]]/g, '')].find(canSpell) ?? [],
    );
    return Lexicon.fromWords(spellable, { ruleset, name: this.name });
  }

  #hasCodes(codes: Iterable<number>): boolean {
    const { states, maskWords, forward } = this.#graph;
    let arc = forward;
    for (const code of codes) arc = follow(states, maskWords, arc, code);
    return endsWord(arc);
  }

  /** Whether any tiles that spell this text lead from the arc to the end of a word. */
  #hasSpelling(text: string, arc: number): boolean {
    let found = text === '' && endsWord(arc);
    forEachArc(this.#graph, arc, (code, next) => {
      const tile = this.#alphabet.tile(code);
      found ||= text.startsWith(tile) && this.#hasSpelling(text.slice(tile.length), next);
    });
    return found;
  }

  #spell(codes: readonly number[]): string {
    return codes.map((code) => this.#alphabet.tile(code)).join('');
  }
}

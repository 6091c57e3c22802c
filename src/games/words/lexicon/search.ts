// Word search as study tools have it: by length, tiles, pattern and anagram together.
import { checkTop } from '../../../core/budget.js';
import { isIntegerIn } from '../../../core/squares.js';
import { GridwiseError } from '../../../input/errors.js';
import { checkOptions } from '../../../input/options.js';
import { quote } from '../../../input/text.js';
import type { Alphabet } from '../rules/Alphabet.js';
import { presetRuleset } from '../rules/presets.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { LONGEST_LINE } from '../rules/sizes.js';
import { endsWord, follow, forEachArc, forEachWord, type WordGraph } from './graph.js';
import { spellerFor, type Lexicon } from './Lexicon.js';
import { ANY_RUN, parsePattern } from './pattern.js';

/** A word must meet every condition that is given. */
export interface WordSearch {
  /** In tiles. */
  readonly length?: number;
  /** Tiles that it must hold, in any order. */
  readonly has?: string;
  /** A pattern, as for `Lexicon.match`. */
  readonly match?: string;
  /** Its tiles in any order: `?` is any one, `[aeiou]` one of those, and `*` any number more. */
  readonly anagram?: string;
  /** Alphabetical by default. By `probability` the shorter come first, and then the likelier to be drawn. */
  readonly by?: 'alphabet' | 'probability';
  readonly top?: number;
  /** Whose bag the probability is for. The classic rules by default. */
  readonly ruleset?: Ruleset;
}

export interface FoundWord {
  readonly word: string;
  /** Its tiles in alphabetical order. */
  readonly alphagram: string;
  /** In how many ways its tiles can be drawn from a full bag, with up to two blanks. */
  readonly combinations: number;
  /** The letters that make a word when they are put before it, and after it. */
  readonly hooks: { readonly front: readonly string[]; readonly back: readonly string[] };
}

type Codes = readonly number[];
type Pattern = ReturnType<typeof parsePattern>;

const MOST_BLANKS = 2;

function choose(count: number, picked: number): number {
  let ways = 1;
  for (let each = 0; each < picked; each++) ways = (ways * Math.max(0, count - each)) / (each + 1);
  return ways;
}

/** `counts` is the bag by code, with the blanks at 0. */
function combinationsOf(sorted: Codes, counts: ArrayLike<number>): number {
  /** For the letters so far, by how many blanks stand in for some. */
  const ways = [1, 0, 0];
  for (let start = 0, end; start < sorted.length; start = end) {
    end = sorted.lastIndexOf(sorted[start]) + 1;
    for (let blanks = MOST_BLANKS; blanks >= 0; blanks--) {
      let sum = 0;
      for (let here = 0; here <= Math.min(blanks, end - start); here++)
        sum += ways[blanks - here] * choose(counts[sorted[start]], end - start - here);
      ways[blanks] = sum;
    }
  }
  return ways.reduce((sum, each, blanks) => sum + each * choose(counts[0], blanks), 0);
}

/** Whether each slot can have a tile of its own, by bipartite matching. */
function fillsSlots(slots: readonly Set<number>[], codes: Codes): boolean {
  if (!slots.every((slot) => codes.some((code) => slot.has(code)))) return false;
  const owners: (Set<number> | undefined)[] = [];
  const claim = (slot: Set<number>, tried: boolean[]): boolean =>
    codes.some((code, place) => {
      if (tried[place] || !slot.has(code)) return false;
      tried[place] = true;
      const owner = owners.at(place);
      if (owner && !claim(owner, tried)) return false;
      owners[place] = slot;
      return true;
    });
  return slots.every((slot) => claim(slot, []));
}

/** Each way to read the text: Spanish LL is one tile or two, unless it is in brackets. */
function readingsOf(alphabet: Alphabet, text: string): Pattern[] {
  const parts = text.match(/\[[^\]]*\]|[^[]+|\[/g) ?? [];
  let readings = [''];
  for (const part of parts) {
    for (const tile of part.startsWith('[') ? [part] : alphabet.split(part)) {
      const letters = Array.from(tile);
      const isBoth = letters.length > 1 && letters.every((letter) => alphabet.has(letter));
      const ways = isBoth
        ? [`[${tile}]`, `[${letters.join('][')}]`]
        : [alphabet.has(tile) && tile !== '?' ? `[${tile}]` : tile];
      readings = readings.flatMap((start) => ways.map((way) => start + way));
    }
  }
  return readings.map((reading) => parsePattern(alphabet, reading));
}

function anagramTest(ruleset: Ruleset, given: string, isOpen: boolean): (codes: Codes) => boolean {
  const text = spellerFor(ruleset).normalize(given.replace(/[\s,]/g, ''));
  const { alphabet } = tablesOf(ruleset);
  // Each long tile doubles the readings.
  if (text.replace(/\[[^\]]*\]/g, '?').length > LONGEST_LINE)
    throw new GridwiseError('bad-word', `${quote(given)} is longer than ${LONGEST_LINE} tiles`);
  const tests = readingsOf(alphabet, text).map((pattern) => {
    const slots = pattern.filter((part) => part !== ANY_RUN);
    const takesMore = isOpen || slots.length < pattern.length;
    return (codes: Codes): boolean =>
      (takesMore ? codes.length >= slots.length : codes.length === slots.length) &&
      fillsSlots(slots, codes);
  });
  return (codes) => tests.some((test) => test(codes));
}

/** The codes that end a word from where these lead. From the backward root, those are the front hooks. */
function lettersAfter(graph: WordGraph, root: number, codes: Codes): number[] {
  const arc = codes.reduce((at, code) => follow(graph.states, graph.maskWords, at, code), root);
  const found: number[] = [];
  forEachArc(graph, arc, (code, next) => code > 0 && endsWord(next) && found.push(code));
  return found;
}

function compareCodes(a: Codes, b: Codes): number {
  const at = a.findIndex((code, place) => code !== b[place]);
  return at < 0 ? 0 : a[at] - b[at];
}

/** The words of a list that meet the conditions, each with its alphagram, probability and hooks. */
export function searchWords(list: Lexicon, search: WordSearch = {}): FoundWord[] {
  checkOptions(search, ['length', 'has', 'match', 'anagram', 'by', 'top', 'ruleset']);
  const { length, has, match, anagram, by = 'alphabet', top = Infinity } = search;
  const { ruleset = presetRuleset() } = search;
  checkTop(top);
  if (length !== undefined && !isIntegerIn(length, 1, LONGEST_LINE))
    throw new GridwiseError('bad-count', `length must be a whole number from 1 to ${LONGEST_LINE}`);
  if (!['alphabet', 'probability'].includes(by))
    throw new GridwiseError('bad-option', 'by must be alphabet or probability');
  if (!list.fits(ruleset))
    throw new GridwiseError(
      'wrong-lexicon',
      'give the ruleset that the word list was compiled for',
    );
  const { alphabet, counts } = tablesOf(ruleset);
  const { graph } = list.data;
  const tilesOf = (codes: Codes): string[] => codes.map((code) => alphabet.tile(code));
  const spell = (codes: Codes): string => tilesOf(codes).join('');
  const matches = match === undefined ? undefined : new Set(list.match(match));
  const tests = [
    length !== undefined && ((codes: Codes) => codes.length === length),
    anagram !== undefined && anagramTest(ruleset, anagram, false),
    has !== undefined && anagramTest(ruleset, has, true),
    matches !== undefined && ((codes: Codes) => matches.has(spell(codes))),
  ].filter((test) => test !== false);

  const found: { codes: Codes; sorted: Codes; combinations: number }[] = [];
  forEachWord(graph, (codes) => {
    if (!tests.every((test) => test(codes))) return;
    const sorted = codes.toSorted((a, b) => a - b);
    found.push({ codes: [...codes], sorted, combinations: combinationsOf(sorted, counts) });
  });
  if (by === 'probability')
    found.sort(
      (a, b) =>
        a.codes.length - b.codes.length ||
        b.combinations - a.combinations ||
        compareCodes(a.sorted, b.sorted),
    );
  return found.slice(0, top).map(({ codes, sorted, combinations }) => ({
    word: spell(codes),
    alphagram: alphabet.write(tilesOf(sorted)),
    combinations,
    hooks: {
      front: tilesOf(lettersAfter(graph, graph.backward, codes.toReversed())),
      back: tilesOf(lettersAfter(graph, graph.forward, codes)),
    },
  }));
}

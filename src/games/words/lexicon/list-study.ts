// The exports of study tools, which set each word beside its alphagram (its letters in order: DGO
// for DOG), or after its front hooks (the letters that make another word of it: `bcdfp RANK`).
import { areSorted, isUpperCase, isWordlike, mostly, tokensOf } from './list-lines.js';
import type { Speller } from './Speller.js';

/** The words of a row, or `undefined` if the row is not of the list's form. It is given each row in turn. */
export type Picker = (text: string) => readonly string[] | undefined;

const QUESTION = /^\s*Q(uestion)?\s*:/i;
const LABEL = /^\s*(Q|A|Question|Answer)\s*:/i;
const TELLING_RUNS = 3;
const VOWELS = /[AEIOUÄÖÜ]/giu;

/** Whether its letters are in order: that of the alphabet or the tiles, or vowels apart from the others. */
export function isAlphagram(text: string, speller: Speller): boolean {
  if (areSorted(Array.from(text))) return true;
  const length = speller.read(text);
  const codes = speller.codes.subarray(0, typeof length === 'number' ? length : 0);
  if (codes.length > 0 && codes.every((code, at) => at === 0 || codes[at - 1] <= code)) return true;
  const [vowels, others] = [text.match(VOWELS) ?? [], text.replace(VOWELS, '')];
  return (
    (text.startsWith(others) || text.endsWith(others)) &&
    areSorted(vowels) &&
    areSorted(Array.from(others))
  );
}

/** The same text for all anagrams of a word. */
export const lettersOf = (token: string): string =>
  Array.from(
    token
      .toUpperCase()
      .normalize('NFD')
      .replace(/[\p{M}[\]]/gu, ''),
  )
    .sort()
    .join('');

export function hasQuestions(texts: readonly string[]): boolean {
  return (
    texts.some((text) => QUESTION.test(text)) && mostly(texts, 0.8, (text) => LABEL.test(text))
  );
}

interface AnagramForm {
  /** Whether only what is in upper case counts, so that hooks and definitions do not. */
  readonly isUpperOnly: boolean;
  readonly isWordFirst: boolean;
  /** Whether this row holds an alphagram alone, with its words on the rows below. */
  readonly isQuestion: (text: string) => boolean;
}

/** An alphagram holds for the rows below it, until the next. */
function anagramPicker(form: AnagramForm, onAlphagram?: (text: string) => void): Picker {
  let current = '';
  return (text) => {
    const tokens = tokensOf(text.replace(LABEL, '')).filter(
      (token) => token.length > 1 && (!form.isUpperOnly || isUpperCase(token)),
    );
    const keys = tokens.slice(0, 100).map(lettersOf);
    // Past the first cells, a pair in lower case is a word that a definition repeats.
    const isPaired = (key: string, at: number): boolean =>
      keys.some((other, place) => other === key && place !== at) &&
      (keys[0] === current ? at === 0 : at < 3 || isUpperCase(tokens[at]));
    const key = form.isQuestion(text) ? keys.at(0) : keys.find(isPaired);
    const found = tokens.filter((_, at) => keys[at] === (key ?? current));
    if (found.length === 0) return undefined;
    if (key === undefined || (key === current && LABEL.test(text))) return found;
    current = key;
    const [alphagram] = found.splice(form.isWordFirst ? -1 : 0, 1);
    onAlphagram?.(alphagram);
    // A definition may hold an anagram too, but in another case.
    return found.filter((word) => isUpperCase(word) === isUpperCase(found[0]));
  };
}

/** Reads rows such as `DGO DOG GOD`, `DOG,DGO` or `Q: DGO`, if these are such. */
export function anagramsPicker(texts: readonly string[], speller: Speller): Picker | undefined {
  const indentOf = (text: string): number => text.search(/\S/);
  const least = Math.min(...texts.map(indentOf));
  const isOutdented = (text: string): boolean =>
    indentOf(text) === least && tokensOf(text).length === 1;
  const questions = hasQuestions(texts)
    ? [(text: string) => QUESTION.test(text)]
    : [() => false, isOutdented];
  const forms = questions.flatMap((isQuestion) =>
    [true, false].flatMap((isUpperOnly) =>
      [false, true].map((isWordFirst) => ({ isUpperOnly, isWordFirst, isQuestion })),
    ),
  );
  const fitting = forms.find((form) => {
    const alphagrams: string[] = [];
    const picked = texts.map(anagramPicker(form, (text) => alphagrams.push(text)));
    const isAnswered = (words: readonly string[] | undefined, at: number): unknown =>
      words && (words.length > 0 || picked[at + 1]?.length);
    const words = picked.flatMap((each) => each ?? []);
    return (
      new Set(words).size > 0.5 * words.length &&
      picked.filter(isAnswered).length >= 0.8 * picked.length &&
      mostly(alphagrams, 0.95, (text) => isAlphagram(text, speller))
    );
  });
  return fitting && anagramPicker(fitting);
}

/** Whether lone words come in runs of anagrams, each led by its alphagram, which may or may not be a word. */
export function areLedByAlphagrams(words: readonly string[], speller: Speller): boolean {
  if (words.length < 2 * TELLING_RUNS || lettersOf(words[0]) !== lettersOf(words[1])) return false;
  const keys = words.map(lettersOf);
  const starts = keys.flatMap((key, at) => (key === keys[at - 1] ? [] : at));
  return (
    starts.length >= TELLING_RUNS &&
    mostly(starts, 0.95, (at) => keys[at + 1] === keys[at] && isAlphagram(words[at], speller))
  );
}

/** Reads rows with a word in upper case, and perhaps its front hooks before it in lower, if these are such. */
export function hooksPicker(texts: readonly string[], speller: Speller): Picker | undefined {
  const areHooks = (token: string): boolean =>
    !/\p{Lu}/u.test(token) && isAlphagram(token, speller);
  const pick: Picker = (text) => {
    const tokens = tokensOf(text);
    const at = tokens.findIndex((token) => isUpperCase(token) && isWordlike(token));
    return at >= 0 && at <= 2 && tokens.slice(0, at).every(areHooks) ? [tokens[at]] : undefined;
  };
  const isHooked = texts.some((text) => pick(text) && !isUpperCase(tokensOf(text)[0]));
  const words = new Set(texts.flatMap((text) => pick(text) ?? []));
  return isHooked && words.size >= 0.9 * texts.length ? pick : undefined;
}

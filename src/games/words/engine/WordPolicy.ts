// The one place that decides which words the computer may play or advise.
import type { Grid } from '../../../core/squares.js';
import { GridwiseError } from '../../../input/errors.js';
import { listed } from '../../../input/text.js';
import { allWords } from '../board/runs.js';
import { BUNDLED_LISTS } from '../lexicon/bundled.js';
import { spellerFor, type Lexicon } from '../lexicon/Lexicon.js';
import { spell, wordsFormed } from '../rules/placement.js';
import type { WordMove } from '../rules/position.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { SLURS } from './slurs.generated.js';
import type { Vocabulary } from './vocabulary.js';

export type LowerLevel = 'random' | 'easy' | 'casual' | 'medium' | 'club';

/** What a player knows, from the least up. `agreed` words are those that any usual list has. */
export const KNOWLEDGE = Object.freeze(['everyday', 'agreed', 'club', 'all'] as const);

export type Knowledge = (typeof KNOWLEDGE)[number];

export function checkKnowledge(knows: unknown): Knowledge | undefined {
  const known = KNOWLEDGE.find((each) => each === knows);
  if (known ?? knows === undefined) return known;
  throw new GridwiseError('bad-option', `knows must be ${listed(KNOWLEDGE, 'or')}`);
}

/** The words that a player may use. It is plain data, so that it can go to another thread. */
export interface WordLimits {
  readonly level?: LowerLevel;
  /** `all` by default. */
  readonly knows?: Knowledge;
  readonly allowOffensive?: boolean;
  /** Words that count as known too, and words to leave out, in upper case. */
  readonly also?: readonly string[];
  readonly without?: readonly string[];
}

export const ANY_WORD: WordLimits = { allowOffensive: true };

export function isLimited({ knows = 'all' }: WordLimits): boolean {
  return knows !== 'all';
}

/** A player knows the words on the board that is in front of them. */
export function limitsOn(ruleset: Ruleset, board: Grid<string>, limits: WordLimits): WordLimits {
  if (!isLimited(limits)) return limits;
  return { ...limits, also: allWords(board).map((run) => spell(ruleset, run)) };
}

/** Takes a word's letters in upper case, one for each tile. */
export type WordFilter = (letters: readonly string[]) => boolean;

/** Whether every word that a move forms on that board passes, cross-words too. */
export type MoveFilter = (board: Grid<string>, move: WordMove) => boolean;

/** A level knows so many `grades` of the bundled words. Those of other lists go by `difficulty`. */
const LEVELS = {
  easy: { grades: 1, difficulty: 5 },
  casual: { grades: 2, difficulty: 6 },
  medium: { grades: 3, difficulty: 7 },
  club: { grades: 3, difficulty: 8 },
};

/** A club player has learned all the words of up to so many tiles. */
const STUDIED_LENGTH = 3;

/** The French and Spanish grades are small, so there `club` also knows any word this easy. */
const UNGRADED_DIFFICULTY: Partial<Record<string, number>> = { fr: 6, es: 6 };

/** Many are no everyday words, but English lists for this game have had them all for decades. */
const TWO_LETTER_WORDS = `
  AA AB AD AE AG AH AI AL AM AN AR AS AT AW AX AY BA BE BI BO BY DE DO ED EF EH EL EM EN ER ES ET
  EX FA GO HA HE HI HM HO ID IF IN IS IT JO KA LA LI LO MA ME MI MM MO MU MY NA NE NO NU OD OE OF
  OH OM ON OP OR OS OW OX OY PA PE PI RE SH SI SO TA TI TO UH UM UN UP US UT WE WO XI XU YA YE YO`;

/** So many grades of the bundled words are everyday ones. */
const EVERYDAY_GRADES = 3;

/** Only of English can we tell which words any list has. */
export function hasAgreedWords({ language }: Ruleset, vocabulary?: Vocabulary): boolean {
  return language === 'en' && vocabulary?.graded.en !== undefined;
}

export class WordPolicy {
  readonly #ruleset: Ruleset;
  readonly #lexicon: Lexicon;
  readonly #vocabulary: Vocabulary | undefined;
  readonly #sets = new Map<string, ReadonlySet<string>>();
  readonly #levels: Partial<Record<LowerLevel, WordFilter>> = {};
  readonly #knowledge: Partial<Record<Knowledge, WordFilter>> = {};

  /** Without a vocabulary it refuses the lower levels, and any knowledge but `all`. */
  constructor(ruleset: Ruleset, lexicon: Lexicon, vocabulary?: Vocabulary) {
    this.#ruleset = ruleset;
    this.#lexicon = lexicon;
    this.#vocabulary = vocabulary;
  }

  /** Which words of the list may be used, or `undefined` if all may. */
  wordFilter(limits: WordLimits): WordFilter | undefined {
    const { level, knows = 'all', allowOffensive, also = [], without = [] } = limits;
    const isKnown = level
      ? (this.#levels[level] ??= this.#knownAt(level))
      : (this.#knowledge[knows] ??= this.#knownAs(knows));
    const offensive = allowOffensive ? undefined : this.#offensive(level !== undefined);
    if (!isKnown && !offensive?.size && without.length === 0) return undefined;
    return (letters) => {
      const word = letters.join('');
      const mayUse = !isKnown || isKnown(letters) || also.includes(word);
      return mayUse && !offensive?.has(word) && !without.includes(word);
    };
  }

  moveFilter(limits: WordLimits): MoveFilter | undefined {
    const passes = this.wordFilter(limits);
    if (!passes) return undefined;
    const { alphabet } = tablesOf(this.#ruleset);
    return (board, move) =>
      move.kind !== 'play' ||
      wordsFormed(board, move.tiles).every(({ tiles }) =>
        passes(tiles.map((tile) => alphabet.letterOf(tile))),
      );
  }

  /**
   * Slurs and strong obscenities, or if it is `strict` anything that may offend. English ones then
   * count in every language: lists borrow them, and players know them.
   */
  #offensive(strict: boolean): ReadonlySet<string> {
    const { language } = this.#ruleset;
    const offensive = this.#vocabulary?.offensive;
    const lists = [SLURS[language]];
    if (strict) lists.push(offensive?.en, offensive?.[language]);
    const key = strict ? 'offensive' : 'slurs';
    const words =
      this.#sets.get(key) ??
      new Set(spellerFor(this.#ruleset).normalize(lists.join(' ')).match(/\S+/g));
    this.#sets.set(key, words);
    return words;
  }

  /** The grades serve for any list of their language. Without them a word goes by its length and rare tiles. */
  #knownAs(knows: Knowledge): WordFilter | undefined {
    if (knows === 'all') return undefined;
    if (!this.#vocabulary)
      throw new GridwiseError('no-vocabulary', `knows: '${knows}' needs a vocabulary`);
    const { language } = this.#ruleset;
    const graded = this.#vocabulary.graded[language];
    if (knows === 'agreed' && !hasAgreedWords(this.#ruleset, this.#vocabulary)) return undefined;
    if (!graded) return this.#knownAt(knows === 'club' ? 'club' : 'medium');
    const lists = knows === 'everyday' ? graded.lists.slice(0, EVERYDAY_GRADES) : graded.lists;
    const known = new Set(
      [...lists, knows === 'agreed' ? TWO_LETTER_WORDS : ''].join(' ').split(/\s+/),
    );
    const hardest = UNGRADED_DIFFICULTY[language] ?? 0;
    const difficultyOf = difficultyIn(this.#ruleset);
    return (letters) =>
      known.has(letters.join('')) ||
      (knows === 'club' && (letters.length <= STUDIED_LENGTH || difficultyOf(letters) <= hardest));
  }

  #knownAt(level: LowerLevel): WordFilter {
    if (!this.#vocabulary)
      throw new GridwiseError('no-vocabulary', `the level ${level} needs a vocabulary`);
    if (level === 'random') return () => true;
    const { language } = this.#ruleset;
    const { grades, difficulty } = LEVELS[level];
    const graded = this.#vocabulary.graded[language];
    const isGraded =
      this.#lexicon.fingerprint === graded?.fingerprint ||
      this.#lexicon.name === BUNDLED_LISTS[language]?.name;
    const lists = graded && isGraded ? graded.lists.slice(0, grades) : [];
    const known = new Set(lists.join(' ').split(' '));
    const beyondGrades = level === 'club' ? (UNGRADED_DIFFICULTY[language] ?? 0) : 0;
    const hardest = lists.length > 0 ? beyondGrades : difficulty;
    const difficultyOf = difficultyIn(this.#ruleset);
    return (letters) =>
      (level === 'club' && letters.length <= STUDIED_LENGTH) ||
      difficultyOf(letters) <= hardest ||
      known.has(letters.join(''));
  }
}

/** A word's length, plus more for each tile that is much rarer in the set than the average. */
function difficultyIn(ruleset: Ruleset): (letters: readonly string[]) => number {
  const { alphabet, counts } = tablesOf(ruleset);
  const mean = counts.subarray(1).reduce((sum, count) => sum + count) / alphabet.letters.length;
  const costs = Array.from(
    counts,
    (count) => 1 + Number(count < 0.6 * mean) + 2 * Number(count < 0.35 * mean),
  );
  return (letters) => letters.reduce((sum, letter) => sum + costs[alphabet.code(letter)], 0);
}

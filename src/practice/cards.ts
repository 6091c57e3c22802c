// What a card asks, and how typed answers are marked. `Deck` decides when it is asked.
import { WordPolicy, type Knowledge } from '../games/words/engine/WordPolicy.js';
import type { Vocabulary } from '../games/words/engine/vocabulary.js';
import { requireLexicon, type WordGame } from '../games/words/game.js';
import { spellerFor } from '../games/words/lexicon/Lexicon.js';
import { tablesOf } from '../games/words/rules/ruleset.js';
import { presetRuleset } from '../games/words/rules/presets.js';
import type { Puzzle } from './puzzle.js';

/** A rack and its anagrams, or a word and the words that its hooks make. */
export interface WordCard {
  readonly kind: 'anagram' | 'hooks';
  /** The alphagram, or the word. */
  readonly question: string;
  /** In upper case. */
  readonly answers: readonly string[];
  /** Offensive or unknown words, which are right too, but never asked for or shown. */
  readonly unasked?: readonly string[];
  /** That of its tiles, such as `en`. */
  readonly language: string;
}

export interface PositionCard {
  readonly kind: 'position';
  readonly puzzle: Puzzle;
}

export type Card = WordCard | PositionCard;

/** The same for two cards that ask the same. */
export function cardKey(card: Card): string {
  return card.kind === 'position'
    ? `position ${card.puzzle.game} ${card.puzzle.position}`
    : `${card.kind} ${card.language} ${card.question}`;
}

/**
 * A card for each of these words, in their order, and one only for a set of anagrams. A word that the
 * game's list lacks makes none, nor does an offensive one. With `knows`, other words than these are asked
 * for only if they are in that vocabulary.
 */
export function wordCards(
  game: Pick<WordGame, 'ruleset' | 'lexicon'>,
  words: Iterable<string>,
  kind: WordCard['kind'] = 'anagram',
  { knows, vocabulary }: { readonly knows?: Knowledge; readonly vocabulary?: Vocabulary } = {},
): WordCard[] {
  const { ruleset } = game;
  const lexicon = requireLexicon(game);
  const { alphabet } = tablesOf(ruleset);
  const speller = spellerFor(ruleset);
  const policy = new WordPolicy(ruleset, lexicon, vocabulary);
  const spelled = Array.from(words, (given) => alphabet.split(speller.normalize(given.trim())));
  const admits = policy.wordFilter({ knows, also: spelled.map((tiles) => tiles.join('')) });
  const isAsked = (word: string): boolean => admits?.(alphabet.split(word)) ?? true;
  const cards = new Map<string, WordCard>();
  for (const tiles of spelled) {
    const word = tiles.join('');
    if (!lexicon.has(word) || !isAsked(word)) continue;
    const question = alphabet.write(kind === 'hooks' ? tiles : alphabet.sorted(tiles));
    if (cards.has(question)) continue;
    const hooks = kind === 'hooks' ? lexicon.hooks(question) : undefined;
    const all = hooks
      ? [
          ...hooks.front.map((letter) => letter + word),
          ...hooks.back.map((letter) => word + letter),
        ]
      : lexicon.anagrams(question);
    const unasked = all.filter((each) => !isAsked(each));
    const answers = [...new Set(all.filter(isAsked))];
    cards.set(question, {
      kind,
      question,
      answers,
      ...(unasked.length > 0 && { unasked }),
      language: ruleset.language,
    });
  }
  return [...cards.values()];
}

export interface Marks {
  readonly found: readonly string[];
  readonly missed: readonly string[];
  readonly wrong: readonly string[];
  /** For `Deck.review`: `good` with none missed or wrong, `hard` with only wrong ones, and else `again`. */
  readonly recall: 'again' | 'hard' | 'good';
}

/** Marks the words in a text, in any case and order. */
export function markCard(card: WordCard, typed: string, ruleset = presetRuleset()): Marks {
  const words = new Set(
    spellerFor(ruleset)
      .normalize(typed)
      .replace(/[[\]]/g, '')
      .match(/[^\s,;]+/g),
  );
  const { answers, unasked = [] } = card;
  const missed = answers.filter((word) => !words.has(word));
  const wrong = [...words].filter((word) => !answers.includes(word) && !unasked.includes(word));
  return {
    found: answers.filter((word) => words.has(word)),
    missed,
    wrong,
    recall: missed.length > 0 ? 'again' : wrong.length > 0 ? 'hard' : 'good',
  };
}

import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { acceptContent, isFileContent, type FileContent } from '../input/content.js';
import { GridwiseError } from '../input/errors.js';
import { parseJson } from '../input/json.js';
import { LARGEST_WORD_LIST } from '../input/limits.js';
import { cardKey, type Card } from './cards.js';
import { MILLISECONDS_A_DAY } from './days.js';
import {
  DECK_FORMAT,
  readDeck,
  type DeckJson,
  type Memory,
  type ScheduledCard,
} from './deck-format.js';

/** How well a card was recalled. */
export type Recall = 'again' | 'hard' | 'good' | 'easy';

const RATINGS = {
  again: Rating.Again,
  hard: Rating.Hard,
  good: Rating.Good,
  easy: Rating.Easy,
} as const;

/** A card that was missed comes back in the same sitting, and one that was known only after days. */
const scheduler = fsrs({ learning_steps: ['10m'], relearning_steps: ['10m'] });

function checkTime(now: number): void {
  if (Number.isSafeInteger(now) && now >= 0 && !Number.isNaN(new Date(now).getTime())) return;
  throw new GridwiseError('bad-option', 'give the time in milliseconds, as Date.now() does');
}

function remembered(memory: Memory | undefined, recall: Recall, now: number): Memory {
  const { card } = scheduler.next(
    {
      ...createEmptyCard(now),
      // FSRS refuses a review that comes before the last, as one does after the clock has gone back.
      ...(memory && {
        ...memory,
        learning_steps: memory.step,
        last_review: Math.min(memory.reviewed, now),
      }),
    },
    now,
    RATINGS[recall],
  );
  const { due, stability, difficulty, state, learning_steps: step, reps, lapses } = card;
  return { due: due.getTime(), reviewed: now, stability, difficulty, state, step, reps, lapses };
}

/** Cards, scheduled by FSRS. It never changes, and reads no clock: times are milliseconds, as from `Date.now()`. */
export class Deck {
  /** In the order in which they were added. */
  readonly cards: readonly ScheduledCard[];

  /** Of a card that comes twice, the one that was reviewed last is kept, so that two decks can be merged. */
  constructor(cards: Iterable<ScheduledCard> = []) {
    const byKey = new Map<string, ScheduledCard>();
    const timeOf = (card?: ScheduledCard): number => (card ? (card.memory?.reviewed ?? -1) : -2);
    for (const card of cards)
      if (timeOf(card) > timeOf(byKey.get(cardKey(card)))) byKey.set(cardKey(card), card);
    this.cards = Object.freeze([...byKey.values()]);
  }

  /** Reads what `toJSON` gave, or a file of it. */
  static parse(saved: FileContent | object): Deck {
    const data = isFileContent(saved)
      ? parseJson(acceptContent(saved, LARGEST_WORD_LIST, 'a deck'), 'bad-deck')
      : saved;
    return new Deck(readDeck(data).cards);
  }

  /** A card that is there already keeps its schedule. */
  add(cards: Iterable<Card>): Deck {
    return new Deck([...this.cards, ...cards]);
  }

  remove(card: Card): Deck {
    return new Deck(this.cards.filter((each) => cardKey(each) !== cardKey(card)));
  }

  /** The longest overdue first, and then the new ones. A card that was reviewed on a clock that ran ahead is due too. */
  due(now: number): ScheduledCard[] {
    checkTime(now);
    const dueAt = ({ memory }: ScheduledCard): number =>
      !memory || memory.reviewed > now + MILLISECONDS_A_DAY ? now : memory.due;
    return this.cards.filter((card) => dueAt(card) <= now).sort((a, b) => dueAt(a) - dueAt(b));
  }

  /** When the next card that has been reviewed falls due, if there is one. */
  get nextDue(): number | undefined {
    const soonest = this.cards.reduce(
      (least, { memory }) => Math.min(least, memory?.due ?? Infinity),
      Infinity,
    );
    return soonest < Infinity ? soonest : undefined;
  }

  /** Schedules a card by how well it was recalled. One that is not in the deck is left out of it. */
  review(card: Card, recall: Recall, now: number): Deck {
    checkTime(now);
    if (!Object.hasOwn(RATINGS, recall))
      throw new GridwiseError('bad-option', 'a recall is again, hard, good or easy');
    const key = cardKey(card);
    return new Deck(
      this.cards.map((each) =>
        cardKey(each) === key ? { ...each, memory: remembered(each.memory, recall, now) } : each,
      ),
    );
  }

  toJSON(): DeckJson {
    return { ...DECK_FORMAT, cards: this.cards };
  }
}

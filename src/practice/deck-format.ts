// A deck as it is stored, and as other programs import it.
import * as v from 'valibot';
import { KNOWLEDGE } from '../games/words/engine/WordPolicy.js';
import { parseRuleset } from '../games/words/rules/ruleset-file.js';
import { GridwiseError } from '../input/errors.js';
import { refuseNewer, validate } from '../input/json.js';
import type { Card } from './cards.js';
import { PUZZLE_KINDS } from './puzzle.js';

/** What FSRS knows of a card. Times are milliseconds. */
export interface Memory {
  readonly due: number;
  readonly reviewed: number;
  /** The days that it takes for the chance of recall to fall to 90%. */
  readonly stability: number;
  /** From 1 to 10. */
  readonly difficulty: number;
  /** 1 while it is first learned, 2 once it is known, and 3 while it is learned again. */
  readonly state: number;
  readonly step: number;
  readonly reps: number;
  readonly lapses: number;
}

/** A new card has no `memory`. */
export type ScheduledCard = Card & { readonly memory?: Memory };

export interface DeckJson {
  readonly format: 'gridwise-deck';
  readonly version: 1;
  readonly cards: readonly ScheduledCard[];
}

export const DECK_FORMAT = { format: 'gridwise-deck', version: 1 } as const;

const LATEST_TIME = 8.64e15;

export function readDeck(data: unknown): DeckJson {
  const texts = v.array(v.string());
  const between = (least: number, most: number): v.GenericSchema<unknown, number> =>
    v.pipe(v.number(), v.minValue(least), v.maxValue(most));
  const [time, count] = [between(0, LATEST_TIME), between(0, Number.MAX_SAFE_INTEGER)];
  const memory = v.optional(
    v.object({
      due: time,
      reviewed: time,
      stability: between(0.001, 36_500),
      difficulty: between(1, 10),
      state: v.picklist([1, 2, 3]),
      step: count,
      reps: count,
      lapses: count,
    }),
  );
  const puzzle = v.object({
    game: v.string(),
    kind: v.picklist(PUZZLE_KINDS),
    position: v.string(),
    goal: v.string(),
    difficulty: v.number(),
    answers: v.pipe(texts, v.minLength(1)),
    hints: texts,
    knows: v.optional(v.picklist(KNOWLEDGE)),
    ruleset: v.optional(
      v.pipe(
        v.looseObject({}),
        v.transform((rules) => parseRuleset(rules)),
      ),
    ),
  });
  const card = v.variant('kind', [
    v.object({ kind: v.literal('position'), puzzle, memory }),
    v.object({
      kind: v.picklist(['anagram', 'hooks']),
      question: v.string(),
      answers: texts,
      unasked: v.optional(texts),
      language: v.string(),
      memory,
    }),
  ]);
  refuseNewer(data, DECK_FORMAT.version, 'deck');
  const schema = v.object({
    format: v.literal(DECK_FORMAT.format),
    version: v.literal(1),
    cards: v.array(card),
  });
  return validate(schema, data, 'bad-deck');
}

/** Anki reads it as CSV, split by tabs. */
const ankiCell = (text: string): string =>
  /^#|["\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

function ankiRow(card: Card): string[] {
  if (card.kind === 'position')
    return [`${card.puzzle.goal} ${card.puzzle.position}`, card.puzzle.answers.join(', ')];
  const front = card.kind === 'hooks' ? `Hooks of ${card.question}` : card.question;
  return [front, card.answers.join(' ') || 'none'];
}

/**
 * Cards as text for another program. Anki gets a front, a back and a tag for each. Zyzzyva gets the words,
 * one a line, and so no positions.
 */
export function exportCards(cards: readonly Card[], program: 'anki' | 'zyzzyva'): string {
  const asLines = (lines: Iterable<string>): string =>
    Array.from(lines, (line) => `${line}\n`).join('');
  if (program === 'anki')
    return asLines([
      '#separator:tab',
      '#html:false',
      '#tags column:3',
      ...cards.map((card) => [...ankiRow(card), card.kind].map(ankiCell).join('\t')),
    ]);
  if ((program as string) !== 'zyzzyva')
    throw new GridwiseError('bad-option', 'cards export for anki or zyzzyva');
  return asLines(
    new Set(
      cards.flatMap((card) =>
        card.kind === 'position' ? [] : card.kind === 'hooks' ? card.question : card.answers,
      ),
    ),
  );
}

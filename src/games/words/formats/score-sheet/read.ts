import { GridwiseError } from '../../../../input/errors.js';
import { Match } from '../../../../core/Match.js';
import { newSave } from '../../../../core/saved-game.js';
import { linesOf } from '../../../../input/lines.js';
import { checkOptions } from '../../../../input/options.js';
import { words } from '../../game.js';
import type { WordMatch } from '../../record/parts.js';
import { scoreSheet, type SheetLine } from '../../record/sheet.js';
import { buildPosition } from '../../rules/build-position.js';
import type { ChallengeRule } from '../../rules/challenges.js';
import type { WordPosition } from '../../rules/position.js';
import type { Ruleset } from '../../rules/ruleset.js';
import { Scribe } from './Scribe.js';
import { badSheet, parseEntry } from './syntax.js';

export interface ScoreSheetOptions {
  /** Their names, in the order of play. Two without names by default. */
  readonly players?: readonly string[];
  /** The classic rules by default. */
  readonly ruleset?: Ruleset;
  /** `double` by default. */
  readonly challenge?: ChallengeRule;
  /** The name of the word list that it was played with. */
  readonly wordList?: string;
}

/** What one line of text came to. */
export interface WrittenLine {
  /** From 1. */
  readonly line: number;
  readonly after: WordPosition;
  /** What it scored. The last line also has the count of the tiles left. */
  readonly entries: readonly SheetLine[];
  /** What is wrong with it. It stands all the same. */
  readonly warnings: readonly string[];
}

export interface WrittenSheet {
  /** A recorded game, up to the fault if there is one. */
  readonly match: WordMatch;
  /** The lines that were read, but for empty ones. */
  readonly lines: readonly WrittenLine[];
  /** The first line that cannot be read or cannot have happened. Those after it wait. */
  readonly fault?: GridwiseError;
}

const MOST_LINES = 400;
const LONGEST_SHEET = 200_000;

function emptyRecord(options: ScoreSheetOptions): WordMatch {
  checkOptions(options, ['players', 'ruleset', 'challenge', 'wordList']);
  const { players = ['human', 'human'], ruleset, challenge = 'double', wordList } = options;
  const game = words({ ruleset, lexicon: null, seats: players.length, challenge });
  const start = buildPosition(game.ruleset, { racks: players.map(() => []) });
  return Match.restore(game, {
    ...newSave(game.id, { ...game.setup, wordList }, players, game.notation.formatPosition(start)),
    recorded: true,
  });
}

/** Enters one line, with its note. Says whether it held anything. */
function enterLine(scribe: Scribe, text: string, isLast: boolean): boolean {
  const [, head, note = ''] = /^([^#]*)(?:#(.*))?$/s.exec(text) ?? [];
  const entry = parseEntry(head);
  if (entry?.kind === 'rack' && entry.player === undefined && !isLast)
    throw badSheet(
      'write a turn as a rack if it is known, a square and a word: AEINRST 8D RETAINS',
    );
  if (entry) scribe.enter(entry);
  const { match } = scribe;
  if (note.trim())
    scribe.match = match.withNote([match.note, note.trim()].filter(Boolean).join('\n'));
  return entry !== undefined;
}

/**
 * Reads a game as it is typed from a score sheet, a line a turn. It is for text that is still being
 * written, so it throws for no line: it gives the game so far, and the fault.
 */
export function readScoreSheet(text: string, options: ScoreSheetOptions = {}): WrittenSheet {
  if (text.length > LONGEST_SHEET)
    throw new GridwiseError(
      'too-large',
      `a score sheet may have at most ${LONGEST_SHEET} characters`,
    );
  const scribe = new Scribe(emptyRecord(options));
  const read: { line: number; match: WordMatch; warnings: string[] }[] = [];
  const all = [...linesOf(text.trimEnd())];
  let fault: GridwiseError | undefined;
  for (const { number: line, text: written } of all) {
    const before = scribe.match;
    try {
      if (line > MOST_LINES) throw badSheet(`a score sheet may have at most ${MOST_LINES} lines`);
      if (enterLine(scribe, written, line === all.length))
        read.push({ line, match: scribe.match, warnings: scribe.warnings.splice(0) });
    } catch (error) {
      if (!(error instanceof GridwiseError)) throw error;
      fault = new GridwiseError(error.code, error.message, {
        line,
        squares: error.squares,
        facts: error.facts,
      });
      scribe.match = before;
      break;
    }
  }
  const last = read.at(-1);
  if (last && !fault) {
    scribe.close();
    last.match = scribe.match;
    last.warnings.push(...scribe.warnings);
  }
  const sheet = scoreSheet(scribe.match);
  const lines = read.map(({ line, match, warnings }, index) => {
    const first = index > 0 ? read[index - 1].match.events.length : 0;
    const entries = sheet.filter(({ event }) => event >= first && event < match.events.length);
    return { line, after: match.position, entries, warnings };
  });
  return { match: scribe.match, lines, fault };
}

import { GridwiseError } from '../../../../input/errors.js';
import { Match } from '../../../../core/Match.js';
import { newSave } from '../../../../core/saved-game.js';
import { linesOf } from '../../../../input/lines.js';
import { checkOptions } from '../../../../input/options.js';
import { words } from '../../game.js';
import { rulesOf, type WordMatch } from '../../record/parts.js';
import { scoreSheet, type SheetLine } from '../../record/sheet.js';
import { buildPosition } from '../../rules/build-position.js';
import type { ChallengeRule } from '../../rules/challenges.js';
import type { WordPosition } from '../../rules/position.js';
import type { Ruleset } from '../../rules/ruleset.js';
import { checkNotation, messageIn, type SheetNotation } from './coordinates.js';
import { Scribe } from './Scribe.js';
import { badSheet, parseEntry, type Entry } from './syntax.js';

export interface ScoreSheetOptions {
  /** Their names, in the order of play. Two without names by default. */
  readonly players?: readonly string[];
  /** The classic rules by default. */
  readonly ruleset?: Ruleset;
  /** `double` by default. */
  readonly challenge?: ChallengeRule;
  /** The name of the word list that it was played with. */
  readonly wordList?: string;
  /** By default `english`, but `french` where the tiles are French and a rack is written as `RT+AREEN`. */
  readonly notation?: SheetNotation;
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
  /** The notation that it was read in. */
  readonly notation: SheetNotation;
  /** The lines that were read, but for empty ones. */
  readonly lines: readonly WrittenLine[];
  /** The first line that cannot be read or cannot have happened. Those after it wait. */
  readonly fault?: GridwiseError;
}

const MOST_LINES = 400;
const LONGEST_SHEET = 200_000;
const ENGLISH_ASSUMED =
  'this is read in English notation, where H4 runs down; if a letter is a row, choose the French notation';

function emptyRecord(options: ScoreSheetOptions): WordMatch {
  checkOptions(options, ['players', 'ruleset', 'challenge', 'wordList', 'notation']);
  const { players = ['human', 'human'], ruleset, challenge = 'double', wordList } = options;
  const game = words({ ruleset, lexicon: null, seats: players.length, challenge });
  const start = buildPosition(game.ruleset, { racks: players.map(() => []) });
  return Match.restore(game, {
    ...newSave(game.id, { ...game.setup, wordList }, players, game.notation.formatPosition(start)),
    recorded: true,
  });
}

interface TypedLine {
  readonly entry?: Entry;
  readonly note?: string;
  /** Why it cannot be read. */
  readonly fault?: GridwiseError;
}

function parseLine(text: string, players: readonly string[], isLast: boolean): TypedLine {
  const [, head, note = ''] = /^([^#]*)(?:#(.*))?$/s.exec(text) ?? [];
  try {
    const entry = parseEntry(head, players);
    if (entry?.kind === 'rack' && entry.player === undefined && !isLast)
      throw badSheet(
        'write a turn as a rack if it is known, a square and a word: AEINRST 8D RETAINS',
      );
    return { entry, note: note.trim() };
  } catch (error) {
    if (error instanceof GridwiseError) return { fault: error };
    throw error;
  }
}

/** All lines are read before any is entered, since a later one may tell how to take an earlier one. */
function typedLines(text: string, players: readonly string[]): TypedLine[] {
  const all = [...linesOf(text.trimEnd())];
  const typed = all
    .slice(0, MOST_LINES)
    .map((line) => parseLine(line.text, players, line.number === all.length));
  const fault = badSheet(`a score sheet may have at most ${MOST_LINES} lines`);
  return all.length > MOST_LINES ? [...typed, { fault }] : typed;
}

function enterLine(scribe: Scribe, { entry, note, fault }: TypedLine, isCountAhead: boolean): void {
  if (fault) throw fault;
  if (entry) scribe.enter(entry, isCountAhead);
  const { match } = scribe;
  if (note) scribe.match = match.withNote([match.note, note].filter(Boolean).join('\n'));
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
  const empty = emptyRecord(options);
  const all = typedLines(text, empty.players);
  const isFrench = rulesOf(empty).ruleset.language === 'fr';
  const hasFrenchRack = all.some(
    ({ entry }) => entry && 'rack' in entry && entry.rack.includes('+'),
  );
  const notation = checkNotation(
    options.notation ?? (isFrench && hasFrenchRack ? 'french' : 'english'),
  );
  const lastCount = all.findLastIndex(
    ({ entry }) => entry?.kind === 'rack' || entry?.kind === 'out',
  );
  const scribe = new Scribe(empty, notation);
  const read: { line: number; match: WordMatch; warnings: string[] }[] = [];
  let fault: GridwiseError | undefined;
  for (const [index, typed] of all.entries()) {
    const line = index + 1;
    const before = scribe.match;
    try {
      enterLine(scribe, typed, index < lastCount);
      if (typed.entry)
        read.push({ line, match: scribe.match, warnings: scribe.warnings.splice(0) });
    } catch (error) {
      if (!(error instanceof GridwiseError)) throw error;
      fault = new GridwiseError(error.code, messageIn(error, notation), {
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
  const firstPlay = read.find(({ match }) => match.history.at(-1)?.move.kind === 'play');
  if (isFrench && !hasFrenchRack && !options.notation) firstPlay?.warnings.push(ENGLISH_ASSUMED);
  const sheet = scoreSheet(scribe.match);
  const lines = read.map(({ line, match, warnings }, index) => {
    const first = index > 0 ? read[index - 1].match.events.length : 0;
    const entries = sheet.filter(({ event }) => event >= first && event < match.events.length);
    return { line, after: match.position, entries, warnings };
  });
  return { match: scribe.match, notation, lines, fault };
}

import { formatMove } from '../notation/move-text.js';
import { isLastCall, type WordRules } from '../rules/challenges.js';
import type { WordMove, WordPosition } from '../rules/position.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import type { Applied } from './apply.js';
import { partsOf, rulesOf, type WordMatch, type WordMatchEvent } from './parts.js';

/** One line of a score sheet. */
export interface SheetLine {
  /** A `challenge-bonus` is for any challenge that failed but cost no turn, and may be 0. */
  readonly kind:
    | 'play'
    | 'exchange'
    | 'pass'
    | 'lost-turn'
    | 'withdrawal'
    | 'challenge-bonus'
    | 'rack-points'
    | 'rack-penalty'
    | 'time-penalty'
    | 'resignation'
    | 'out-of-time';
  readonly seat: number;
  /** A move in notation, or a few words such as `withdrawn`. An exchange names its tiles. */
  readonly text: string;
  readonly score: number;
  readonly total: number;
  /** Before the line. */
  readonly position: WordPosition;
  readonly after: WordPosition;
  /** Set on each line that is a turn: a play, an exchange, a pass, or a turn lost to a challenge. */
  readonly move?: WordMove;
  /** The tiles that an end-rack line counts. */
  readonly tiles?: readonly string[];
  readonly note?: string;
  /** The index in the match's `events` of what made this line. */
  readonly event: number;
}

type Entry = Pick<SheetLine, 'kind' | 'text' | 'move' | 'tiles'>;

function entryOf(ruleset: Ruleset, { action, seat, position }: Applied): Entry | undefined {
  const { alphabet } = tablesOf(ruleset);
  switch (action.kind) {
    case 'opener':
    case 'rack':
      return undefined;
    case 'rack-points':
    case 'rack-transfer':
    case 'rack-penalty':
      return {
        kind: action.kind === 'rack-penalty' ? action.kind : 'rack-points',
        text: `tiles left (${alphabet.write(action.tiles)})`,
        tiles: action.tiles,
      };
    case 'time-penalty':
      return { kind: action.kind, text: 'overtime' };
    case 'forfeit':
      return action.reason === 'time'
        ? { kind: 'out-of-time', text: 'out of time' }
        : { kind: 'resignation', text: 'resigned' };
    case 'challenge':
      if (action.won) return { kind: 'withdrawal', text: 'withdrawn' };
      return seat === position.turn
        ? { kind: 'lost-turn', text: 'challenge lost', move: action }
        : { kind: 'challenge-bonus', text: 'stood a challenge' };
    default:
      // To let the last play of the game stand is no turn.
      if (isLastCall(position)) return undefined;
      return {
        kind: action.kind === 'hidden-exchange' ? 'exchange' : action.kind,
        text: formatMove(alphabet, position.board, action),
        move: action,
      };
  }
}

/** The lines that one event makes, given its index among the match's. */
export function linesOf(rules: WordRules, event: WordMatchEvent, index: number): SheetLine[] {
  return partsOf(rules, event).flatMap((part) => {
    const { seat, points: score, position, after } = part;
    const entry = entryOf(rules.ruleset, part);
    const total = after.scores[seat];
    return entry ? { ...entry, seat, score, total, position, after, event: index } : [];
  });
}

/** A line for all that has counted in a word game so far, with the scores that stood. */
export function scoreSheet(match: WordMatch): SheetLine[] {
  const rules = rulesOf(match);
  const sheet: SheetLine[] = [];
  for (const [index, event] of match.events.entries()) {
    const lines = linesOf(rules, event, index);
    // A note on what has no line of its own goes with the line above.
    const noted = lines.length > 0 ? sheet.length : sheet.length - 1;
    sheet.push(...lines);
    if (event.note && noted >= 0) {
      const note = [sheet[noted].note, event.note].filter(Boolean).join('\n');
      sheet[noted] = { ...sheet[noted], note };
    }
  }
  return sheet;
}

/** The turns on a sheet, each with whether it was challenged off the board. */
export function turnsOn(
  sheet: readonly SheetLine[],
): { line: SheetLine; move: WordMove; withdrawn: boolean }[] {
  const turns: ReturnType<typeof turnsOn> = [];
  for (const line of sheet) {
    if (line.move) turns.push({ line, move: line.move, withdrawn: false });
    else if (line.kind === 'withdrawal') turns[turns.length - 1].withdrawn = true;
  }
  return turns;
}

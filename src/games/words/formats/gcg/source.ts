// A match holds what happened. All else that a GCG file said, such as its title, its nicknames and its
// racks as they were written, is the `source` of its saved game, and joins the match again in an export.
import { inContext } from '../../../../input/context.js';
import { isDescription, LOST_CHALLENGE_MARK } from './description.js';
import { distinct } from './players.js';
import { isHeaderPragma, isRackPragma, RULES_PRAGMA } from './pragma-names.js';
import { parseGcgLines } from './sort-lines.js';
import type { EventLine, GcgLines } from './syntax.js';
import type { GcgEvent, GcgPlayer, GcgRecord, Pragma } from './types.js';
import { writeGcg } from './write.js';

/** Other programs need a rack on these lines. */
export const KINDS_WITH_RACK: readonly GcgEvent['kind'][] = [
  'play',
  'exchange',
  'pass',
  'withdrawal',
];

function isHeldByMatch(pragma: Pragma): boolean {
  const { name, text } = pragma;
  return name === 'note'
    ? text !== LOST_CHALLENGE_MARK
    : name === RULES_PRAGMA || isDescription(pragma);
}

/** The record as GCG without its notes, which may yet change, and with its header in one place. */
export function sourceOf({ players, pragmas, events }: GcgRecord): string {
  const kept = (all: readonly Pragma[]): Pragma[] => all.filter((pragma) => !isHeldByMatch(pragma));
  const misplaced = events.flatMap((event) =>
    event.pragmas.filter(({ name }) => isHeaderPragma(name)),
  );
  return writeGcg({
    players,
    pragmas: kept([...pragmas, ...misplaced]),
    events: events.map((event) => ({
      ...event,
      pragmas: kept(event.pragmas).filter(({ name }) => !isHeaderPragma(name)),
    })),
  });
}

export function parseSource(source: string): GcgLines {
  return inContext('source', () => parseGcgLines(source));
}

export function withoutLines(pragmas: readonly Pragma[]): Pragma[] {
  return pragmas.map(({ name, text }) => ({ name, text }));
}

/** Other programs want a full name for each player, and no two names or nicknames the same. */
export function playersOf({ players }: GcgLines): GcgPlayer[] {
  const nicknames = distinct(
    players.map(({ nickname }) => nickname),
    '_',
  );
  const names = distinct(players.map(({ nickname, name }) => name || nickname));
  return names.map((name, seat) => ({ nickname: nicknames[seat], name }));
}

function asWritten(event: GcgEvent, line: EventLine): GcgEvent {
  const hasMark = event.pragmas.some(({ text }) => text === LOST_CHALLENGE_MARK);
  const kept = withoutLines(line.pragmas).filter(({ name }) => !(hasMark && name === 'note'));
  return {
    ...event,
    rack: line.rack || (KINDS_WITH_RACK.includes(event.kind) ? event.rack : ''),
    score: line.score ?? event.score,
    trailer: line.trailer,
    pragmas: [...event.pragmas, ...kept],
  };
}

/**
 * A match's events with what the source wrote on their lines, for as long as the two agree.
 * @param endsGame Whether the event of that index is a play that ends the game. A pass after it is
 * no turn of the match, but the source may have one.
 */
export function withSourceLines(
  events: readonly GcgEvent[],
  source: GcgLines,
  endsGame: (index: number) => boolean,
): { events: GcgEvent[]; goesFurther: boolean } {
  const merged: GcgEvent[] = [];
  let next = 0;
  for (const line of source.events) {
    const { kind, seats, action, score = 0, total = 0 } = line;
    const event = events.at(next);
    if (event?.action === action && event.total === total && seats.includes(event.seat)) {
      merged.push(asWritten(event, line));
      next++;
    } else if (kind === 'pass' && next > 0 && endsGame(next - 1)) {
      const seat = seats.find((each) => each !== events[next - 1].seat) ?? seats[0];
      const pass = { kind, seat, rack: '', action, score, total, trailer: '', pragmas: [] };
      merged.push(asWritten(pass, line));
    } else break;
  }
  return { events: [...merged, ...events.slice(next)], goesFurther: next < events.length };
}

/** Whether one of these pragmas names this rack, in any order. */
export function namesRack(pragmas: readonly Pragma[], rack: string): boolean {
  const lettersOf = (text: string): string => text.toUpperCase().split('').sort().join('');
  return pragmas.some(
    ({ name, text }) => isRackPragma(name) && lettersOf(text) === lettersOf(rack),
  );
}

// One line of a word game, turn by turn, for study. Its match stands at the end of that line.
import { tablesOf } from '../rules/ruleset.js';
import { formatEvent } from './events.js';
import { partsOf, rulesOf, type WordMatch, type WordMatchEvent } from './parts.js';
import { scoreSheet, type SheetLine } from './sheet.js';

export interface LineTurn {
  /** From 1. */
  readonly number: number;
  readonly line: SheetLine;
  /** What hangs on it, such as a withdrawal, a bonus or the count of the tiles left. */
  readonly sequels: readonly SheetLine[];
  readonly isWithdrawn: boolean;
  /** Whether it is no turn of the game, but was tried on the board. */
  readonly isTried: boolean;
  /** The same for this turn in any line that has it. */
  readonly key: string;
}

export interface Line {
  readonly match: WordMatch;
  readonly turns: readonly LineTurn[];
}

export function movesOf(match: WordMatch): string[] {
  return scoreSheet(match).flatMap(({ move, text }) => (move ? text : []));
}

/** @param told The moves of the game. From the first that differs, the turns count as tried. */
export function turnsOf(match: WordMatch, told?: readonly string[]): LineTurn[] {
  const groups: SheetLine[][] = [];
  for (const line of scoreSheet(match)) {
    if (line.move) groups.push([line]);
    else groups.at(-1)?.push(line);
  }
  let isTried = false;
  return groups.map(([line, ...sequels], index) => {
    isTried ||= told !== undefined && told[index] !== line.text;
    const isWithdrawn = sequels.some(({ kind }) => kind === 'withdrawal');
    // Each of the two changes how the same move is graded.
    const key =
      lineKey(match, line.event + 1) + (isWithdrawn ? '|off' : '') + (isTried ? '|tried' : '');
    return { number: index + 1, line, sequels, isWithdrawn, isTried, key };
  });
}

/** The notes on moves that were only tried, each moved to the turn that it was tried at, with the move's name. */
export function withSideNotes(match: WordMatch): WordMatch {
  const notesFrom = (at: WordMatch, own?: string): string[] =>
    at.continuations
      .filter(({ text }) => text !== own)
      .flatMap((event) => [
        ...(event.note ? [`On ${labelOf(at, event)}, which was tried: ${event.note}`] : []),
        ...notesFrom(at.branch(event.text)),
      ]);
  const { events } = match;
  if (match.undone.length === 0 && !match.toJSON().sideLines) return match;
  let noted = match;
  for (let count = 0; count <= events.length; count++) {
    const notes = notesFrom(match.undo(events.length - count), events.at(count)?.text);
    const turn = events.findIndex(({ move }, index) => index >= count && move);
    const at = 1 + (turn < 0 ? events.findLastIndex(({ move }) => move) : turn);
    const own = noted.undo(events.length - at).note;
    if (notes.length > 0) noted = noted.withNote([own ?? [], notes].flat().join('\n'), at);
  }
  return noted;
}

/** Tells one run of events from another. */
export function lineKey({ events }: WordMatch, count = events.length): string {
  return events
    .slice(0, count)
    .map(({ text }) => text)
    .join('|');
}

/** The match just before a turn. Past the last turn, the match itself. */
export function beforeTurn(match: WordMatch, turn: LineTurn | undefined): WordMatch {
  return turn ? match.undo(match.events.length - turn.line.event) : match;
}

export interface Way {
  readonly text: string;
  readonly rack?: string;
  /** Just after its first move, or after a rack that no move follows. */
  readonly match: WordMatch;
}

/** An event without the score and the total that were written for it. */
function labelOf(match: WordMatch, event: WordMatchEvent): string {
  if (event.forfeit) return event.text;
  const rules = rulesOf(match);
  const { alphabet } = tablesOf(rules.ruleset);
  const [{ action, position }] = partsOf(rules, event);
  if (action.kind === 'rack') return `rack ${alphabet.write(action.tiles)}`;
  return formatEvent(alphabet, position.board, { action });
}

/** Two lines with one move differ in the rack that leads to it, which is then named too. */
function waysFrom(match: WordMatch): Way[] {
  const ways = waysOn(match);
  const { alphabet } = tablesOf(rulesOf(match).ruleset);
  return ways.map((way, index) => {
    const { position, seat } = way.match.events[way.match.events.length - 1];
    const isTwin = ways.findIndex(({ text }) => text === way.text) < index;
    return isTwin ? { ...way, rack: alphabet.write(position.racks[seat]) } : way;
  });
}

function waysOn(match: WordMatch): Way[] {
  return match.continuations.flatMap((event) => {
    const next = match.branch(event.text);
    const isNamed = event.move ?? next.continuations.length === 0;
    return isNamed ? { text: labelOf(match, event), match: next } : waysOn(next);
  });
}

/** The lines that part at the turn with this number. */
export function waysAt(match: WordMatch, turns: readonly LineTurn[], number: number): Way[] {
  const previous = number > 1 ? turns[number - 2] : undefined;
  const last = previous?.sequels.at(-1) ?? previous?.line;
  return waysFrom(match.undo(match.events.length - (last ? last.event + 1 : 0)));
}

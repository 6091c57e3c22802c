// A typed score sheet is read anew at each change. What was added to its game on the analysis board
// is lifted off as additions, each tied to a turn, and laid on the game that the sheet now gives.
import type { MatchEvent } from '../../../core/event.js';
import { GridwiseError } from '../../../input/errors.js';
import { movesOf, turnsOf, type LineTurn } from './line.js';
import type { WordMatch } from './parts.js';

/** A turn as it stood on the sheet, with its neighbours to find it by. */
interface Anchor {
  /** From 1. With 0 it is the start of the game. */
  readonly number: number;
  readonly move?: string;
  readonly previous?: string;
  readonly next?: string;
  /** How many turns the sheet had. */
  readonly count: number;
}

interface Note {
  readonly turn: Anchor;
  readonly note: string;
  /** The sheet's own note, which it took the place of. */
  readonly over?: string;
}

interface SideLine {
  readonly turn: Anchor;
  /** Whether it goes on after that turn, which was the last. Otherwise it takes its place. */
  readonly follows: boolean;
  readonly events: readonly Pick<MatchEvent<unknown, unknown>, 'text' | 'note' | 'warnings'>[];
}

/** Plain data, to be stored. */
export type Addition = Note | SideLine;

/** The end of each line that goes on from here. */
function endsFrom(match: WordMatch): WordMatch[] {
  const { continuations } = match;
  if (continuations.length === 0) return [match];
  return continuations.flatMap(({ text }) => endsFrom(match.branch(text)));
}

/** The notes and lines that `studied` has, and the game of its `sheet` does not. */
export function additionsOf(studied: WordMatch, sheet: WordMatch): Addition[] {
  const turns = turnsOf(sheet);
  const moves = [undefined, ...movesOf(sheet)];
  const anchor = (number: number): Anchor => ({
    number,
    move: moves[number],
    previous: moves[number - 1],
    next: moves[number + 1],
    count: turns.length,
  });
  const additions: Addition[] = [];
  const addNote = (number: number, note = '', over = ''): void => {
    if (note !== over) additions.push({ turn: anchor(number), note, over });
  };
  let here = studied.undo(Infinity);
  addNote(0, here.note, sheet.undo(Infinity).note);
  for (let index = 0; index <= sheet.events.length; index++) {
    const own = sheet.events.at(index);
    const turn = turns.find(({ line }) => line.event >= index);
    const { continuations } = here;
    for (const { text } of continuations.filter((event) => event.text !== own?.text))
      for (const end of endsFrom(here.branch(text)))
        additions.push({
          turn: anchor(turn?.number ?? turns.length),
          follows: !turn,
          events: end.events
            .slice(index)
            .map(({ text, note, warnings }) => ({ text, note, warnings })),
        });
    if (!own || !continuations.some(({ text }) => text === own.text)) break;
    here = here.branch(own.text);
    if (turn?.line.event === index) addNote(turn.number, here.note, own.note);
  }
  return additions;
}

/** The number that a turn has now: that of the same move, or of the correction in its place. */
function numberOf(
  { number, move, previous, next, count }: Anchor,
  turns: readonly LineTurn[],
): number | undefined {
  if (number === 0) return 0;
  const moves = turns.map(({ line }) => line.text);
  const hasNeighbour = (index: number): boolean =>
    moves[index - 1] === previous || moves[index + 1] === next;
  // A play names its square, but one pass or exchange is like another.
  const isPlay = (index: number): boolean => turns[index].line.kind === 'play';
  const distance = (index: number): number => Math.abs(index + 1 - number);
  const same = [...moves.keys()]
    .filter((index) => moves[index] === move && (isPlay(index) || hasNeighbour(index)))
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
  if (same !== undefined) return same + 1;
  if (number > moves.length) return undefined;
  const isBetween = moves[number - 2] === previous && moves[number] === next;
  return isBetween || (moves.length === count && hasNeighbour(number - 1)) ? number : undefined;
}

function withNote(
  match: WordMatch,
  at: number,
  { note, over }: Pick<Note, 'note' | 'over'>,
): WordMatch {
  const there = at === 0 ? match.undo(Infinity).note : match.events[at - 1].note;
  const kept = there === over || there === note ? '' : there;
  return match.withNote([kept, note].filter(Boolean).join('\n'), at);
}

/** `undefined` if the line no longer fits: a move is refused, or has a warning that it did not have. */
function withSideLine(match: WordMatch, at: number, { events }: SideLine): WordMatch | undefined {
  let end = match.undo(match.events.length - at);
  for (const { text, note, warnings = [] } of events) {
    try {
      end = end.branch(text);
    } catch (error) {
      if (error instanceof GridwiseError) return undefined;
      throw error;
    }
    if ((end.events.at(-1)?.warnings?.length ?? 0) > warnings.length) return undefined;
    if (note) end = withNote(end, end.events.length, { note });
  }
  return end.mainLine().redo(Infinity);
}

/** The sheet's game with each addition that has a place in it, and those that have none. */
export function withAdditions(
  sheet: WordMatch,
  additions: readonly Addition[],
): { match: WordMatch; left: Addition[] } {
  const turns = turnsOf(sheet);
  function lay(match: WordMatch, addition: Addition): WordMatch | undefined {
    const number = numberOf(addition.turn, turns);
    if (number === undefined) return undefined;
    if ('note' in addition)
      return withNote(match, number && turns[number - 1].line.event + 1, addition);
    const at = turns.at(addition.follows ? number : number - 1)?.line.event ?? sheet.events.length;
    return withSideLine(match, at, addition);
  }
  const left: Addition[] = [];
  let match = sheet;
  for (const addition of additions) {
    const next = lay(match, addition);
    if (next) match = next;
    else left.push(addition);
  }
  return { match, left };
}

/** Such as `Note on turn 3 (H7 CRANES): too open`. */
export function describeAddition(addition: Addition): string {
  const { number, move } = addition.turn;
  const turn = move ? `turn ${number} (${move})` : 'the start';
  if ('note' in addition) return `Note on ${turn}: ${addition.note || 'deleted'}`;
  const steps = addition.events.map(({ text, note }) => (note ? `${text} “${note}”` : text));
  return `Side line ${addition.follows ? 'after' : 'at'} ${turn}: ${steps.join(', ')}`;
}

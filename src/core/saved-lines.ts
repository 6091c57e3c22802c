// Between a tree of events and the flat lines of a saved game.
import { inContext } from '../input/context.js';
import { counted, quote } from '../input/text.js';
import { GridwiseError } from '../input/errors.js';
import { forksOn, lineThrough, type Branch, type Fork, type Path } from './event-tree.js';
import type { EventText } from './event.js';
import type { SavedGame, SavedLine, SavedSideLine } from './saved-game.js';
import { readAction, stepFrom, type Moment, type Step, type Terms } from './steps.js';

/** Far beyond any real study of a game, and few enough to replay in a moment. */
const MOST_EVENTS = 50_000;

export function savedLineOf(events: readonly EventText[]): SavedLine {
  const notes = events.flatMap(({ note }, index) => (note ? [[index + 1, note] as const] : []));
  return {
    moves: events.map(({ text }) => text),
    ...(events.some(({ seconds }) => seconds) && {
      seconds: events.map(({ seconds = 0 }) => seconds),
    }),
    ...(notes.length > 0 && { notes: Object.fromEntries(notes) }),
  };
}

/** Every side line, each after the line that it leaves, and where in them the path ends. */
export function sideLinesOf(
  root: Fork<EventText>,
  path: Path,
): Pick<SavedGame, 'sideLines' | 'at'> {
  const lastStep = forksOn(root, path).at(-2)?.[path[path.length - 1]];
  const sideLines: SavedSideLine[] = [];
  let at: SavedGame['at'];
  const lines = [lineThrough(root, [])];
  for (let from = 0; from < lines.length; from++) {
    const line = lines[from];
    if (from > 0 && lastStep && line.includes(lastStep))
      at = { line: from, event: line.indexOf(lastStep) + 1 };
    // The rivals of a side line's first event were listed along with it.
    for (let index = from === 0 ? 0 : 1; index < line.length; index++) {
      for (const rival of (index === 0 ? root : line[index - 1].next).slice(1)) {
        const side = lineThrough([rival], []);
        lines.push(side);
        sideLines.push({
          from,
          replaces: index + 1,
          ...savedLineOf(side.map(({ event }) => event)),
        });
      }
    }
  }
  return { ...(sideLines.length > 0 && { sideLines }), ...(at && { at }) };
}

/** An event while its tree is still growing, with the way back to the root. */
interface Shoot<Position, Move> extends Branch<Step<Position, Move>> {
  readonly next: Shoot<Position, Move>[];
  readonly parent: Shoot<Position, Move> | undefined;
  readonly choice: number;
}

function damaged(message: string): GridwiseError {
  return new GridwiseError('bad-save', message);
}

function checkAnnotations({ moves, notes = {}, seconds = [] }: SavedLine, least: number): void {
  const stray = Object.keys(notes).find(
    (key) => !/^(0|[1-9]\d*)$/.test(key) || Number(key) < least || Number(key) > moves.length,
  );
  if (stray !== undefined)
    throw damaged(`there is a note for move ${quote(stray)}, but no such move`);
  if (seconds.length > moves.length)
    throw damaged(
      `there are ${counted(seconds.length, 'time')} for ${counted(moves.length, 'move')}`,
    );
}

/** Replays every line of a saved game, and throws at the first event that cannot be. */
export function replayLines<Position, Move>(
  terms: Terms<Position, Move>,
  first: Moment<Position>,
  saved: SavedGame,
): { root: Fork<Step<Position, Move>>; path: Path } {
  const { sideLines = [], at } = saved;
  const main = { ...saved, moves: [...saved.moves, ...saved.undone] };
  if ([main, ...sideLines].reduce((sum, { moves }) => sum + moves.length, 0) > MOST_EVENTS)
    throw new GridwiseError(
      'too-large',
      `a game may have at most ${counted(MOST_EVENTS, 'event')}`,
    );

  const root: Shoot<Position, Move>[] = [];
  const grow = (line: SavedLine, from: Shoot<Position, Move> | undefined): typeof root => {
    let parent = from;
    return line.moves.map((text, index) => {
      const moment = parent?.event.leadsTo ?? first;
      const action = readAction(terms.game, moment.position, text, true);
      const step = inContext(`move ${index + 1}, ${quote(text)}`, () =>
        stepFrom(terms, moment, action, line.seconds?.[index] ?? 0),
      );
      const note = line.notes?.[index + 1];
      const fork = parent?.next ?? root;
      parent = { event: note ? { ...step, note } : step, next: [], parent, choice: fork.length };
      fork.push(parent);
      return parent;
    });
  };
  checkAnnotations(main, 0);
  const lines = [grow(main, undefined)];
  const eventAt = (line: number, number: number): Shoot<Position, Move> => {
    const shoot = number > 0 ? lines.at(line)?.at(number - 1) : undefined;
    if (shoot) return shoot;
    throw damaged(`there is no move ${number} in ${line ? `side line ${line}` : 'the main line'}`);
  };
  for (const line of sideLines) {
    inContext(`side line ${lines.length}`, () => {
      checkAnnotations(line, 1);
      lines.push(grow(line, eventAt(line.from, line.replaces).parent));
    });
  }

  if (!at) return { root, path: saved.moves.map(() => 0) };
  const path: number[] = [];
  let shoot: Shoot<Position, Move> | undefined = inContext('at', () => eventAt(at.line, at.event));
  for (; shoot; shoot = shoot.parent) path.push(shoot.choice);
  return { root, path: path.reverse() };
}

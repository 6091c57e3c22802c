import { useState } from 'preact/hooks';
import { entry, type Kept } from './entries.js';
import { isSameJson } from './games.js';

const MOST_STATES = 60;

export interface Desk<State> {
  readonly state: State;
  /** With `amends`, it is no step of its own to undo. */
  readonly change: (state: State, amends?: boolean) => void;
  readonly undo: (() => void) | undefined;
}

export const DESK_PREFIX = 'desk:';

const NO_STATES: readonly never[] = [];

/** The latest state comes first. */
export function deskEntry<State>(name: string): Kept<readonly State[]> {
  return entry<readonly State[]>(DESK_PREFIX + name, NO_STATES);
}

/**
 * What lies on a screen that is no game, with the steps that led to it. It is the same in every tab. What
 * a link has `given` goes on top, so Undo brings the earlier work back.
 */
export function useDesk<State>(
  name: string,
  given: State | undefined,
  blank: () => State,
): Desk<State> {
  const desk = deskEntry<State>(name);
  const [empty] = useState(() => {
    if (given !== undefined && !isSameJson(given, desk.read().at(0)))
      desk.change((states) => [given, ...states.slice(0, MOST_STATES)]);
    return blank();
  });
  const states = desk.use();
  return {
    state: states.at(0) ?? empty,
    change: (state, amends = false) =>
      desk.change((kept) => [
        state,
        ...(kept.length > 0 ? kept : [empty]).slice(Number(amends), MOST_STATES),
      ]),
    undo: states.length > 1 ? () => desk.change((kept) => kept.slice(1)) : undefined,
  };
}

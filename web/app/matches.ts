import { isLevel, Match, type MatchOptions, type Turn } from 'gridwise';
import { freshSeed } from 'gridwise/internal';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { usePageEvent } from '../ui/events.js';
import type { Timing } from './clock.js';
import type { BoardPosition, GameSlot } from './games.js';
import { notify } from './notices.js';
import { linkTo, rewriteAddress } from './route.js';
import { atHumanPace, attempt, useTask, type Task } from './tasks.js';

/** What a game on a server puts in place of this device's own clock, names and buttons. */
export interface Remote<Position, Move> {
  /** -1 for a spectator. */
  readonly seat: number;
  readonly names: readonly string[];
  readonly timing: Timing<Position, Move>;
  readonly isSending: boolean;
  /** Said in place of whose turn it is, while the server is out of reach. */
  readonly trouble?: string;
  readonly rematch: VNode;
}

/** A match at a table, which is either kept here or `remote`. */
export interface Sitting<Position, Move> {
  readonly match: Match<Position, Move>;
  readonly setMatch: (match: Match<Position, Move>) => void;
  readonly slot: GameSlot;
  readonly remote?: Remote<Position, Move>;
}

/** What a link to a new game says of any game. */
export function optionsIn(params: URLSearchParams): MatchOptions & { players: string[] } {
  const players = (params.get('players') ?? 'human,medium').split(',');
  if (!players.every((player) => player === 'human' || isLevel(player)))
    throw new Error('it names a player who is neither a person nor a level');
  const clock = params.has('clock') ? { minutes: Number(params.get('clock')) } : undefined;
  return { seed: freshSeed(), players, clock };
}

/** The same game with the seats swapped. */
export function rematchLink<Position, Move>(
  { game, players, clock }: Match<Position, Move>,
  params: Record<string, string | undefined>,
): string {
  const seats = players.map((player) => (isLevel(player) ? player : 'human')).toReversed();
  return linkTo('new', {
    game: game.id,
    ...params,
    players: seats.join(),
    clock: clock && String(clock.minutes),
  });
}

/** A match that is stored at each change, before it is shown, and that follows other tabs. */
export function useStoredMatch<Position extends BoardPosition, Move>(
  first: Match<Position, Move>,
  slot: GameSlot,
): [Match<Position, Move>, (match: Match<Position, Move>) => void] {
  const [match, setMatch] = useState(() => {
    if (!slot.isStored) slot.write(first);
    return first;
  });
  function follow(): Match<Position, Move> | undefined {
    if (!slot.refresh()) return undefined;
    const { value = match, error } = attempt(() => Match.restore(match.game, slot.read()));
    if (error) notify(`Another tab has changed this game, and this one cannot follow: ${error}.`);
    setMatch(value);
    return value;
  }
  usePageEvent('storage', follow);
  return [
    match,
    (next) => {
      // Word of a change may come late to a tab that was asleep.
      const theirs = follow();
      if (!theirs) {
        slot.write(next);
        setMatch(next);
      } else if (theirs.toJSON().moves.join() !== next.toJSON().moves.join())
        notify('This game went on in another tab, so this one now shows it as it stands there.');
    },
  ];
}

/** A game on this device. The address points at it once it is stored. */
export function useSitting<Position extends BoardPosition, Move>(
  first: Match<Position, Move>,
  slot: GameSlot,
): Sitting<Position, Move> {
  const [match, setMatch] = useStoredMatch(first, slot);
  useLayoutEffect(() => {
    if (slot.isStored) rewriteAddress(linkTo('game', { id: slot.id }));
  }, [slot.isStored]);
  return { match, setMatch, slot };
}

/** The matches one choice of a person back and on, if there are any. */
export function stepsOf<Position, Move>(
  match: Match<Position, Move>,
  isForced: (turn: Turn<Position, Move>) => boolean = () => false,
): { back?: Match<Position, Move>; on?: Match<Position, Move> } {
  const isChoice = (turn: Turn<Position, Move>): boolean =>
    !isLevel(match.players[turn.seat]) && !isForced(turn);
  const back = match.events.at(-1)?.forfeit ? match.undo() : match.undoTo(isChoice);
  return { back, on: match.redoTo(isChoice) };
}

/** Plays the move that `choose` finds, if it offers one and the game has not moved on meanwhile. */
export function useComputer<Position, Move>(
  { position, outcome }: Match<Position, Move>,
  play: (move: Move) => unknown,
  choose: (signal: AbortSignal) => Promise<Move> | undefined,
): Task<Move> {
  const task = useTask(
    (signal) => {
      const answer = outcome ? undefined : choose(signal);
      return answer && atHumanPace(answer);
    },
    [position, !outcome],
  );
  useLayoutEffect(() => {
    if (task.value) play(task.value);
  }, [task.value]);
  return task;
}

/** A hint lasts while `subject` stays the same. Asking again starts it afresh. */
export function useHint<Value>(
  subject: unknown,
  find: (signal: AbortSignal) => Promise<Value> | undefined,
): Task<Value> & { readonly ask: () => void } {
  const [asked, setAsked] = useState<{ subject: unknown }>();
  const isAsked = asked !== undefined && asked.subject === subject;
  useLayoutEffect(() => setAsked(undefined), [subject]);
  const task = useTask((signal) => (isAsked ? find(signal) : undefined), [asked, subject]);
  return { ...task, ask: () => task.value ?? setAsked({ subject }) };
}

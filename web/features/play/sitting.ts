import { isLevel, Match, type Game, type Level, type MatchOptions, type Turn } from 'gridwise';
import { clockText, freshSeed, parseClock } from 'gridwise/internal';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Remote } from '../../panels/remote.js';
import { usePlayedMatch } from '../../store/matches.js';
import { cue } from '../../store/settings.js';
import { linkTo, rewriteAddress } from '../../ui/route.js';
import { useTask, type Task } from '../../ui/task.js';
import { attempt } from '../../ui/text.js';
import type { Timing } from './clock.js';

/** A match at a table, which is either kept here or `remote`. */
export interface Sitting<Position, Move> {
  /** Of its stored row. A spectator has none. */
  readonly id: string | undefined;
  readonly match: Match<Position, Move>;
  readonly setMatch: (match: Match<Position, Move>) => void;
  readonly remote?: Remote & { readonly timing: Timing<Position, Move> };
}

/** What a link to a new game says of any game. */
export function optionsIn(params: URLSearchParams): MatchOptions & { players: string[] } {
  const players = (params.get('players') ?? 'human,medium').split(',');
  if (!players.every((player) => player === 'human' || isLevel(player)))
    throw new Error('it names a player who is neither a person nor a level');
  const clock = params.has('clock') ? parseClock(params.get('clock') ?? '') : undefined;
  if (clock?.days) throw new Error('a clock of days is for a game with a friend on another device');
  return { seed: freshSeed(), players, clock };
}

/** The same game with the seats swapped, or against another `level`. */
export function rematchLink<Position, Move>(
  { game, players, clock }: Match<Position, Move>,
  params: Record<string, string | undefined>,
  level?: Level,
): string {
  const seats = players
    .map((player) => (isLevel(player) ? (level ?? player) : 'human'))
    .toReversed();
  return linkTo('new', {
    game: game.id,
    ...params,
    players: seats.join(),
    clock: clock && clockText(clock),
  });
}

/** A game on this device. The address points at it from then on. */
export function useSitting<Position, Move>(
  id: string,
  first: Match<Position, Move>,
): Sitting<Position, Move> {
  const [match, setMatch] = usePlayedMatch(id, first);
  useLayoutEffect(() => rewriteAddress(linkTo('game', { id })), []);
  return { id, match, setMatch };
}

/** Turns the server's views into what a table shows. Where nothing is hidden, a move is drawn before it has been answered. */
export function useRemoteSitting<Position, Move>(
  gameOf: () => Game<Position, Move>,
  remote: Remote,
): Sitting<Position, Move> {
  const { id, record, unsent, send } = remote;
  const [game] = useState(gameOf);
  const heard = useMemo(
    () => Match.restore(game, record).mainLine(),
    [record.moves.length, record.moves.at(-1)],
  );
  const match = useMemo(
    () =>
      unsent && unsent !== 'resign' && !game.disclose
        ? (attempt(() => heard.play(unsent)).value ?? heard)
        : heard,
    [heard, unsent],
  );
  const timing = {
    now(): Match<Position, Move> {
      const left = remote.secondsLeft();
      const then = heard.secondsLeft?.[game.turn(heard.position)];
      return left === undefined || then === undefined
        ? heard
        : heard.spend(Math.max(0, then - left));
    },
    play: (move: Move) => send(game.notation.formatMove(move, heard.position)),
    resign: () => void send('resign'),
  };
  return { id, match, setMatch: () => undefined, remote: { ...remote, timing } };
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

/** Holds the computer's answer back long enough to follow. */
async function atHumanPace<Value>(answer: Promise<Value>): Promise<Value> {
  const [value] = await Promise.all([answer, new Promise((resolve) => setTimeout(resolve, 400))]);
  return value;
}

/** Plays the move that `choose` finds, if it offers one and the game has not moved on meanwhile. */
export function useComputer<Position, Move>(
  { position, outcome }: Match<Position, Move>,
  play: (move: Move) => unknown,
  choose: (signal: AbortSignal) => Promise<Move> | undefined,
  isHeld: boolean,
): Task<Move> {
  const task = useTask(
    (signal) => {
      const answer = (outcome ?? isHeld) ? undefined : choose(signal);
      return answer && atHumanPace(answer);
    },
    [position, !outcome, isHeld],
  );
  useLayoutEffect(() => {
    if (task.value) play(task.value);
  }, [task.value]);
  return task;
}

/** A sound for each move, and for the end. `own` is the player's seat, if they have one. */
export function useCues<Position, Move>(
  { events, outcome }: Match<Position, Move>,
  own: number,
): void {
  const before = useRef(events.length);
  useEffect(() => {
    if (events.length > before.current)
      cue(!outcome ? 'move' : own < 0 || outcome.winner === own ? 'win' : 'end');
    before.current = events.length;
  }, [events.length]);
}

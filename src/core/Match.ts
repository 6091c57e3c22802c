import { GridwiseError } from '../input/errors.js';
import { checkOptions, checkText } from '../input/options.js';
import {
  checkClock,
  roundSeconds,
  secondsLeftOf,
  secondsToTimeout,
  spent,
  type Clock,
  type SetClock,
} from './clock.js';
import { forksOn, isAnnotated, lineThrough, withFork, type Fork } from './event-tree.js';
import { isTurn, turnsIn, type Forfeit, type MatchEvent, type Turn } from './event.js';
import type { Game, Outcome } from './game.js';
import { checkSeed, freshSeed } from './random.js';
import { newSave, savedClock, type SavedGame } from './saved-game.js';
import { readSave, writeSave, writeSaveFor, type MatchState } from './saving.js';
import { isIntegerIn } from './squares.js';
import { readAction, stepFrom, type Action, type Moment, type Step } from './steps.js';

export interface MatchOptions {
  /** Orders whatever is left to chance. By default it is a fresh one, which the match keeps. */
  readonly seed?: number;
  /** The first position, in notation. The opening by default. */
  readonly from?: string;
  /** By seat: `human` (the default), a level, or a name. The match only stores them. */
  readonly players?: readonly string[];
  /** None by default. */
  readonly clock?: Clock | SetClock;
}

/**
 * The record of a game, with its side lines, notes and clocks, and a place in it. It never
 * changes: each method returns another match.
 */
export class Match<Position, Move> {
  readonly game: Game<Position, Move>;
  readonly position: Position;
  /** The turns that led to `position`. */
  readonly history: readonly Turn<Position, Move>[];
  /** The turns that were taken back, next first. */
  readonly undone: readonly Turn<Position, Move>[];
  /** All that led to `position`: the turns with their notes and times, and what is no turn. */
  readonly events: readonly MatchEvent<Position, Move>[];
  readonly #state: MatchState<Position, Move>;
  /** The events so far, and then those that `redo` brings back. */
  readonly #line: readonly Step<Position, Move>[];
  readonly #now: Moment<Position>;

  private constructor(state: MatchState<Position, Move>) {
    const played = state.path.length;
    this.#state = state;
    this.#line = lineThrough(state.root, state.path).map(({ event }) => event);
    this.#now = played > 0 ? this.#line[played - 1].leadsTo : state.first;
    this.game = state.game;
    this.position = this.#now.position;
    this.events = Object.freeze(this.#line.slice(0, played));
    this.history = turnsIn(this.events);
    this.undone = turnsIn(this.#line.slice(played));
    Object.freeze(this);
  }

  static start<Position, Move>(
    game: Game<Position, Move>,
    options: MatchOptions = {},
  ): Match<Position, Move> {
    checkOptions(options, ['seed', 'from', 'players', 'clock']);
    const { from, players = Array<string>(game.seats).fill('human'), clock } = options;
    const { seed = game.deal ? freshSeed() : 0 } = options;
    checkSeed(seed);
    const { id, setup, notation, overtime } = game;
    const first =
      from === undefined
        ? game.start(seed)
        : notation.parsePosition(checkText(from, 'bad-position', 'position'), seed);
    return Match.restore(game, {
      ...newSave(id, setup, players, notation.formatPosition(game.deal?.(first) ?? first)),
      seed,
      ...savedClock(clock === undefined ? undefined : checkClock(clock, overtime?.minutes)),
    });
  }

  /** Replays a saved game, and throws a `GridwiseError` at the first move that is not legal. */
  static restore<Position, Move>(
    game: Game<Position, Move>,
    saved: SavedGame,
  ): Match<Position, Move> {
    return new Match(readSave(game, saved));
  }

  get seed(): number {
    return this.#state.header.seed;
  }

  get players(): readonly string[] {
    return this.#state.header.players;
  }

  get outcome(): Outcome | undefined {
    return this.#now.outcome ?? this.game.outcome(this.position);
  }

  /** Whether it knows only what its events tell, and leaves nothing to chance, as from `seenBy`. */
  get isRecorded(): boolean {
    return this.#state.header.recorded ?? false;
  }

  get clock(): SetClock | undefined {
    return this.#state.clock;
  }

  /** By seat, if there is a clock. Below 0 is overtime. */
  get secondsLeft(): readonly number[] | undefined {
    const { clock, thinking } = this.#state;
    return clock && secondsLeftOf(clock, spent(this.#now.used, this.#mover, thinking));
  }

  /** How long the mover may still think before losing on time, if a clock is running. */
  get secondsToTimeout(): number | undefined {
    const { clock, secondsLeft } = this;
    if (!clock || !secondsLeft || this.outcome) return undefined;
    return secondsToTimeout(clock, secondsLeft[this.#mover]);
  }

  /** The note on the last event, or before the first on the whole game. */
  get note(): string | undefined {
    return this.events.length > 0 ? this.events[this.events.length - 1].note : this.#state.note;
  }

  /** The events that are known to follow from here: that of this line, and then the side lines'. */
  get continuations(): readonly MatchEvent<Position, Move>[] {
    return this.#fork().map(({ event }) => event);
  }

  /**
   * Plays a move, or its text, and throws if it is illegal. It takes the place of what was undone,
   * which is forgotten unless it holds notes or side lines: then that becomes a side line.
   */
  play(move: Move | string): Match<Position, Move> {
    return this.#act(readAction(this.game, this.position, move));
  }

  /** Goes on with this move and keeps what was undone: a move that is new starts a side line. */
  branch(move: Move | string): Match<Position, Move> {
    const event = stepFrom(this.#state, this.#now, readAction(this.game, this.position, move), 0);
    const fork = this.#fork();
    const known = fork.findIndex((branch) => branch.event.text === event.text);
    return known >= 0
      ? this.#take(fork, known)
      : this.#take([...fork, { event, next: [] }], fork.length);
  }

  /** From a side line, the end of the main line. Otherwise this very match. */
  mainLine(): Match<Position, Move> {
    const { root, path } = this.#state;
    if (path.every((choice) => choice === 0)) return this;
    return this.#with({ path: lineThrough(root, []).map(() => 0), thinking: 0 });
  }

  /** Sets the `note`, or the one that it had after `at` events. An empty text removes it. */
  withNote(text: string, at = this.events.length): Match<Position, Move> {
    if (typeof text !== 'string') throw new GridwiseError('bad-note', 'a note must be text');
    if (!isIntegerIn(at, 0, this.events.length))
      throw new GridwiseError('bad-note', `a note goes after 0 to ${this.events.length} events`);
    const note = text || undefined;
    const { root, path } = this.#state;
    if (at === 0) return this.#with({ note });
    const [before, choice] = [path.slice(0, at - 1), path[at - 1]];
    const fork = forksOn(root, before)[before.length];
    const noted = { ...fork[choice], event: { ...fork[choice].event, note } };
    return this.#with({ root: withFork(root, before, fork.with(choice, noted)) });
  }

  /** Goes back one event, and forgets it with all that follows it, notes and side lines too. */
  prune(): Match<Position, Move> {
    const { root, path } = this.#state;
    if (path.length === 0) return this;
    const before = path.slice(0, -1);
    const fork = forksOn(root, before)[before.length].toSpliced(path[before.length], 1);
    return this.#with({ root: withFork(root, before, fork), path: before, thinking: 0 });
  }

  /** Gives the game up for that seat, which is the mover by default. The rules say if others play on. */
  resign(seat?: number): Match<Position, Move> {
    return this.forfeit('resignation', seat);
  }

  /** As `resign`, for either reason. Where only a last pass was left to make, time makes it. */
  forfeit(reason: Forfeit, seat?: number): Match<Position, Move> {
    const isMover = (seat ?? this.#mover) === this.#mover;
    const move =
      reason === 'time' && isMover ? this.game.overtime?.lapse?.(this.position) : undefined;
    return move === undefined
      ? this.#act({ forfeit: reason, seat: seat ?? this.#mover })
      : this.play(move);
  }

  /** Runs the mover's clock. If that uses up the overtime too, the mover forfeits on time. */
  spend(seconds: number): Match<Position, Move> {
    if (!Number.isFinite(seconds) || seconds < 0)
      throw new GridwiseError('bad-clock', 'the time spent must be 0 or more seconds');
    const allowed = this.secondsToTimeout;
    if (allowed === undefined) return this;
    const thinking = roundSeconds(this.#state.thinking + Math.min(seconds, allowed));
    const later = this.#with({ thinking });
    return seconds > allowed ? later.forfeit('time') : later;
  }

  /** Takes back that many events, or as many as there are. The clocks go back with them. */
  undo(plies = 1): Match<Position, Move> {
    return this.redo(-plies);
  }

  /** Plays that many undone events again, or as many as there are. */
  redo(plies = 1): Match<Position, Move> {
    const { path } = this.#state;
    const played = this.#line.slice(0, Math.max(0, path.length + plies));
    if (played.length === path.length) return this;
    return this.#with({ path: played.map((_, step) => path.at(step) ?? 0), thinking: 0 });
  }

  /** Goes back to before the last turn that `isStop` accepts, such as a person's, if there is one. */
  undoTo(isStop: (turn: Turn<Position, Move>) => boolean): Match<Position, Move> | undefined {
    const index = this.events.findLastIndex((event) => isTurn(event) && isStop(event));
    return index < 0 ? undefined : this.undo(this.events.length - index);
  }

  /** Redoes a turn, if one was undone, and then those before the next that `isStop` accepts. */
  redoTo(isStop: (turn: Turn<Position, Move>) => boolean): Match<Position, Move> | undefined {
    const ahead = this.#line.slice(this.events.length);
    const index = ahead.findIndex((event, place) => place > 0 && isTurn(event) && isStop(event));
    return ahead.length === 0 ? undefined : this.redo(index < 0 ? ahead.length : index);
  }

  /** The position and the history without what that seat may not know. */
  view(seat: number): { position: Position; history: readonly Turn<Position, Move>[] } {
    const { game } = this;
    const history = this.history.map((turn) => {
      const move = turn.seat === seat || !game.viewMove ? turn.move : game.viewMove(turn.move);
      const position = game.view(turn.position, seat);
      const text = game.notation.formatMove(move, position);
      return Object.freeze({ ...turn, position, move, text });
    });
    return { position: game.view(this.position, seat), history };
  }

  /**
   * The game so far as that seat saw it, as a match that is safe to save and send to them. An
   * onlooker is seat -1, and `all` hides nothing. Notes, side lines and undone moves are left out,
   * since they may tell.
   */
  seenBy(seat: number | 'all'): Match<Position, Move> {
    return Match.restore(this.game, this.saveFor(seat));
  }

  /** `seenBy` as a saved game. It replays nothing, so it is quick enough to send after every move. */
  saveFor(seat: number | 'all'): SavedGame {
    return writeSaveFor(this.#state, this, seat);
  }

  /** The saved game. Unless it is from `seenBy`, it holds every secret: do not show it to a player. */
  toJSON(): SavedGame {
    return writeSave(this.#state, this.mainLine());
  }

  get #mover(): number {
    return this.game.turn(this.position);
  }

  #act(action: Action<Move>): Match<Position, Move> {
    const event = stepFrom(this.#state, this.#now, action, this.#state.thinking);
    const kept = this.#fork().filter((branch, choice) => choice > 0 || isAnnotated(branch));
    const twin = kept.find((branch) => branch.event.text === event.text);
    // What follows a twin was timed from its own clock, so under a clock it can only be a side line.
    const next = twin && !this.clock ? twin : { event, next: [] };
    return this.#take([next, ...kept.filter((branch) => branch !== next)], 0);
  }

  #with(changes: Partial<MatchState<Position, Move>>): Match<Position, Move> {
    return new Match({ ...this.#state, ...changes });
  }

  #fork(): Fork<Step<Position, Move>> {
    const { root, path } = this.#state;
    return forksOn(root, path)[path.length];
  }

  /** Puts this fork in place of the one ahead, and takes one of its branches. */
  #take(fork: Fork<Step<Position, Move>>, choice: number): Match<Position, Move> {
    const { root, path } = this.#state;
    return this.#with({ root: withFork(root, path, fork), path: [...path, choice], thinking: 0 });
  }
}

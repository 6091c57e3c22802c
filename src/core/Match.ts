import { inContext } from '../input/context.js';
import { checkOptions, checkText } from '../input/options.js';
import { checkClock, roundSeconds, SECONDS_A_MINUTE, type Clock } from './clock.js';
import { GridwiseError } from '../input/errors.js';
import { forksOn, isAnnotated, lineThrough, withFork, type Fork, type Path } from './event-tree.js';
import type { MatchEvent, Turn } from './event.js';
import type { Game, Outcome } from './game.js';
import { checkSeed } from './random.js';
import { checkSavedGame, newSave, type SavedGame } from './saved-game.js';
import { lineSeenBy, replayLines, rulesFor, savedLineOf, sideLinesOf } from './saved-lines.js';
import { isIntegerIn } from './squares.js';
import {
  firstMoment,
  forfeitText,
  outcomeAt,
  secondsLeftOf,
  stepFrom,
  type Moment,
  type Step,
  type Terms,
} from './steps.js';

export interface MatchOptions {
  /** Orders whatever is left to chance. 0 by default. */
  readonly seed?: number;
  /** The first position, in notation. The opening by default. */
  readonly from?: string;
  /** By seat: `human` (the default), a level, or a name. The match only stores them. */
  readonly players?: readonly string[];
  /** None by default. */
  readonly clock?: Clock;
}

interface State<Position, Move> extends Terms<Position, Move> {
  readonly header: Pick<SavedGame, 'game' | 'setup' | 'seed' | 'players' | 'start'>;
  /** Whether the rules are ones that a reader of version 1 saves does not know. */
  readonly hasNewRules: boolean;
  readonly first: Moment<Position>;
  readonly root: Fork<Step<Position, Move>>;
  /** To where the match stands. */
  readonly path: Path;
  /** The note on the whole game. */
  readonly note?: string;
  /** The seconds since the last event. */
  readonly thinking: number;
}

function isTurn<Position, Move>(
  event: MatchEvent<Position, Move>,
): event is MatchEvent<Position, Move> & Turn<Position, Move> {
  return 'move' in event;
}

function turnsIn<Position, Move>(
  events: readonly MatchEvent<Position, Move>[],
): readonly Turn<Position, Move>[] {
  return Object.freeze(
    events
      .filter(isTurn)
      .map(({ seat, position, move, text }) => Object.freeze({ seat, position, move, text })),
  );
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
  readonly #state: State<Position, Move>;
  /** The events so far, and then those that `redo` brings back. */
  readonly #line: readonly Step<Position, Move>[];
  readonly #now: Moment<Position>;

  private constructor(state: State<Position, Move>) {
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
    const { seed = 0, from, players = Array<string>(game.seats).fill('human'), clock } = options;
    checkSeed(seed);
    const { id, setup, notation, referee } = game;
    const first =
      from === undefined
        ? game.start(seed)
        : notation.parsePosition(checkText(from, 'bad-position', 'position'), seed);
    return Match.restore(game, {
      ...newSave(id, setup, players, notation.formatPosition(game.deal?.(first) ?? first)),
      seed,
      clock: clock === undefined ? undefined : checkClock(clock, referee?.overtime ?? 0),
    });
  }

  /** Replays a saved game, and throws a `GridwiseError` at the first move that is not legal. */
  static restore<Position, Move>(
    game: Game<Position, Move>,
    saved: SavedGame,
  ): Match<Position, Move> {
    const checked = checkSavedGame(saved);
    const { setup, seed, start, recorded, notes, thinking = 0 } = checked;
    const { past, future, isNew } = rulesFor(game, checked);
    const clock = checked.clock && checkClock(checked.clock, game.referee?.overtime ?? 0);
    const parsed = inContext('start', () => past.notation.parsePosition(start, seed));
    const first = firstMoment(
      recorded && game.referee ? game.referee.withoutBag(parsed) : parsed,
      game.seats,
    );
    return new Match({
      game: future,
      clock,
      recorded,
      header: { game: game.id, setup, seed, players: Object.freeze(checked.players), start },
      hasNewRules: isNew,
      first,
      ...replayLines({ game: past, clock, recorded }, first, checked),
      note: notes?.[0],
      thinking,
    });
  }

  get seed(): number {
    return this.#state.header.seed;
  }

  get players(): readonly string[] {
    return this.#state.header.players;
  }

  get outcome(): Outcome | undefined {
    return outcomeAt(this.game, this.#now);
  }

  /** Whether this tells of a game with no bag to draw from, as a GCG file or a seat's view does. */
  get isRecorded(): boolean {
    return this.#state.recorded ?? false;
  }

  get clock(): Required<Clock> | undefined {
    return this.#state.clock;
  }

  /** By seat, if there is a clock. Below 0 is overtime. */
  get secondsLeft(): readonly number[] | undefined {
    const { used } = this.#now;
    const mover = this.game.turn(this.position);
    return (
      this.clock && secondsLeftOf(this.clock, used.with(mover, used[mover] + this.#state.thinking))
    );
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
    const event = stepFrom(this.#state, this.#now, move, this.#state.thinking);
    const kept = this.#fork().filter((branch, choice) => choice > 0 || isAnnotated(branch));
    const twin = kept.find((branch) => branch.event.text === event.text);
    // What follows a twin was timed from its own clock, so under a clock it can only be a side line.
    const next = twin && !this.clock ? twin : { event, next: [] };
    return this.#take([next, ...kept.filter((branch) => branch !== next)], 0);
  }

  /** Goes on with this move and keeps what was undone: a move that is new starts a side line. */
  branch(move: Move | string): Match<Position, Move> {
    const event = stepFrom(this.#state, this.#now, move, 0);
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

  /** Ends the game as lost by that seat, which is the mover by default. */
  resign(seat?: number): Match<Position, Move> {
    const mover = this.game.turn(this.position);
    return this.play(forfeitText('resignation', seat ?? mover, mover));
  }

  /** Runs the mover's clock. If that uses up the overtime too, the game ends as lost on time. */
  spend(seconds: number): Match<Position, Move> {
    if (!Number.isFinite(seconds) || seconds < 0)
      throw new GridwiseError('bad-clock', 'the time spent must be 0 or more seconds');
    const { clock, secondsLeft } = this;
    if (!clock || !secondsLeft || this.outcome) return this;
    const mover = this.game.turn(this.position);
    const allowed = Math.max(0, secondsLeft[mover] + clock.overtime * SECONDS_A_MINUTE);
    const thinking = roundSeconds(this.#state.thinking + Math.min(seconds, allowed));
    const later = this.#with({ thinking });
    return seconds > allowed ? later.play(forfeitText('time', mover, mover)) : later;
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
    const history = this.history.map(({ seat: mover, position: whole, move: made }) => {
      const move = mover === seat || !game.viewMove ? made : game.viewMove(made);
      const position = game.view(whole, seat);
      return Object.freeze({
        seat: mover,
        position,
        move,
        text: game.notation.formatMove(move, position),
      });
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
    const { game, clock, events } = this;
    const { header, first, thinking } = this.#state;
    return {
      ...newSave(game.id, header.setup, header.players, header.start),
      ...(seat === 'all' && !game.referee && { seed: header.seed }),
      ...lineSeenBy(game, first.position, events, seat),
      finished: this.outcome !== undefined,
      ...(clock && { clock, thinking }),
    };
  }

  /** The saved game. Unless it is from `seenBy`, it holds every secret: do not show it to a player. */
  toJSON(): SavedGame {
    const { header, hasNewRules, root, path, note, clock, recorded, thinking } = this.#state;
    const main = this.mainLine();
    const played = main.events.length;
    const { moves, seconds, notes } = savedLineOf(main.#line);
    const additions = {
      ...(recorded && { recorded }),
      ...(clock && { clock }),
      ...(seconds && { seconds }),
      ...(thinking > 0 && { thinking }),
      ...((note ?? notes) && { notes: { ...(note && { 0: note }), ...notes } }),
      ...sideLinesOf(root, path),
    };
    const isNew =
      hasNewRules || Object.keys(additions).length > 0 || main.#line.some(({ forfeit }) => forfeit);
    return {
      format: 'gridwise-game',
      version: isNew ? 2 : 1,
      ...header,
      moves: moves.slice(0, played),
      undone: moves.slice(played),
      finished: main.outcome !== undefined,
      ...additions,
    };
  }

  #with(changes: Partial<State<Position, Move>>): Match<Position, Move> {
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

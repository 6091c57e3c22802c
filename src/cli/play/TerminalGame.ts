import untildify from 'untildify';
import {
  chooseMove,
  GridwiseError,
  isLevel,
  type Match,
  type MatchEvent,
  type Turn,
} from '../../index.js';
import { printable } from '../../input/text.js';
import { formatClock, tellForfeit } from '../../internal.js';
import { isSameFile } from '../../node/io/real-path.js';
import { writeWhole } from '../../node/io/write.js';
import { colors, messageOf, note, outputTaken, print, reportFailure, table } from '../output.js';
import { Stopwatch } from './clock.js';
import type { Input } from './input.js';
import type { Presenter } from './presenter.js';
import { confirmOverwrite, lockSave } from './saves.js';

const COMMANDS = [
  ['hint', 'suggest a move'],
  ['moves', 'list the legal moves'],
  ['undo', 'take back your last move'],
  ['redo', 'play it again'],
  ['note TEXT', 'write a note on the last move'],
  ['resign', 'give the game up'],
  ['save [FILE]', 'save a copy; the game itself is saved after every move'],
  ['rules', 'explain the game'],
  ['help', 'show this list'],
  ['quit', 'stop; you can resume later'],
];

/** The screen and its scrollback. */
const CLEAR_SCREEN = '\x1b[H\x1b[2J\x1b[3J';

function shellWord(path: string): string {
  return /^[\w./:\\-]+$/.test(path) ? path : `"${printable(path)}"`;
}

/** One sitting of any game in the terminal. */
export class TerminalGame<Position, Move> {
  readonly #presenter: Presenter<Position, Move>;
  readonly #input: Input;
  readonly #savePath: string;
  readonly #stopwatch = new Stopwatch();
  #match: Match<Position, Move>;
  #isSaved = false;
  #saveFault: string | undefined;
  #lastViewer: number | undefined;

  constructor(
    presenter: Presenter<Position, Move>,
    match: Match<Position, Move>,
    savePath: string,
    input: Input,
  ) {
    this.#presenter = presenter;
    this.#match = match;
    this.#savePath = savePath;
    this.#input = input;
  }

  /** Saves now, and throws if that fails. */
  save(path = this.#savePath): void {
    const exported =
      path === this.#savePath ? undefined : this.#presenter.exportAs?.(path, this.#match);
    writeWhole(path, exported ?? `${JSON.stringify(this.#match, null, 2)}\n`);
    this.#isSaved ||= path === this.#savePath;
  }

  async run(): Promise<void> {
    const { game, engine, moveHelp } = this.#presenter;
    if (this.#humanSeats().length > 0) print(`${moveHelp} Type help for more.`, '');
    while (!this.#match.outcome) {
      await outputTaken();
      const { position, players, seed } = this.#match;
      const player = players[game.turn(position)];
      this.#stopwatch.lap();
      if (isLevel(player)) {
        const move = chooseMove(game, engine, position, { level: player, seed });
        if (this.#runClock()) this.#play(move);
      } else if (this.#presenter.isForced(position)) this.#play(game.moves(position)[0]);
      else if (!(await this.#askHuman())) break;
    }
    const path = shellWord(this.#savePath);
    if (this.#match.outcome) {
      this.#draw(game.turn(this.#match.position));
      await this.#offerCopies();
    }
    if (!this.#isSaved) {
      if (this.#saveFault) reportFailure(`the game ends here unsaved: ${this.#saveFault}`);
      return;
    }
    if (this.#match.outcome) print(`To see how you played: gridwise review ${path}`);
    else print(`Saved. To go on: gridwise play --resume ${path}`);
  }

  /** A finished game can still be saved elsewhere, or in another format. */
  async #offerCopies(): Promise<void> {
    if (
      !this.#presenter.exportAs ||
      this.#humanSeats().length === 0 ||
      this.#match.outcome?.reason === 'time'
    )
      return;
    for (;;) {
      const line = await this.#input.read(
        'Type save FILE.gcg to export the game, or Enter to leave> ',
      );
      const argument = /^\s*save\s+(.+)/i.exec(line ?? '')?.[1];
      // A script's moves may run on past the end of the game, with a save after them.
      if (
        line === undefined ||
        (!argument && this.#input.isTerminal) ||
        /^\s*(quit|exit)\s*$/i.test(line)
      )
        return;
      if (argument) await this.#refusing(() => this.#saveCopy(argument.trim()));
    }
  }

  /** Bad input gets its reason and another try. */
  async #refusing(act: () => Promise<void>): Promise<void> {
    try {
      await act();
    } catch (error) {
      if (!(error instanceof GridwiseError)) throw error;
      print(`${colors.red('Refused:')} ${messageOf(error)}.`);
    }
  }

  #humanSeats(): number[] {
    return this.#match.players.flatMap((player, seat) => (isLevel(player) ? [] : seat));
  }

  #name(seat: number): string {
    const player = this.#match.players[seat];
    return this.#presenter.seatName(seat) + (player === 'human' ? '' : ` (${printable(player)})`);
  }

  #draw(viewer: number): void {
    const { players, secondsLeft } = this.#match;
    const names = players.map((_, seat) => this.#name(seat));
    const clocks = secondsLeft?.map((left, seat) => `${names[seat]} ${formatClock(left)}`);
    print(
      '',
      ...(clocks ? [`Clocks: ${clocks.join(', ')}`] : []),
      ...this.#presenter.draw(this.#match, viewer, names),
    );
  }

  #announce(event: MatchEvent<Position, Move>): void {
    const { forfeit, seat } = event;
    const names = this.#match.players.map((_, each) => this.#name(each));
    print(forfeit ? tellForfeit(forfeit, names[seat]) : this.#presenter.announce(event, names));
  }

  #advance(match: Match<Position, Move>): void {
    this.#update(match);
    this.#announce(match.events[match.events.length - 1]);
  }

  #play(move: Move): void {
    this.#advance(this.#match.play(move));
  }

  /** Charges the mover for the time since the last reading, and says whether they have any left. */
  #runClock(): boolean {
    const later = this.#match.spend(this.#stopwatch.lap());
    const hasLapsed = later.events.length > this.#match.events.length;
    if (hasLapsed) this.#advance(later);
    else if (later.clock) this.#update(later);
    return !hasLapsed;
  }

  /** A failed save is reported once, and the game goes on: `save FILE` can still keep it. */
  #update(match: Match<Position, Move>): void {
    this.#match = match;
    this.#isSaved = false;
    try {
      this.save();
    } catch (error) {
      if (messageOf(error) !== this.#saveFault) note(`the game is not saved: ${messageOf(error)}`);
      this.#saveFault = messageOf(error);
    }
  }

  /** Where people share a screen, wipes it and the prompt's history, and waits before another's secrets are shown. */
  async #handOver(seat: number): Promise<boolean> {
    const isShared =
      this.#presenter.hasSecrets && this.#input.isTerminal && this.#humanSeats().length > 1;
    if (!isShared || this.#lastViewer === seat) return true;
    if (this.#lastViewer !== undefined) {
      this.#input.forget();
      process.stdout.write(CLEAR_SCREEN);
      const { events } = this.#match;
      for (const event of events.slice(events.findLastIndex((each) => each.seat === seat) + 1))
        this.#announce(event);
    }
    this.#lastViewer = seat;
    const answer = await this.#input.read(
      `${this.#name(seat)}, press Enter when only you are looking. `,
    );
    return answer !== undefined && answer.trim().toLowerCase() !== 'quit';
  }

  /** Reads lines until the position changes. Returns `false` if the player leaves. */
  async #askHuman(): Promise<boolean> {
    const { game, position, events } = this.#match;
    const seat = game.turn(position);
    if (!(await this.#handOver(seat))) return false;
    this.#draw(seat);
    this.#stopwatch.lap();
    while (this.#match.events.length === events.length) {
      const left = this.#match.secondsLeft?.[seat];
      const prompt = `${this.#name(seat)}${left === undefined ? '' : ` ${formatClock(left)}`}> `;
      const line = (await this.#input.read(prompt, this.#match.secondsToTimeout))?.trim();
      if (!this.#runClock()) break;
      if (line === undefined || /^(quit|exit)$/i.test(line)) return false;
      if (line) await this.#refusing(() => this.#obey(line, game.view(position, seat)));
    }
    return true;
  }

  async #obey(line: string, view: Position): Promise<void> {
    const presenter = this.#presenter;
    const [word] = line.split(/\s/, 1);
    const name = word.toLowerCase();
    const argument = line.slice(word.length).trim();
    const extra = Object.hasOwn(presenter.commands, name) ? presenter.commands[name] : undefined;
    if (name === 'hint') print(...(await presenter.hint(view)));
    else if (name === 'moves') print(...presenter.listMoves(view));
    else if (name === 'rules') print(...presenter.rules);
    else if (name === 'help' || name === '?') this.#help();
    else if (name === 'undo') this.#undo();
    else if (name === 'redo') this.#redo();
    else if (name === 'note') this.#note(argument);
    else if (line.toLowerCase() === 'resign') this.#advance(this.#match.resign());
    else if (name === 'save') await this.#saveCopy(argument);
    else if (extra?.run) print(...extra.run(argument, view));
    else this.#play(presenter.readMove(line, view));
  }

  #help(): void {
    const { moveHelp, commands } = this.#presenter;
    const extras = Object.values(commands).map(({ usage, description }) => [usage, description]);
    print(moveHelp, ...table([...extras, ...COMMANDS], 'll').map((row) => `  ${row}`));
  }

  readonly #isChoice = ({ seat, position }: Turn<Position, Move>): boolean =>
    this.#humanSeats().includes(seat) && !this.#presenter.isForced(position);

  /** Goes back to the last turn on which a person had a choice. */
  #undo(): void {
    const back = this.#match.undoTo(this.#isChoice);
    if (!back) throw new GridwiseError('nothing-to-undo', 'there is no move to take back');
    this.#update(back);
    print('Taken back.');
  }

  #redo(): void {
    const on = this.#match.redoTo(this.#isChoice);
    if (!on) throw new GridwiseError('nothing-to-redo', 'there is no move to redo');
    this.#update(on);
    print('Played again.');
  }

  #note(text: string): void {
    if (!text) throw new GridwiseError('bad-note', 'write the note after the word note');
    const { note: earlier } = this.#match;
    this.#update(this.#match.withNote(earlier ? `${earlier}\n${text}` : text));
    print('Noted.');
  }

  async #saveCopy(typed: string): Promise<void> {
    const path = untildify(typed.replace(/^(["'])(.*)\1$/, '$2')) || this.#savePath;
    if (path === '-') throw new GridwiseError('bad-path', 'name a file to save to');
    if (isSameFile(path, this.#savePath)) this.save();
    else {
      const unlock = await lockSave(path);
      await confirmOverwrite(path, this.#input)
        .then(() => this.save(path))
        .finally(unlock);
    }
    print(`Saved to ${printable(path)}.`);
  }
}

import { GridwiseError } from '../../../../input/errors.js';
import type { MatchEvent } from '../../../../core/event.js';
import { FORFEIT_TEXTS } from '../../../../core/steps.js';
import { inContext } from '../../../../input/context.js';
import { quote } from '../../../../input/text.js';
import { bracketed, formatTiles } from '../../board/letters.js';
import type { WordGame } from '../../game.js';
import { formatMove, parseMove } from '../../notation/move-text.js';
import type { WordEvent } from '../../record/events.js';
import { recordEvent } from '../../record/recorded.js';
import type { Alphabet } from '../../rules/Alphabet.js';
import { buildPosition } from '../../rules/build-position.js';
import { isLastCall } from '../../rules/challenges.js';
import { goesOutByTransfer, seatThatIsOut } from '../../rules/endings.js';
import type { WordMove, WordPosition } from '../../rules/position.js';
import { faceValue, tablesOf } from '../../rules/ruleset.js';
import { LOST_CHALLENGE_MARK, type Departure } from './description.js';
import { descriptionIn } from './rules.js';
import { badGcg, type EventLine, type GcgLines, type PragmaLine } from './syntax.js';
import type { GcgEvent, Pragma, Warning } from './types.js';

const TURN_KINDS: readonly GcgEvent['kind'][] = ['play', 'exchange', 'pass'];

/** What the record refuses in its own terms, and is here a fault of the file. */
const IMPOSSIBLE = ['game-over', 'not-on-rack', 'no-challenge'];

/** Turns the lines of a GCG file into the events of a record. It knows no rules of play. */
export class Transcriber {
  position: WordPosition;
  readonly entered: MatchEvent<WordPosition, WordMove>[] = [];
  /** The note above the first event. */
  note: string | undefined;
  readonly pragmas: Pragma[];
  /** The lines as we would write them, with what they left out worked out. */
  readonly events: GcgEvent[] = [];
  /** For each turn, its line. */
  readonly turnLines: number[] = [];
  readonly warnings: Warning[] = [];
  readonly #game: WordGame;
  readonly #alphabet: Alphabet;
  readonly #lines: GcgLines;
  readonly #bracketsAlways: boolean;
  /** By seat, what the totals would be had the last one been added up right. */
  readonly #rightTotals: number[];
  #hasAddedUp = false;
  #line = 1;

  /** With `bracketsAlways`, a bare `RR` is two tiles. Otherwise it is one, where the set has it. */
  constructor(game: WordGame, lines: GcgLines, bracketsAlways: boolean) {
    const { ruleset } = game;
    this.#game = game;
    this.#alphabet = tablesOf(ruleset).alphabet;
    this.#lines = lines;
    this.#bracketsAlways = bracketsAlways;
    this.#rightTotals = lines.players.map(() => 0);
    this.position = buildPosition(ruleset, { racks: lines.players.map(() => []) });
    const { left = [], line: describedAt } = descriptionIn(lines);
    const takeDepartures = (): void =>
      inContext(describedAt, () =>
        this.#depart(left.filter(({ after }) => after === this.events.length)),
      );
    this.pragmas = this.#takePragmas(lines.pragmas);
    takeDepartures();
    const opener = lines.events.at(0)?.seats[0] ?? this.position.turn;
    if (opener !== this.position.turn) this.#enter({ action: { kind: 'opener', seat: opener } });
    for (const line of lines.events) {
      this.#line = line.line;
      const event = inContext(line.line, () => this.#takeEvent(line));
      this.events.push({ ...event, pragmas: this.#takePragmas(line.pragmas) });
      takeDepartures();
    }
  }

  #depart(departures: readonly Departure[]): void {
    for (const { player, reason, note } of departures) {
      const action = { kind: 'forfeit', seat: player - 1, reason } as const;
      const entry = recordEvent(this.#game, this.position, { action });
      this.entered.push({ ...entry, text: `${FORFEIT_TEXTS[reason]} ${player}`, note });
      this.position = entry.after;
    }
  }

  #enter(event: WordEvent): void {
    try {
      const entry = recordEvent(this.#game, this.position, event);
      entry.warnings?.forEach((message) => this.#warn(message));
      this.entered.push(entry);
      this.position = entry.after;
    } catch (error) {
      const isImpossible = error instanceof GridwiseError && IMPOSSIBLE.includes(error.code);
      throw isImpossible ? badGcg(error.message) : error;
    }
  }

  #warn(message: string): void {
    const [line, last] = [this.#line, this.warnings.at(-1)];
    if (last?.line !== line || last.message !== message) this.warnings.push({ line, message });
  }

  #nickname(seat: number): string {
    return quote(this.#lines.players[seat].nickname);
  }

  #readRack(text: string): string[] {
    return text === 'UNKNOWN' ? [] : this.#alphabet.readRack(text, this.#bracketsAlways);
  }

  /** A tile of several letters gets its brackets, so that what we write has one reading. */
  #rewritten(rack: string): string {
    const tiles = this.#readRack(rack);
    return tiles.some((tile) => bracketed(tile) !== tile) || rack.includes('[')
      ? formatTiles(tiles)
      : rack;
  }

  #takePragmas(pragmas: readonly PragmaLine[]): Pragma[] {
    const notes = pragmas.filter(
      ({ name, text }) => name === 'note' && text !== LOST_CHALLENGE_MARK,
    );
    if (notes.length > 0) {
      const note = notes.map(({ text }) => text).join('\n');
      const last = this.entered.pop();
      if (last) this.entered.push({ ...last, note });
      else this.note = note;
    }
    return pragmas.map(({ name, text, line }) => {
      this.#line = line;
      const seat = this.#seatOfRack(name, text);
      if (seat === undefined) return { name, text };
      return inContext(line, () => {
        this.#enter({ action: { kind: 'rack', seat, tiles: this.#readRack(text) } });
        return { name, text: this.#rewritten(text) };
      });
    });
  }

  /** `#incomplete` is also found in finished games, and with free text after it. */
  #seatOfRack(name: string, text: string): number | undefined {
    const { turn, ending, racks } = this.position;
    if (/^rack[1-4]$/.test(name))
      return Number(name.at(-1)) <= racks.length ? Number(name.at(-1)) - 1 : undefined;
    const mayBeRack = name === 'incomplete' && !ending && text === text.toUpperCase();
    const tiles = mayBeRack ? this.#alphabet.split(text) : [];
    return tiles.length > 0 && tiles.every((tile) => this.#alphabet.has(tile)) ? turn : undefined;
  }

  /** Of the players with the line's nickname, the one whom the game points to. */
  #seatOf({ kind, seats, score, total }: EventLine): number {
    const { position } = this;
    const isNew = (seat: number): boolean =>
      !this.events.some((event) => event.kind === kind && event.seat === seat);
    const addsUp = (seat: number): boolean => position.scores[seat] + (score ?? 0) === total;
    let likely: (number | undefined)[];
    if (TURN_KINDS.includes(kind)) likely = [position.turn];
    else if (kind === 'withdrawal' || kind === 'challenge-bonus')
      likely = [position.lastPlay?.seat];
    else if (kind === 'rack-points')
      likely = [seatThatIsOut(this.#game.ruleset, position), ...seats.filter(addsUp)];
    else likely = [...seats.filter(isNew).filter(addsUp), ...seats.filter(isNew)];
    return likely.find((seat) => seat !== undefined && seats.includes(seat)) ?? seats[0];
  }

  #takeEvent(line: EventLine): Omit<GcgEvent, 'pragmas'> {
    const { kind, total, trailer } = line;
    const seat = this.#seatOf(line);
    const rack = this.#rewritten(line.rack);
    const before = this.position;
    const { action, text } = this.#actionOf(line, seat);
    const withdrawn = kind === 'withdrawal' ? 0 - (before.lastPlay?.score ?? 0) : undefined;
    // Some programs write a withdrawal as 0, and let only the total drop.
    const score = withdrawn !== undefined && !line.score ? withdrawn : line.score;
    if (withdrawn !== undefined && score !== withdrawn)
      this.#warn(`the withdrawn play scored ${-withdrawn}, not ${-(score ?? 0)}`);
    this.#enter({ action, points: withdrawn ?? score, total });

    const previous = before.scores[seat];
    const now = this.position.scores[seat];
    const change = withdrawn ?? score ?? now - previous;
    if (total === undefined && !this.#hasAddedUp) {
      this.#warn(
        'this line has no total, so it is worked out, as is any later one that is missing',
      );
      this.#hasAddedUp = true;
    }
    // One wrong total gets one warning, whether or not the totals after it carry it on.
    const isRight = now === previous + change || now === this.#rightTotals[seat] + change;
    if (!isRight) this.#warn(`the total is ${previous + change}, not the recorded ${now}`);
    this.#rightTotals[seat] = isRight ? now : previous + change;
    return { kind, seat, rack, action: text, score: score ?? change, total: now, trailer };
  }

  /** The line's event, and its text as we write it. */
  #actionOf(line: EventLine, seat: number): Pick<WordEvent, 'action'> & { text: string } {
    const { kind, action: text } = line;
    if (kind === 'time-penalty') return { action: { kind, seat }, text };
    if (kind === 'withdrawal' || kind === 'challenge-bonus') {
      if (this.position.lastPlay?.seat === seat)
        return { action: { kind: 'challenge', won: kind === 'withdrawal' }, text };
      throw badGcg(
        `a ${kind.replace('-', ' ')} must follow a play by the same player, and the last turn was no play by ${this.#nickname(seat)}`,
      );
    }
    if (kind !== 'rack-points' && kind !== 'rack-penalty') return this.#turnOf(line, seat);
    const { ruleset, seats } = this.#game;
    const tiles = this.#readRack(text.slice(1, -1));
    const isTransfer =
      this.#lines.events.some((event) => event.kind === 'rack-penalty') ||
      (goesOutByTransfer(ruleset, seats) && line.score !== 2 * faceValue(ruleset, tiles));
    return {
      action: { kind: kind === 'rack-points' && isTransfer ? 'rack-transfer' : kind, seat, tiles },
      text: `(${this.#rewritten(text.slice(1, -1))})`,
    };
  }

  #turnOf(line: EventLine, seat: number): Pick<WordEvent, 'action'> & { text: string } {
    const { position } = this;
    const { board, turn, ending, lastPlay } = position;
    // A failed challenge of the last play is written as a pass, though no turn is left to lose.
    if (isLastCall(position) && line.kind === 'pass')
      return { action: { kind: 'pass' }, text: '-' };
    if (ending === 'out') throw badGcg('the game is already over');
    if (seat !== turn)
      throw badGcg(`it is the turn of ${this.#nickname(turn)}, not of ${this.#nickname(seat)}`);
    const move = parseMove(this.#alphabet, board, line.action, this.#bracketsAlways);
    this.#enter({ action: { kind: 'rack', seat, tiles: this.#readRack(line.rack) } });
    this.turnLines.push(line.line);
    const isLost =
      move.kind === 'pass' &&
      lastPlay &&
      this.#game.challenge === 'double' &&
      line.pragmas.some(({ text }) => text === LOST_CHALLENGE_MARK);
    return {
      action: isLost ? { kind: 'challenge', won: false } : move,
      text: formatMove(this.#alphabet, board, move, true),
    };
  }
}

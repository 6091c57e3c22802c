import { quote } from '../../../../input/text.js';
import { parseTypedMove } from '../../notation/typed-move.js';
import { afterLastCall, closingEvents } from '../../record/closing.js';
import type { WordEvent } from '../../record/events.js';
import { rulesOf, type WordMatch } from '../../record/parts.js';
import { asMove } from '../../record/recorded.js';
import { isLastCall, type WordRules } from '../../rules/challenges.js';
import {
  countsBeyond,
  takeFrom,
  tilesHeld,
  tilesOfCounts,
  type WordMove,
} from '../../rules/position.js';
import { readTypedRack } from '../boards.js';
import { badSheet, type Entry } from './syntax.js';

/** Turns the entries of a score sheet into the events of a record. It knows no rules of play. */
export class Scribe {
  match: WordMatch;
  /** Its reader takes these away, line by line. */
  readonly warnings: string[] = [];
  readonly #rules: WordRules;
  #hasCountedRacks = false;

  constructor(match: WordMatch) {
    this.match = match;
    this.#rules = rulesOf(match);
  }

  enter(entry: Entry): void {
    const { points, total } = entry;
    switch (entry.kind) {
      case 'rack':
        this.#nameRack(entry.rack, this.#seatOf(entry.player));
        return;
      case 'turn':
        this.#nameRack(entry.rack, this.match.position.turn);
        this.#record({ action: this.#moveOf(entry.move), points, total });
        return;
      case 'challenge':
        if (!entry.won && points && this.#rules.challenge === 'double')
          throw badSheet(
            'under the double rule a wrong challenge costs a turn and gives no points; choose another challenge rule',
          );
        this.#nameRack(entry.rack, this.match.position.turn);
        this.#record({
          action: { kind: 'challenge', won: entry.won },
          ...(!entry.won && { points, total }),
        });
        return;
      case 'resign':
        this.match = this.match.resign(this.#seatOf(entry.player));
        return;
      case 'overtime':
        this.close();
        if (!this.match.outcome) throw badSheet('overtime is charged once the game is over');
        this.#record({
          action: { kind: 'time-penalty', seat: this.#seatOf(entry.player) },
          points,
        });
        return;
      case 'out':
        if (this.#hasCountedRacks) throw badSheet('the tiles left have been counted already');
        this.close(points);
        if (!this.match.outcome) throw badSheet('by the turns above, the game is not over');
    }
  }

  /** Counts the tiles left, if the game is over and they have not been counted. */
  close(points?: number): void {
    this.match = afterLastCall(this.match);
    const { ending, hidden, pool } = this.match.position;
    if (!ending || this.#hasCountedRacks) return;
    this.#hasCountedRacks = true;
    const needsRacks =
      this.match.position.loser === undefined &&
      (ending === 'out' || this.#rules.ruleset.rackPenalty);
    if (needsRacks && hidden.some((count) => count > 0 && count < pool.length))
      this.warnings.push(
        'to count the tiles left, name each rack on a line such as rack 1 AEINRST',
      );
    else for (const event of closingEvents(this.match, points)) this.#play(event);
  }

  #seatOf(player: string | undefined): number {
    const { players, position } = this.match;
    if (player === undefined) return position.turn;
    const seats = players.flatMap((name, seat) =>
      player === String(seat + 1) || player.toLowerCase() === name.trim().toLowerCase() ? seat : [],
    );
    if (seats.length === 1) return seats[0];
    throw badSheet(
      `${quote(player)} names no one player; write a number from 1 to ${players.length}`,
    );
  }

  #nameRack(text: string, seat: number): void {
    const { position } = this.match;
    const tiles = readTypedRack(this.#rules.ruleset, text);
    if (tiles.length === 0) return;
    const { missing } = takeFrom(tiles, position.racks[seat]);
    if (missing.length > tilesHeld(position, seat) - tiles.length && missing.length > 0)
      this.warnings.push(`the rack lacks ${missing.join(', ')}, kept from the turn before`);
    this.#record({ action: { kind: 'rack', seat, tiles } });
  }

  /** Where the rack is not known, it may hold any tile that is not on the board. */
  #moveOf(text: string): WordMove {
    const { ruleset } = this.#rules;
    const { position } = this.match;
    const { racks, hidden, board, turn } = position;
    const rack =
      hidden[turn] > 0 ? tilesOfCounts(ruleset, countsBeyond(ruleset, board)) : racks[turn];
    const move = parseTypedMove(ruleset, { ...position, racks: racks.with(turn, rack) }, text);
    if (move.kind !== 'pass' && (position.ending === 'out' || isLastCall(position)))
      throw badSheet('by the turns above, the game is over');
    return move;
  }

  #record(event: WordEvent): void {
    const { scores } = this.match.position;
    this.#play(event);
    const { points, total } = event;
    const seat = this.match.position.scores.findIndex((score, each) => score !== scores[each]);
    if (points !== undefined && total !== undefined && seat >= 0 && scores[seat] + points !== total)
      this.warnings.push(`the total is ${scores[seat] + points}, not the recorded ${total}`);
  }

  #play(event: WordEvent): void {
    this.match = this.match.play(asMove(event));
    this.warnings.push(...(this.match.events.at(-1)?.warnings ?? []));
  }
}

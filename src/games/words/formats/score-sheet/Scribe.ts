import { quote } from '../../../../input/text.js';
import { parseTypedMove } from '../../notation/typed-move.js';
import { afterLastCall, closingEvents } from '../../record/closing.js';
import type { WordEvent } from '../../record/events.js';
import { partsOf, rulesOf, type WordMatch } from '../../record/parts.js';
import { asMove } from '../../record/recorded.js';
import { challengeBonus, isLastCall, type WordRules } from '../../rules/challenges.js';
import {
  countsBeyond,
  takeFrom,
  tilesHeld,
  tilesOfCounts,
  type WordMove,
} from '../../rules/position.js';
import { readTypedRack } from '../boards.js';
import { playerNames } from '../gcg/players.js';
import { inEnglish, type SheetNotation } from './coordinates.js';
import { badSheet, type Entry } from './syntax.js';

/** Turns the entries of a score sheet into the events of a record. It knows no rules of play. */
export class Scribe {
  match: WordMatch;
  /** Its reader takes these away, line by line. */
  readonly warnings: string[] = [];
  readonly #rules: WordRules;
  readonly #notation: SheetNotation;
  readonly #chargedForTime = new Set<number>();
  #hasCountedRacks = false;
  /** Set by an `out` line, which may have to wait for the racks. */
  #out: { readonly points?: number } | undefined;

  constructor(match: WordMatch, notation: SheetNotation) {
    this.match = match;
    this.#notation = notation;
    this.#rules = rulesOf(match);
  }

  /** @param isCountAhead Whether a later line names a rack or its count, so that counting must wait. */
  enter(entry: Entry, isCountAhead: boolean): void {
    const { points, total, named } = entry;
    const { turn } = this.match.position;
    switch (entry.kind) {
      case 'rack':
        this.#nameRack(entry.rack, named ?? this.#seatOf(entry.player));
        return;
      case 'turn':
        if (named !== undefined && named !== turn) {
          const names = playerNames(this.match.players).map(quote);
          throw badSheet(`it is the turn of ${names[turn]}, not of ${names[named]}`);
        }
        this.#nameRack(entry.rack, turn);
        this.#record({ action: this.#moveOf(entry.move), points, total });
        return;
      case 'challenge':
        if (!entry.won && points) this.#checkBonus(points);
        this.#nameRack(entry.rack, named ?? turn);
        this.#record({
          action: { kind: 'challenge', won: entry.won },
          ...(!entry.won && { points, total }),
        });
        return;
      case 'resign':
        this.match = this.match.resign(this.#seatOf(entry.player));
        return;
      case 'overtime':
        this.#end(isCountAhead, 'overtime is charged once the game is over');
        this.#chargeTime(this.#seatOf(entry.player), points);
        return;
      case 'out':
        if (this.#out) throw badSheet('the tiles left have been counted already');
        this.#out = { points };
        this.#end(isCountAhead && !this.#canCount(), 'by the turns above, the game is not over');
    }
  }

  /** At the end of the sheet: counts the tiles left, if the game is over and they have not been counted. */
  close(): void {
    this.#countRacks();
    if (this.match.position.ending && !this.#hasCountedRacks)
      this.warnings.push(
        'to count the tiles left, name each rack on a line such as rack 1 AEINRST',
      );
  }

  #end(waits: boolean, unlessOver: string): void {
    this.match = afterLastCall(this.match);
    if (!this.match.outcome) throw badSheet(unlessOver);
    if (!waits) this.#countRacks();
  }

  #canCount(): boolean {
    const { ending, hidden, pool, loser } = afterLastCall(this.match).position;
    const needsRacks = loser === undefined && (ending === 'out' || this.#rules.ruleset.rackPenalty);
    return !needsRacks || hidden.every((count) => count === 0 || count >= pool.length);
  }

  #countRacks(): void {
    this.match = afterLastCall(this.match);
    if (!this.match.position.ending || this.#hasCountedRacks || !this.#canCount()) return;
    this.#hasCountedRacks = true;
    for (const event of closingEvents(this.match, this.#out?.points)) this.#play(event);
  }

  #checkBonus(points: number): void {
    const { challenge } = this.#rules;
    if (challenge === 'double')
      throw badSheet(
        'under the double rule a wrong challenge costs a turn and gives no points; choose another challenge rule',
      );
    // Some give the bonus for each word that was challenged.
    const bonus = challengeBonus(challenge);
    if (bonus === 0 || points < 0 || points % bonus !== 0)
      this.warnings.push(
        `under the ${challenge} rule a wrong challenge gives ${bonus} points, not the recorded ${points}`,
      );
  }

  #chargeTime(seat: number, points: number | undefined): void {
    if (this.#chargedForTime.has(seat))
      this.warnings.push('this player’s overtime is on an earlier line too, and both are charged');
    this.#chargedForTime.add(seat);
    this.#record({ action: { kind: 'time-penalty', seat }, points });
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
    // The French write a + between the tiles that were kept and those that were drawn.
    const tiles = readTypedRack(this.#rules.ruleset, text.replaceAll('+', ' '));
    if (tiles.length === 0) return;
    if (/^\p{Lu}\p{Ll}+$/u.test(text) && tiles.length < tilesHeld(position, seat))
      this.warnings.push(`${quote(text)} is read as a rack, since no one player has that name`);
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
    const move = parseTypedMove(
      ruleset,
      { ...position, racks: racks.with(turn, rack) },
      inEnglish(text, this.#notation),
    );
    if (move.kind !== 'pass' && (position.ending === 'out' || isLastCall(position)))
      throw badSheet('by the turns above, the game is over');
    return move;
  }

  #record(event: WordEvent): void {
    const { scores } = this.match.position;
    this.#play(event);
    const { points, total } = event;
    const { events } = this.match;
    const [{ seat }] = partsOf(this.#rules, events[events.length - 1]);
    if (points !== undefined && total !== undefined && scores[seat] + points !== total)
      this.warnings.push(`the total is ${scores[seat] + points}, not the recorded ${total}`);
  }

  #play(event: WordEvent): void {
    this.match = this.match.play(asMove(event));
    this.warnings.push(...(this.match.events.at(-1)?.warnings ?? []));
  }
}

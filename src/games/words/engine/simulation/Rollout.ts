import { countBits, mix } from '../../../../core/bits.js';
import { prepareKernel } from '../../plays/Kernel.js';
import { UNITS_PER_POINT } from '../../plays/layout.js';
import { BLANKED, LARGEST_RACK } from '../../rules/sizes.js';
import { tilesSpent } from '../../rules/moves.js';
import { bagSize, takeFrom, type WordMove, type WordPosition } from '../../rules/position.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { estimateEndgame } from '../endgame/estimate.js';
import { ScorelessTurns } from '../endgame/ScorelessTurns.js';
import { leadOf, resultOf } from '../study.js';
import type { Work } from '../../../../core/work.js';
import { NODES_A_SEARCH, type Workbench } from '../Workbench.js';

/** Rollouts of one move. A sample's number and the seed fix its draws, whatever the move: common random numbers. */
export interface SampleTask {
  readonly kind: 'samples';
  readonly view: WordPosition;
  readonly move: WordMove;
  readonly score: number;
  readonly seed: number;
  readonly first: number;
  readonly count: number;
  /** By sample, tiles that the other player holds. The rest of their rack is drawn at random. */
  readonly deals?: readonly (readonly string[])[];
}

export interface TurnSums {
  count: number;
  score: number;
  bingos: number;
}

export function noTurns(): TurnSums[] {
  return Array.from({ length: PLIES }, () => ({ count: 0, score: 0, bingos: 0 }));
}

export interface SampleReport {
  readonly wins: Float64Array;
  readonly spreads: Float64Array;
  /** What the reply and the mover's next turn came to, in the samples that played them by equity. */
  readonly turns: readonly TurnSums[];
  /** How many ended in an endgame whose result is not proven. */
  readonly unproven: number;
  readonly nodes: number;
}

/** Turns played after the candidate before the table is asked. */
const PLIES = 2;
/**
 * Whoever empties the bag here does it by equity, where a real player looks for the play that wins. In close
 * positions that is worth from 3 to 12 points, so they are given this share of what a turn is worth.
 */
const CHOOSING_WELL = 0.3;

/** Whether the end of the game is so near that rollouts are played out to it. */
export function isLate({ rackSize }: Ruleset, view: WordPosition): boolean {
  return bagSize(view) < 2 * rackSize;
}

/** Plays a move on into the game with random draws, each side by static equity, all on integers. */
class Rollout {
  /** For the mover at the root, who is side 0. */
  win = 0;
  spread = 0;
  unproven = 0;
  readonly turns = noTurns();
  readonly #bench: Workbench;
  readonly #task: SampleTask;
  readonly #scoreless: ScorelessTurns;
  readonly #values: Int32Array;
  /** Each side's tiles before it draws, as counts by code. */
  readonly #firstRacks: Int32Array[];
  readonly #racks = [new Int32Array(BLANKED), new Int32Array(BLANKED)];
  readonly #spent: number[];
  readonly #unseen: Uint8Array;
  /**
   * Side 0 draws from the front and side 1 from the back. So the opponent gets the same tiles after
   * each candidate, however many the candidate took.
   */
  readonly #bag: Uint8Array;
  #front = 0;
  #back = 0;
  #chance = 0;
  #stall = 0;
  /** By side, what its last leave was worth. */
  readonly #leaves = new Float64Array(2);
  readonly #codes = new Uint8Array(LARGEST_RACK);
  /** The places of the last play, until it is made. Often the rollout ends first, and it never need be. */
  #lane = 0;
  #fill = 0;
  readonly #mark: number;
  /** With fewer tiles than this in the bag the table is too coarse, and play goes on. */
  readonly #leastBag: number;

  constructor(bench: Workbench, task: SampleTask) {
    const { ruleset, ranker } = bench;
    const { view, move } = task;
    const { alphabet, values } = tablesOf(ruleset);
    const spent = tilesSpent(ruleset, move);
    this.#bench = bench;
    this.#task = task;
    this.#scoreless = new ScorelessTurns(ruleset);
    this.#values = values;
    this.#leastBag = isLate(ruleset, view) ? ruleset.rackSize : 1;
    const { kept } = takeFrom(view.racks[view.turn], spent);
    this.#firstRacks = [kept, view.racks[1 - view.turn]].map((rack) => bench.countsOf(rack));
    this.#spent = spent.map((tile) => alphabet.code(tile));
    this.#unseen = Uint8Array.from(view.pool, (tile) => alphabet.code(tile)).sort();
    this.#bag = new Uint8Array(view.pool.length);
    ranker.finder.lanes.load(view.board);
    if (move.kind === 'play') ranker.finder.lanes.makePlay(move);
    this.#mark = ranker.finder.lanes.mark;
  }

  *run(index: number): Work<void> {
    const { view, move, score, seed, first, deals } = this.#task;
    const { alphabet } = tablesOf(this.#bench.ruleset);
    const bag = this.#bag;
    const scoreless = this.#scoreless;
    this.#chance = mix(mix(seed, first + index), 1);
    bag.set(this.#unseen);
    let last = bag.length - 1;
    for (const tile of deals?.[index] ?? []) this.#swap(last--, bag.indexOf(alphabet.code(tile)));
    for (; last > 0; last--) this.#swap(last, this.#below(last + 1));
    this.#front = this.#fill = 0;
    this.#back = bag.length;
    this.#racks.forEach((rack, side) => rack.set(this.#firstRacks[side]));
    this.#draw(1, view.hidden[1 - view.turn]);
    this.#codes.set(this.#spent);
    if (move.kind === 'exchange') this.#exchange(0, this.#spent.length);
    else this.#draw(0, this.#spent.length);
    const stall = scoreless.of(view);
    this.#stall =
      move.kind === 'exchange'
        ? scoreless.afterExchange(stall)
        : scoreless.afterMove(stall, move.kind === 'pass', score);
    this.spread = score;
    yield* this.#playOn();
    this.#bench.ranker.finder.lanes.unmakeTo(this.#mark);
  }

  *#playOn(): Work<void> {
    const lead = leadOf(this.#task.view);
    const { winTable, ranker, endgame } = this.#bench;
    let isSure = true;
    for (let ply = 0, side = 1; ; ply++, side = 1 - side) {
      const sign = side === 0 ? 1 : -1;
      const bag = this.#back - this.#front;
      if (bag === 0) this.#stall = this.#scoreless.withEmptyBag(this.#stall);
      if (this.#scoreless.endsGame(this.#stall)) {
        this.spread += this.#stalledGain(0);
        break;
      }
      if (
        ply >= PLIES &&
        bag >= this.#leastBag &&
        !this.#scoreless.endsAfterPasses(this.#stall, 1)
      ) {
        this.spread += (this.#leaves[0] - this.#leaves[1]) / UNITS_PER_POINT;
        const chance = winTable.chance(sign * (lead + this.spread), bag);
        this.win = side === 0 ? chance : 1 - chance;
        this.spread += sign * winTable.worthOfTurn(bag);
        return;
      }
      const ahead = sign * (lead + this.spread);
      if (this.#fill !== 0) ranker.finder.lanes.make(this.#lane, this.#fill, this.#codes, 0);
      this.#fill = 0;
      if (bag === 0) {
        endgame.limitWords(side, this.#bench.knownWords);
        const racks = [this.#racks[side], this.#racks[1 - side]] as const;
        const { gain, isProven } = yield* estimateEndgame(endgame, racks, this.#stall, 0 - ahead);
        isSure &&= isProven;
        if (gain !== undefined) {
          this.spread += sign * gain;
          break;
        }
      }
      const score = this.#takeTurn(side, bag, ahead);
      this.spread += sign * score;
      if (ply < PLIES) {
        this.turns[ply].count++;
        this.turns[ply].score += score;
        this.turns[ply].bingos += Number(countBits(this.#fill) === this.#bench.ruleset.rackSize);
      }
      if (bag > 0 && this.#front === this.#back)
        this.spread +=
          sign * Math.round(CHOOSING_WELL * winTable.worthOfTurn(this.#bench.ruleset.rackSize));
      if (
        bag === 0 &&
        this.#scoreless.canGoOut &&
        this.#racks[side].every((count) => count === 0)
      ) {
        this.spread += sign * 2 * this.#worthOf(1 - side);
        break;
      }
    }
    this.win = resultOf(lead + this.spread);
    if (!isSure) this.unproven++;
  }

  /** Makes the best move by equity for a side that is so far `ahead`, draws, and returns the score. */
  #takeTurn(side: number, bag: number, ahead: number): number {
    // Near the end by scoreless turns, whoever would win by it passes, and whoever would lose plays.
    const isNearEnd = this.#scoreless.endsAfterPasses(this.#stall, 2);
    const finalLead = isNearEnd ? ahead + this.#stalledGain(side) : 0;
    if (finalLead > 0 && this.#scoreless.endsAfterPasses(this.#stall, 1)) {
      this.#stall = this.#scoreless.afterMove(this.#stall, true, 0);
      return 0;
    }
    const { finder, equity } = this.#bench.ranker;
    const { rack, leaveWorths, list, lanes } = finder;
    const counts = this.#racks[side];
    const codes = this.#codes;
    this.#bench.rolloutNodes += NODES_A_SEARCH;
    rack.loadCounts(counts);
    equity.rate(rack, leaveWorths, bag, bag === 0 ? this.#worthOf(1 - side) : 0, 2);
    const keep = equity.bestExchange(rack, leaveWorths, bag);
    finder.findBest(1, finalLead < 0 ? -Infinity : leaveWorths[keep]);
    const play = list.best();
    if (play < 0) {
      let count = 0;
      for (let kind = 0; kind < rack.kindCount; kind++) {
        const code = rack.kinds[kind];
        for (const kept = rack.copiesIn(keep, code); counts[code] > kept; counts[code]--)
          codes[count++] = code;
      }
      this.#exchange(side, count);
      this.#leaves[side] = leaveWorths[keep];
      this.#stall =
        count > 0
          ? this.#scoreless.afterExchange(this.#stall)
          : this.#scoreless.afterMove(this.#stall, true, 0);
      return 0;
    }
    this.#lane = list.laneOf(play);
    this.#fill = list.unpack(play, lanes, codes);
    const count = countBits(this.#fill);
    const score = list.scoreOf(play);
    for (let index = 0; index < count; index++) counts[codes[index] > BLANKED ? 0 : codes[index]]--;
    this.#draw(side, count);
    this.#leaves[side] = leaveWorths[list.leaveOf(play)];
    this.#stall = this.#scoreless.afterMove(this.#stall, false, score);
    return score;
  }

  #draw(side: number, count: number): void {
    const rack = this.#racks[side];
    for (let drawn = 0; drawn < count && this.#front < this.#back; drawn++)
      rack[this.#bag[side === 0 ? this.#front++ : --this.#back]]++;
  }

  /** Draws, and then puts the first so many of `#codes` into the bag, each at a random place. */
  #exchange(side: number, count: number): void {
    this.#draw(side, count);
    for (let index = 0; index < count; index++) {
      const end = side === 0 ? --this.#front : this.#back++;
      this.#bag[end] = this.#codes[index];
      this.#swap(end, this.#front + this.#below(this.#back - this.#front));
    }
  }

  #swap(one: number, other: number): void {
    const bag = this.#bag;
    const tile = bag[one];
    bag[one] = bag[other];
    bag[other] = tile;
  }

  /** A random whole number below this one. */
  #below(count: number): number {
    this.#chance = (this.#chance + 0x6d2b79f5) | 0;
    return Math.floor(((mix(mix(this.#chance, 1), 2) >>> 0) / 2 ** 32) * count);
  }

  #stalledGain(side: number): number {
    return this.#scoreless.gain(this.#worthOf(side), this.#worthOf(1 - side));
  }

  #worthOf(side: number): number {
    return this.#racks[side].reduce((sum, count, code) => sum + count * this.#values[code], 0);
  }
}

export function* takeSamples(bench: Workbench, task: SampleTask): Work<SampleReport> {
  yield* prepareKernel(bench.lexicon);
  const before = bench.nodes;
  const rollout = new Rollout(bench, task);
  const wins = new Float64Array(task.count);
  const spreads = new Float64Array(task.count);
  for (let index = 0; index < task.count; index++) {
    yield* rollout.run(index);
    wins[index] = rollout.win;
    spreads[index] = rollout.spread;
    yield;
  }
  return {
    wins,
    spreads,
    turns: rollout.turns,
    unproven: rollout.unproven,
    nodes: bench.nodes - before + task.count,
  };
}

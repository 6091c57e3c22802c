import { GridwiseError } from '../../../../input/errors.js';
import { isOnGrid } from '../../../../core/squares.js';
import { stepFrom } from '../../board/runs.js';
import { LEAVES, UNITS_PER_POINT } from '../../plays/layout.js';
import type { Rack } from '../../plays/Rack.js';
import { goesOutByTransfer } from '../../rules/endings.js';
import { directionOf } from '../../rules/placement.js';
import { bagSize, type WordPlay, type WordPosition } from '../../rules/position.js';
import { faceValue, hasLastRound, premiumAt, tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { LeaveModel, type LeaveValues } from './LeaveModel.js';

/** For each vowel of the opening play that lies beside a letter premium, where it invites a big reply. */
export const OPEN_VOWEL_COST = 0.7 * UNITS_PER_POINT;

/** With the bag empty, for not going out: the opponent gets another turn, and may go out first. */
const STAYING_IN_COST = 10 * UNITS_PER_POINT;

/** The part of its value that a leave keeps when its play empties the bag. */
const LAST_LEAVE_SHARE = 0.7;

export function checkedWeights(
  ruleset: Ruleset,
  model: LeaveModel,
  leaves: LeaveValues,
): Int32Array {
  if (model.fits(leaves)) return model.weightsOf(leaves);
  throw new GridwiseError(
    'wrong-leaves',
    `the leave values were trained for other tiles or racks than those of ${ruleset.name}`,
  );
}

/** What a move is worth beside its score, in `UNITS_PER_POINT`. It reads only the mover's view. */
export class Equity {
  /** By leave, how many tiles it keeps. It holds after a `rate` with tiles in the bag. */
  readonly sizes = new Int32Array(LEAVES);
  readonly #ruleset: Ruleset;
  readonly #model: LeaveModel;
  readonly #weights: Int32Array;

  constructor(ruleset: Ruleset, leaves: LeaveValues) {
    this.#ruleset = ruleset;
    this.#model = new LeaveModel(ruleset);
    this.#weights = checkedWeights(ruleset, this.#model, leaves);
  }

  /** Writes the worth of each leave of the rack. The whole rack's is that of a pass. */
  rateLeaves(view: WordPosition, rack: Rack, worths: Float64Array): void {
    const bag = bagSize(view);
    const others = bag > 0 ? [] : view.racks.filter((_, seat) => seat !== view.turn).flat();
    const unseenValue = bag > 0 ? 0 : faceValue(this.#ruleset, [...view.pool, ...others]);
    this.rate(rack, worths, bag, unseenValue, view.racks.length);
  }

  /** The same from numbers. With the bag empty, `unseenValue` is the value of the other racks. */
  rate(rack: Rack, worths: Float64Array, bag: number, unseenValue: number, seats: number): void {
    if (bag === 0) {
      this.#rateEndgame(rack, worths, unseenValue, seats);
      return;
    }
    const { sizes } = this;
    const { whole, size, kinds, kindCount, strides, counts } = rack;
    const { rackSize } = this.#ruleset;
    this.#model.rateAll(this.#weights, rack, worths, sizes);
    // As the bag runs out there are fewer turns left in which a good leave can pay.
    for (let leave = 1; leave < whole && bag < size + rackSize; leave++) {
      const fullness = Math.max(0, bag - size + sizes[leave]) / rackSize;
      if (fullness < 1)
        worths[leave] = Math.round(
          worths[leave] * (LAST_LEAVE_SHARE + (1 - LAST_LEAVE_SHARE) * fullness),
        );
    }
    // A pass keeps the whole rack, and leave values stop one tile short of that. The mean of those
    // leaves is on average 2 points from what simulation gives, and never beats the best exchange.
    let sum = 0;
    for (let kind = 0; kind < kindCount; kind++)
      sum += counts[kinds[kind]] * worths[whole - strides[kinds[kind]]];
    worths[whole] = size === 0 ? 0 : Math.floor(sum / size);
  }

  /** After `rate`: the best leave of an exchange that a bag of this size allows, or the whole rack. */
  bestExchange(rack: Rack, worths: Float64Array, bag: number): number {
    const { minBagToExchange, maxExchanges } = this.#ruleset;
    let best = rack.whole;
    if (bag < minBagToExchange || maxExchanges === 0) return best;
    for (let leave = 0; leave < rack.whole; leave++)
      if (worths[leave] >= worths[best] && rack.size - this.sizes[leave] <= bag) best = leave;
    return best;
  }

  openingCost(view: WordPosition, { tiles }: WordPlay): number {
    const ruleset = this.#ruleset;
    const { alphabet } = tablesOf(ruleset);
    const sideways = directionOf(view.board, tiles) === 'across' ? 'down' : 'across';
    const exposed = tiles.filter(
      (placed) =>
        alphabet.vowels[alphabet.code(alphabet.letterOf(placed.tile))] === 1 &&
        [-1, 1]
          .map((steps) => stepFrom(placed, sideways, steps))
          .some((square) => isOnGrid(view.board, square) && premiumAt(ruleset, square).letter > 1),
    );
    return exposed.length * OPEN_VOWEL_COST;
  }

  #rateEndgame(rack: Rack, worths: Float64Array, unseenValue: number, seats: number): void {
    const { values } = tablesOf(this.#ruleset);
    // A point left on a rack at the end moves the lead by 2: it is doubled, or one side gains it and
    // the other loses it. With more players, the loss is averaged over the opponents. Where nobody
    // races to go out, alone or in a last round, it costs at most itself.
    const ruleset = this.#ruleset;
    const isRace = seats > 1 && !hasLastRound(ruleset);
    const raceSwing = goesOutByTransfer(ruleset, seats) ? seats / (seats - 1) : 2;
    const swing = UNITS_PER_POINT * (isRace ? raceSwing : Number(ruleset.rackPenalty));
    worths[0] = 0;
    for (let kind = 0; kind < rack.kindCount; kind++) {
      const code = rack.kinds[kind];
      const stride = rack.strides[code];
      for (let leave = stride; leave < stride * (rack.counts[code] + 1); leave++)
        worths[leave] = worths[leave - stride] + values[code];
    }
    for (let leave = 1; leave <= rack.whole; leave++)
      worths[leave] = -Math.round(swing * worths[leave]) - (isRace ? STAYING_IN_COST : 0);
    worths[0] = isRace ? Math.round(swing * unseenValue) : 0;
  }
}

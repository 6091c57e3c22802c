import { deriveSeed, shuffled } from '../../../../core/random.js';
import type { WordGame } from '../../game.js';
import { UNITS_PER_POINT } from '../../plays/layout.js';
import { bagSize, countsBeyond, tilesOfCounts } from '../../rules/position.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { Workbench } from '../Workbench.js';
import { derivedLeaves } from '../equity/default-leaves.js';
import { LeaveModel, type LeaveValues } from '../equity/LeaveModel.js';

// A leave's value is how much better than usual the next rack does when it holds that leave. At
// each turn of self-play, several random racks are tried on the same board. The rack AEINRST could be
// the leave AE plus five drawn tiles, or AEI plus four, and so on. So its best equity, less that of
// the other racks, is a sample of the value of each of those leaves.
// The equity includes the next leave's value, so each round of training looks one turn further.

const RACKS_PER_BOARD = 4;

/** How many samples' worth of trust the derived values get. It steadies the terms that are rare. */
const PRIOR_WEIGHT = 60;

const SOLVER_STEPS = 1500;

export interface TrainingBout {
  readonly leaves: LeaveValues;
  readonly seed: number;
  readonly first: number;
  readonly count: number;
}

/** Plays the bout. Each sample is a rack's codes in the order drawn, and then its advantage. */
export function sampleRacks(
  game: WordGame,
  { leaves, seed, first, count }: TrainingBout,
): Int32Array {
  const { ruleset } = game;
  const { rackSize } = ruleset;
  const { alphabet } = tablesOf(ruleset);
  const { ranker } = new Workbench(game, leaves);
  const samples: number[] = [];
  for (let number = first; number < first + count; number++) {
    const gameSeed = deriveSeed(seed, `training game ${number}`);
    let position = game.start(gameSeed);
    // The last turns are left out: there the engine's adjustments take over.
    const fewestInBag = Math.min(2 * rackSize, bagSize(position) / 2);
    for (let turn = 0; !position.ending && bagSize(position) > fewestInBag; turn++) {
      const view = game.view(position, position.turn);
      const offBoard = tilesOfCounts(ruleset, countsBeyond(ruleset, view.board));
      const racks = Array.from({ length: RACKS_PER_BOARD }, (_, index) =>
        shuffled(offBoard, deriveSeed(gameSeed, `${turn} ${index}`)).slice(0, rackSize),
      );
      const equities = racks.map(
        (rack) => ranker.best({ ...view, racks: view.racks.with(view.turn, rack) }, 1)[0].equity,
      );
      const total = equities.reduce((sum, equity) => sum + equity);
      racks.forEach((rack, index) => {
        const others = (total - equities[index]) / (RACKS_PER_BOARD - 1);
        samples.push(
          ...rack.map((tile) => alphabet.code(tile)),
          Math.round(UNITS_PER_POINT * (equities[index] - others)),
        );
      });
      position = game.play(position, ranker.best(view, 1)[0].move);
    }
  }
  return Int32Array.from(samples);
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/** Least squares over samples. Its sums are whole numbers, so the order of the samples is no matter. */
export class LeaveFit {
  readonly #ruleset: Ruleset;
  readonly #model: LeaveModel;
  /** The normal equations: how often each two terms meet, and each term's sum of advantages. */
  readonly #meetings: Float64Array[];
  readonly #sums: Float64Array;

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
    this.#model = new LeaveModel(ruleset);
    const { weightCount } = this.#model;
    this.#meetings = Array.from({ length: weightCount }, () => new Float64Array(weightCount));
    this.#sums = new Float64Array(weightCount);
  }

  add(samples: Int32Array): void {
    const { rackSize } = this.#ruleset;
    for (let at = 0; at < samples.length; at += rackSize + 1) {
      for (let split = 1; split < rackSize; split++) {
        this.#addLeave(samples.slice(at, at + split).sort(), samples[at + rackSize]);
        this.#addLeave(samples.slice(at + split, at + rackSize).sort(), samples[at + rackSize]);
      }
    }
  }

  /** Ridge regression toward the derived values, by conjugate gradients. */
  solve(): LeaveValues {
    const model = this.#model;
    const weights = Float64Array.from(model.weightsOf(derivedLeaves(this.#ruleset)));
    const residual = this.#sums.map((sum, term) => sum - dot(this.#meetings[term], weights));
    let direction = residual.slice();
    let error = dot(residual, residual);
    for (let step = 0; step < SOLVER_STEPS && error > 1; step++) {
      const along = direction;
      const image = along.map(
        (part, term) => dot(this.#meetings[term], along) + PRIOR_WEIGHT * part,
      );
      const length = error / dot(along, image);
      for (let term = 0; term < weights.length; term++) {
        weights[term] += length * along[term];
        residual[term] -= length * image[term];
      }
      const previous = error;
      error = dot(residual, residual);
      const carried = error / previous;
      direction = residual.map((part, term) => part + carried * along[term]);
    }
    return model.valuesFrom((_table, _row, _column, index) => weights[index]);
  }

  #addLeave(codes: Int32Array, advantage: number): void {
    const { terms } = this.#model;
    const count = this.#model.findTerms(codes, codes.length);
    for (let one = 0; one < count; one++) {
      const row = this.#meetings[terms[one]];
      for (let other = 0; other < count; other++) row[terms[other]]++;
      this.#sums[terms[one]] += advantage;
    }
  }
}

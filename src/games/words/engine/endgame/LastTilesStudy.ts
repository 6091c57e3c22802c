import { byOutlook } from '../rating.js';
import type { SampleReport, SampleTask } from '../simulation/Rollout.js';
import { SimulationStudy } from '../simulation/SimulationStudy.js';
import type { Brief, Findings, Study } from '../study.js';
import type { Workbench } from '../Workbench.js';
import { goesBySpread, type DrawReport, type DrawTask } from './pre-endgame.js';
import { PreEndgameStudy } from './PreEndgameStudy.js';

/** The most that the simulation gets, and its share of a budget from which a given move must be proven too. */
const SAMPLING = { nodes: 400_000, share: 0.6 };

/**
 * With two to four tiles in the bag. A simulation rates the likely moves, whether or not they empty it.
 * What is left of the budget goes on proving the plays that do, the favourites first.
 */
export class LastTilesStudy implements Study<SampleTask | DrawTask, SampleReport | DrawReport> {
  readonly #bench: Workbench;
  readonly #brief: Brief;
  readonly #simulation: SimulationStudy;
  #proof: PreEndgameStudy | undefined;

  constructor(bench: Workbench, brief: Brief) {
    const nodes = Math.min(SAMPLING.nodes, brief.nodes * (brief.included ? SAMPLING.share : 1));
    this.#bench = bench;
    this.#brief = brief;
    this.#simulation = new SimulationStudy(bench, { ...brief, nodes });
  }

  get nodes(): number {
    return this.#simulation.nodes + (this.#proof?.nodes ?? 0);
  }

  *rounds(): Generator<readonly (SampleTask | DrawTask)[], void, never> {
    yield* this.#simulation.rounds();
    const nodes = this.#brief.nodes - this.nodes;
    if (nodes <= 0) return;
    const favourites = this.#simulation.findings()?.ratings;
    this.#proof = new PreEndgameStudy(this.#bench, { ...this.#brief, nodes }, favourites);
    yield* this.#proof.rounds();
  }

  findings(): Findings | undefined {
    const estimates = this.#simulation.findings();
    if (!estimates || !this.#proof) return estimates;
    const { view, top, included, rival } = this.#brief;
    const ratings = this.#proof.refine(estimates.ratings).sort(byOutlook);
    // Only a sure win cannot be beaten by a move that leaves tiles in the bag.
    const isBest = ratings[0].win === 1 && !goesBySpread(view) && !rival;
    return {
      ratings,
      included: ratings.find(({ text }) => text === included?.text),
      exact: isBest && ratings.slice(0, top).every(({ exact }) => exact),
    };
  }
}

import type { Grid } from '../../../core/squares.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import type { Ruleset } from '../rules/ruleset.js';
import { Generator } from './Generator.js';
import { kernelOf } from './Kernel.js';
import { Lanes } from './Lanes.js';
import { PlayList, type FoundPlay } from './PlayList.js';
import { Rack } from './Rack.js';

/** Building the kernel's table pays off after about this many searches. */
const SEARCHES_WITHOUT_KERNEL = 100;

/** Finds plays on one board after another. Its results last until the next search. */
export class PlayFinder {
  readonly rack: Rack;
  readonly list = new PlayList();
  readonly ruleset: Ruleset;
  readonly #lexicon: Lexicon;
  readonly lanes: Lanes;
  readonly #generator: Generator;
  readonly #anchors: Int32Array;
  #searches = 0;

  constructor(ruleset: Ruleset, lexicon: Lexicon) {
    const { graph } = lexicon.data;
    this.ruleset = ruleset;
    this.#lexicon = lexicon;
    this.rack = new Rack(ruleset);
    this.lanes = new Lanes(ruleset, graph);
    this.#anchors = new Int32Array(this.lanes.letters.length);
    this.#generator = new Generator(ruleset, graph, this.lanes, this.rack, this.list);
  }

  /** By leave, in `UNITS_PER_POINT`. `load` sets them to 0, which ranks plays by score. */
  get leaveWorths(): Float64Array {
    return this.#generator.leaveWorths;
  }

  load(board: Grid<string>, rack: readonly string[]): void {
    this.lanes.load(board);
    this.rack.load(rack);
    this.leaveWorths.fill(0, 0, this.rack.whole + 1);
  }

  /** Goes through every play, lists the best `top` with their ties, and returns how many exist. */
  findAll(top = Infinity, mostTiles = Infinity, floor = -Infinity): number {
    const anchors = this.#anchors;
    this.list.reset(top, floor);
    this.#generator.search(
      anchors,
      this.lanes.findAnchors(anchors),
      Math.min(mostTiles, this.rack.size),
    );
    return this.#generator.count;
  }

  /** Lists the same plays as `findAll`, down to `floor`, though ties may come in another order. */
  findBest(top: number, floor = -Infinity): void {
    const kernel = kernelOf(this.#lexicon, ++this.#searches > SEARCHES_WITHOUT_KERNEL);
    if (!kernel) {
      this.findAll(top, Infinity, floor);
      return;
    }
    this.list.reset(top, floor);
    kernel.run(this);
  }

  read(index: number): FoundPlay {
    return this.list.read(index, this.lanes);
  }

  /** The listed plays, best first. */
  results(): FoundPlay[] {
    return this.list.ranking().map((index) => this.read(index));
  }
}

import type { Grid } from '../../../core/squares.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { Ceilings } from './Ceilings.js';
import { Generator } from './Generator.js';
import { Lanes } from './Lanes.js';
import { PlayList, type FoundPlay } from './PlayList.js';
import { Rack } from './Rack.js';

/** Finds plays on one board after another. Its results last until the next search. */
export class PlayFinder {
  readonly rack: Rack;
  readonly list = new PlayList();
  readonly #ruleset: Ruleset;
  readonly #lexicon: Lexicon;
  readonly #lanes: Lanes;
  readonly #generator: Generator;
  /** Made on first use: its filter takes a pass over the whole word list. */
  #ceilings: Ceilings | undefined;

  constructor(ruleset: Ruleset, lexicon: Lexicon) {
    const { graph } = lexicon.data;
    this.#ruleset = ruleset;
    this.#lexicon = lexicon;
    this.rack = new Rack(ruleset);
    this.#lanes = new Lanes(ruleset, graph);
    this.#generator = new Generator(ruleset, graph, this.#lanes, this.rack, this.list);
  }

  /** By leave, in `UNITS_PER_POINT`. `load` sets them to 0, which ranks plays by score. */
  get leaveWorths(): Float64Array {
    return this.#generator.leaveWorths;
  }

  load(board: Grid<string>, rack: readonly string[]): void {
    this.#lanes.load(board);
    this.rack.load(rack);
    this.leaveWorths.fill(0, 0, this.rack.whole + 1);
  }

  /** Goes through every play, lists the best `top` with their ties, and returns how many exist. */
  findAll(top = Infinity, mostTiles = Infinity): number {
    const { anchors, anchorCount } = this.#lanes;
    this.list.reset(top, -Infinity);
    this.#generator.count = 0;
    this.#generator.scope.open(this.rack, Math.min(mostTiles, this.rack.size));
    for (let index = 0; index < anchorCount; index++) this.#generator.searchFrom(anchors[index]);
    return this.#generator.count;
  }

  /** Lists the same plays as `findAll`, down to `floor`, but skips what bounds rule out. */
  findBest(top: number, floor = -Infinity): void {
    const { list } = this;
    const ceilings = (this.#ceilings ??= new Ceilings(
      this.#ruleset,
      this.#lexicon,
      this.#lanes,
      this.rack,
      this.leaveWorths,
    ));
    list.reset(top, floor);
    ceilings.prepare();
    for (let anchor; (anchor = ceilings.next(list.floor, this.#generator.scope)) >= 0;)
      this.#generator.searchFrom(anchor);
  }

  read(index: number): FoundPlay {
    return this.list.read(index, this.#lanes, tablesOf(this.#ruleset).alphabet);
  }

  /** The listed plays, best first. */
  results(): FoundPlay[] {
    return this.list.ranking().map((index) => this.read(index));
  }
}

import type { Grid } from '../../../core/squares.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import type { Ruleset } from '../rules/ruleset.js';
import { anagramsOf, hasAnagrams } from './Anagrams.js';
import { ShadowSearch } from './ShadowSearch.js';
import { Generator } from './Generator.js';
import { Lanes } from './Lanes.js';
import { PlayList, type FoundPlay } from './PlayList.js';
import { Rack } from './Rack.js';

/** Building the table of anagrams pays off after about this many searches. */
const SEARCHES_WITHOUT_TABLE = 200;

/** Finds plays on one board after another. Its results last until the next search. */
export class PlayFinder {
  readonly rack: Rack;
  readonly list = new PlayList();
  readonly #ruleset: Ruleset;
  readonly #lexicon: Lexicon;
  readonly lanes: Lanes;
  readonly #generator: Generator;
  readonly #anchors: Int32Array;
  #shadowSearch: ShadowSearch | undefined;
  #searches = 0;

  constructor(ruleset: Ruleset, lexicon: Lexicon) {
    const { graph } = lexicon.data;
    this.#ruleset = ruleset;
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
    if (hasAnagrams(this.#lexicon) || ++this.#searches > SEARCHES_WITHOUT_TABLE)
      this.findByAnagrams(top, floor);
    else this.findAll(top, Infinity, floor);
  }

  /** `findBest` by `ShadowSearch`. The first call for a word list builds its table of anagrams. */
  findByAnagrams(top: number, floor: number): void {
    const { lanes, list } = this;
    this.#shadowSearch ??= new ShadowSearch(
      this.#ruleset,
      anagramsOf(this.#lexicon),
      lanes,
      this.rack,
      this.leaveWorths,
      list,
    );
    list.reset(top, floor);
    this.#shadowSearch.search(this.#anchors, lanes.findAnchors(this.#anchors));
  }

  read(index: number): FoundPlay {
    return this.list.read(index, this.lanes);
  }

  /** The listed plays, best first. */
  results(): FoundPlay[] {
    return this.list.ranking().map((index) => this.read(index));
  }
}

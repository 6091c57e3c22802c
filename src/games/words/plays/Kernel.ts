import { finish, type Work } from '../../../core/work.js';
import { forEachArc } from '../lexicon/graph.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { KERNEL } from './kernel.generated.js';
import type { Lanes } from './Lanes.js';
import type { PlayList } from './PlayList.js';
import type { Rack } from './Rack.js';

/** What a search reads, and the list that it adds to. */
export interface Search {
  readonly ruleset: Ruleset;
  readonly lanes: Lanes;
  readonly rack: Rack;
  readonly leaveWorths: Float64Array;
  readonly list: PlayList;
}

const OF_RULES = ['letterFactors', 'wordFactors'] as const;
const OF_BOARD = [
  'values',
  'allowed',
  'crossBases',
  'crossFactors',
  'prefixArcs',
  'suffixArcs',
] as const;
const OF_RACK = ['kinds', 'counts', 'strides'] as const;

type Constant =
  | (typeof OF_RULES | typeof OF_BOARD | typeof OF_RACK)[number]
  | 'tileValues'
  | 'letters'
  | 'anchors'
  | 'leaveWorths'
  | 'draft'
  | 'BUILDING_PASSES';

/** As in kernel/index.ts. */
interface Exports extends Record<Constant, { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  allocateGraph(length: number, maskWords: number): number;
  addWords(pass: number, code: number, arc: number): void;
  endPass(pass: number): void;
  useRules(rows: number, columns: number, letters: number, rackSize: number, bonus: number): void;
  search(size: number, kindCount: number, whole: number, reach: number, floor: number): void;
}

// Node's types and the browser's each declare this, and the library is built with neither's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

let compiled: object | null | undefined;

/** `null` where WebAssembly is not allowed, as on a page whose policy forbids it. */
function compile(): object | null {
  try {
    return new WebAssembly.Module(Uint8Array.from(atob(KERNEL), (byte) => byte.charCodeAt(0)));
  } catch {
    return null;
  }
}

/** The fast search for best plays, with one word list's table of anagrams. It never pauses, so all share it. */
export class Kernel {
  readonly #exports: Exports;
  #search: Search | undefined;
  /** Pairs of an array in the kernel's memory, and the one of `#search` that is copied to it. */
  #copies: [Int32Array, Int32Array][] = [];
  #letters = new Uint8Array();
  #anchors = new Int32Array();
  #leaveWorths = new Float64Array();
  #draft = new Uint8Array();

  private constructor(module: object) {
    const found = (
      first: number,
      count: number,
      leave: number,
      score: number,
      worth: number,
    ): number => {
      const { list } = this.#search as Search;
      list.draft.set(this.#draft);
      list.add(first, 0, count, leave, score, worth);
      return list.floor;
    };
    this.#exports = new WebAssembly.Instance(module, { filler: { found } }).exports;
  }

  /** It pauses often, since a large list takes a while. */
  static *build({ data: { graph } }: Lexicon): Work<Kernel | null> {
    if (compiled === undefined) compiled = compile();
    if (!compiled) return null;
    const kernel = new Kernel(compiled);
    const exports = kernel.#exports;
    const address = exports.allocateGraph(graph.states.length, graph.maskWords);
    new Int32Array(exports.memory.buffer, address).set(graph.states);
    const firsts: [number, number][] = [];
    forEachArc(graph, graph.forward, (code, arc) => firsts.push([code, arc]));
    for (let pass = 0; pass < exports.BUILDING_PASSES.value; pass++) {
      for (const [code, arc] of firsts) {
        exports.addWords(pass, code, arc);
        yield;
      }
      exports.endPass(pass);
    }
    return kernel;
  }

  /** Adds to the list every play that reaches its floor. */
  run(search: Search): void {
    if (search !== this.#search) this.#connect(search);
    const { lanes, rack, leaveWorths, list } = search;
    for (const [to, from] of this.#copies) to.set(from);
    this.#letters.set(lanes.letters);
    for (let lane = 0; lane < lanes.laneCount; lane++) this.#anchors[lane] = lanes.anchorsIn(lane);
    for (let leave = 0; leave < rack.whole; leave++) this.#leaveWorths[leave] = leaveWorths[leave];
    const reach = lanes.isAllAnchors ? 0 : rack.size - 1;
    this.#exports.search(rack.size, rack.kindCount, rack.whole, reach, list.floor);
  }

  #connect(search: Search): void {
    const { ruleset, lanes, rack } = search;
    const exports = this.#exports;
    const { buffer } = exports.memory;
    const integers = (name: Constant): Int32Array<ArrayBuffer> =>
      new Int32Array(buffer, exports[name].value);
    if (ruleset !== this.#search?.ruleset) {
      const { rows, columns, values } = tablesOf(ruleset);
      integers('tileValues').set(values);
      for (const name of OF_RULES) integers(name).set(lanes[name]);
      exports.useRules(rows, columns, ruleset.tiles.length, ruleset.rackSize, ruleset.bonus);
    }
    this.#search = search;
    this.#copies = [
      ...OF_BOARD.map((name): [Int32Array, Int32Array] => [integers(name), lanes[name]]),
      ...OF_RACK.map((name): [Int32Array, Int32Array] => [integers(name), rack[name]]),
    ];
    this.#anchors = integers('anchors');
    this.#letters = new Uint8Array(buffer, exports.letters.value);
    this.#leaveWorths = new Float64Array(buffer, exports.leaveWorths.value);
    this.#draft = new Uint8Array(buffer, exports.draft.value, ruleset.rackSize);
  }
}

const built = new WeakMap<Lexicon, Kernel | null>();
const building = new WeakMap<Lexicon, Work<Kernel | null>>();

/** Builds the list's kernel unless it has one. If this is left half way, the next call goes on from there. */
export function* prepareKernel(lexicon: Lexicon): Work<void> {
  while (!built.has(lexicon)) {
    const steps = building.get(lexicon) ?? Kernel.build(lexicon);
    building.set(lexicon, steps);
    const step = steps.next();
    if (step.done) built.set(lexicon, step.value);
    else yield;
  }
}

/** `undefined` until it is built, unless that is wanted `now`. `null` if there can be none. */
export function kernelOf(lexicon: Lexicon, now: boolean): Kernel | null | undefined {
  if (now && !built.has(lexicon)) finish(prepareKernel(lexicon));
  return built.get(lexicon);
}

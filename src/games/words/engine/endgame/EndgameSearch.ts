import { countBits } from '../../../../core/bits.js';
import type { WordGraph } from '../../lexicon/graph.js';
import type { Lanes } from '../../plays/Lanes.js';
import { BLANKED, LARGEST_RACK } from '../../rules/sizes.js';
import type { WordMove, WordPlay } from '../../rules/position.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import {
  BEST,
  TranspositionTable,
  LOWER,
  LOWER_WIDTH,
  UNBOUNDED,
  UPPER,
  UPPER_WIDTH,
} from './TranspositionTable.js';
import type { Work } from '../../../../core/work.js';
import { Frame, PlayHash } from './Frame.js';
import { Hand } from './Hand.js';
import type { WordFilter } from '../WordPolicy.js';
import { KnownWords } from './KnownWords.js';
import { MoveQueue } from './MoveQueue.js';
import { FILL, LANE_OF, PASS, PlayStack, SCORE, SPENT, TILES } from './PlayStack.js';
import { ProofCosts } from './ProofCosts.js';
import { MoveOrdering } from './MoveOrdering.js';
import { JUST_PASSED, ScorelessTurns } from './ScorelessTurns.js';

/** Beside `PlayStack.work`: what it takes to make and unmake a move, and to start on a position. */
const WORK_A_MOVE = 192;
const WORK_A_LOAD = 4096;
/** A node is the work that a usual position takes. */
const WORK_A_NODE = 512;
/** About ten milliseconds' worth. */
export const NODES_BETWEEN_PAUSES = 2000;

/**
 * A fail-soft, null-window negamax of a two-player endgame: does the mover gain at least `beta`
 * points on the other player by the end? It has no depth limit. It keeps its own stack of frames in
 * place of recursion, so it can stop after any node and go on later.
 */
export class EndgameSearch {
  /** The beam: how many moves are tried in each position, or 0 for all, which proves every answer. */
  width = 0;
  readonly stack: PlayStack;
  readonly #lanes: Lanes;
  readonly #ruleset: Ruleset;
  readonly #hands = [new Hand(), new Hand()];
  readonly #table = new TranspositionTable();
  readonly #costs = new ProofCosts();
  readonly #scoreless: ScorelessTurns;
  readonly #frames: Frame[] = Array.from({ length: 4 * LARGEST_RACK }, () => new Frame());
  readonly #ordering: MoveOrdering;
  readonly #queue = new MoveQueue();
  readonly #hash = new PlayHash();
  #knows: WordFilter | undefined;
  #known: KnownWords | undefined;
  #ply = 0;
  /** The ply that the search starts from. */
  #base = 0;
  #earlierNodes = 0;
  #pausedAt = 0;

  constructor(ruleset: Ruleset, graph: WordGraph, lanes: Lanes) {
    this.#ruleset = ruleset;
    this.#lanes = lanes;
    this.#scoreless = new ScorelessTurns(ruleset);
    this.stack = new PlayStack(ruleset, graph, lanes);
    this.#ordering = new MoveOrdering(
      lanes,
      this.stack,
      this.#hands,
      this.#scoreless,
      this.#costs,
      tablesOf(ruleset).values,
    );
  }

  /** Since `load`. */
  get nodes(): number {
    return Math.floor(this.stack.work / WORK_A_NODE);
  }

  /** Since it was made. */
  get totalNodes(): number {
    return this.#earlierNodes + this.nodes;
  }

  /** From the next `load` on, one side plays only these words: 0 is the one to move first. */
  limitWords(side: number, knows: WordFilter | undefined): void {
    if (knows !== this.#knows)
      this.#known = knows && new KnownWords(this.#lanes, tablesOf(this.#ruleset).alphabet, knows);
    this.#knows = knows;
    this.#hands[side].known = this.#known;
    this.#hands[1 - side].known = undefined;
  }

  /**
   * Starts on the board as it is now, with the racks as counts by code, and forgets all else. A rack
   * with blanks can have very many plays, so it pauses while it lists them.
   */
  *load(mine: Int32Array, theirs: Int32Array, stall: number, bytes: number): Work<void> {
    const { stack } = this;
    const { values } = tablesOf(this.#ruleset);
    const [me, you] = this.#hands;
    me.load(mine, values);
    you.load(theirs, values);
    this.#table.clear(bytes);
    this.#costs.clear();
    for (const frame of this.#frames) frame.killer = -1;
    this.#ply = this.#base = this.width = 0;
    const root = this.#frames[0];
    root.mine = me.whole;
    root.theirs = you.whole;
    root.stall = this.#scoreless.withEmptyBag(stall);
    root.boardKey = root.boardCheck = root.myFrom = root.queueFrom = root.queueTo = 0;
    root.mark = this.#lanes.mark;
    root.setKeys(0);
    stack.clear();
    this.#earlierNodes = this.totalNodes;
    stack.work = WORK_A_LOAD;
    yield* this.#listAll(me);
    root.myTo = root.theirFrom = stack.playCount;
    yield* this.#listAll(you);
    root.theirTo = stack.playCount;
  }

  *#listAll(hand: Hand): Work<void> {
    for (let lane = 0; lane < this.#lanes.laneCount; lane++) {
      this.stack.listLane(hand, lane);
      if (this.isPauseDue()) yield;
    }
  }

  /** True once for each stretch of work that is long enough to pause after. */
  isPauseDue(): boolean {
    if (this.totalNodes - this.#pausedAt < NODES_BETWEEN_PAUSES) return false;
    this.#pausedAt = this.totalNodes;
    return true;
  }

  /** Leaves the board as `load` found it, and frees the table. */
  close(): void {
    this.rewind(0);
    this.#table.clear(0);
    this.#lanes.lettersInPlay.fill(-1);
  }

  /** Adds a play of the mover's tiles to those that `advance` takes, whatever words it forms. */
  adopt(move: WordPlay, score: number): number {
    const { lane, fill, codes } = this.#lanes.layoutOf(move);
    const { strides } = this.#hands[0];
    const spent = codes.reduce((sum, code) => sum + strides[code > BLANKED ? 0 : code], 0);
    return this.stack.append(lane, fill, codes, score, spent);
  }

  moveOf(play: number): WordMove {
    const { records, bytes } = this.stack;
    if (play === PASS) return { kind: 'pass' };
    return this.#lanes.playOf(
      records[play + LANE_OF],
      records[play + FILL],
      bytes,
      4 * (play + TILES),
    );
  }

  scoreOf(play: number): number {
    return this.stack.records[play + SCORE];
  }

  /** The moves of the position in hand, the likeliest first. */
  moves(): number[] {
    this.#retreatTo(this.#base);
    const frame = this.#frames[this.#ply];
    frame.beta = -UNBOUNDED;
    this.#enqueue(frame, true);
    return this.#queue.drain(frame);
  }

  /** What a move of the position in hand gains by the end, if it ends the game at once. */
  finalGain(play: number): number | undefined {
    const { mine, theirs, stall } = this.#frames[this.#base];
    const side = this.#base & 1;
    const { records } = this.stack;
    const left = mine - records[play + SPENT];
    const score = records[play + SCORE];
    if (left === 0 && this.#scoreless.canGoOut)
      return score + 2 * this.#hands[1 - side].worths[theirs];
    const isOver = this.#scoreless.endsGame(this.#scoreless.after(stall, play === PASS, score));
    return isOver
      ? score +
          this.#scoreless.gain(this.#hands[side].worths[left], this.#hands[1 - side].worths[theirs])
      : undefined;
  }

  /** Makes a move that does not end the game. The searches that follow are of the reply. */
  advance(play: number): void {
    this.#retreatTo(this.#base);
    const child = this.#prepare(play);
    // A search scores a second pass as the end of the game. That cannot change a position's value, but
    // it would give the wrong one to the pass itself, which the caller may ask for.
    child.stall &= ~JUST_PASSED;
    child.setKeys(this.#ply + 1);
    this.#make(play, UNBOUNDED);
    this.#listTheirs(child, this.#frames[this.#ply - 1], play);
    this.#base = this.#ply;
  }

  /** How many moves of `advance` stand. */
  get depth(): number {
    return this.#base;
  }

  /** Takes back the moves of `advance`, until so many are left. */
  rewind(plies: number): void {
    this.#retreatTo(plies);
    this.#base = plies;
  }

  /** Begins a search with the null window (beta - 1, beta). Call `run` until it is done. */
  setWindow(beta: number): void {
    this.#retreatTo(this.#base);
    const frame = this.#frames[this.#ply];
    frame.beta = beta;
    frame.isStored = true;
    frame.firstWork = this.stack.work;
    this.#open(frame, undefined, PASS);
  }

  /** A lower bound on the value if it is at least `beta`, and otherwise an upper bound. */
  get answer(): number {
    return this.#frames[this.#base].best;
  }

  get isProven(): boolean {
    return this.#frames[this.#base].isProven;
  }

  /** Searches until `nodes` reaches the limit, and says whether `answer` is ready. */
  run(nodeLimit: number): boolean {
    const workLimit = nodeLimit * WORK_A_NODE;
    for (;;) {
      const frame = this.#frames[this.#ply];
      if (frame.best < frame.beta && frame.next < frame.queueTo) {
        if (this.stack.work >= workLimit) return false;
        this.#tryNext(frame);
        continue;
      }
      if (frame.isStored) this.#store(frame);
      if (this.#ply === this.#base) return true;
      this.#retreatTo(this.#ply - 1);
      const parent = this.#frames[this.#ply];
      this.#take(parent, parent.moveScore - frame.best, frame.isProven);
    }
  }

  #take(frame: Frame, value: number, isProven: boolean): void {
    if (value > frame.best) frame.best = value;
    // One move proves a fail high, but a fail low is proven only if every move's is.
    frame.isProven = isProven && (value >= frame.beta || frame.isProven);
  }

  #tryNext(frame: Frame): void {
    const play = this.#queue.pick(frame, this.width);
    const child = this.#prepare(play);
    child.setKeys(this.#ply + 1);
    frame.signature = this.stack.signatureOf(play);
    const score = (frame.moveScore = this.stack.records[play + SCORE]);
    const beta = (child.beta = score - frame.beta + 1);
    // A forced pass is the only way to its position, and one with so few tiles is quick to search again.
    child.isStored =
      frame.myFrom < frame.myTo || this.#hands[1 - (this.#ply & 1)].sizes[child.mine] > 2;
    const at = child.isStored ? this.#table.find(child.key, child.check) : -1;
    if (at >= 0) {
      const { entries } = this.#table;
      const isHigh = entries[at + LOWER] >= beta && this.#trusts(entries[at + LOWER_WIDTH]);
      if (isHigh || (entries[at + UPPER] < beta && this.#trusts(entries[at + UPPER_WIDTH]))) {
        const width = entries[at + (isHigh ? LOWER_WIDTH : UPPER_WIDTH)];
        this.#take(frame, score - entries[at + (isHigh ? LOWER : UPPER)], width === 0);
        return;
      }
    }
    child.firstWork = this.stack.work;
    const enough = beta - 2 * this.#hands[this.#ply & 1].worths[child.theirs];
    this.#make(play, this.#scoreless.canGoOut ? enough : UNBOUNDED);
    this.#open(child, frame, play);
  }

  #trusts(width: number): boolean {
    return width === 0 || (this.width !== 0 && width >= this.width);
  }

  /** Fills in the next frame for a move, as far as that can be done without making it. */
  #prepare(play: number): Frame {
    if (this.#ply + 1 === this.#frames.length) this.#frames.push(new Frame());
    const frame = this.#frames[this.#ply];
    const child = this.#frames[this.#ply + 1];
    const { records } = this.stack;
    this.#hash.set(this.#lanes, this.stack, play);
    child.mine = frame.theirs;
    child.theirs = frame.mine - records[play + SPENT];
    child.stall = this.#scoreless.after(frame.stall, play === PASS, records[play + SCORE]);
    child.boardKey = frame.boardKey ^ this.#hash.key;
    child.boardCheck = frame.boardCheck ^ this.#hash.check;
    return child;
  }

  /** Makes the move that `#prepare` was given, and lists the new mover's plays. */
  #make(play: number, enough: number): void {
    const { stack } = this;
    stack.work += WORK_A_MOVE;
    const frame = this.#frames[this.#ply];
    const child = this.#frames[++this.#ply];
    child.mark = this.#lanes.mark;
    child.playCount = stack.playCount;
    child.recordEnd = stack.recordEnd;
    child.queueFrom = child.next = child.queueTo = frame.queueTo;
    if (play === PASS) {
      child.myFrom = frame.theirFrom;
      child.myTo = frame.theirTo;
      return;
    }
    const { records } = stack;
    const mover = this.#hands[this.#ply & 1];
    const other = this.#hands[1 - (this.#ply & 1)];
    for (let half = 0; half < 2; half++)
      this.#lanes.lettersInPlay[half] =
        mover.playable(child.mine, half) | other.playable(child.theirs, half);
    // No play of an empty board outlasts the first one, wherever that goes.
    const from = this.#lanes.tileCount === 0 ? frame.theirTo : frame.theirFrom;
    this.#lanes.make(
      records[play + LANE_OF],
      records[play + FILL],
      stack.bytes,
      4 * (play + TILES),
    );
    child.myFrom = stack.playCount;
    stack.update(mover, child.mine, from, frame.theirTo, enough);
    child.myTo = stack.playCount;
  }

  #listTheirs(child: Frame, parent: Frame, play: number): void {
    const { stack } = this;
    child.theirFrom = play === PASS ? parent.myFrom : stack.playCount;
    if (play !== PASS) {
      const isFirst = this.#lanes.tileCount === countBits(stack.records[play + FILL]);
      const from = isFirst ? parent.myTo : parent.myFrom;
      stack.update(this.#hands[1 - (this.#ply & 1)], child.theirs, from, parent.myTo);
    }
    child.theirTo = play === PASS ? parent.myTo : stack.playCount;
  }

  #retreatTo(ply: number): void {
    if (ply === this.#ply) return;
    const first = this.#frames[ply + 1];
    this.#lanes.unmakeTo(first.mark);
    this.stack.playCount = first.playCount;
    this.stack.recordEnd = first.recordEnd;
    this.#ply = ply;
  }

  /** Settles a position by going out if that is enough, and otherwise lines up its other moves. */
  #open(frame: Frame, parent: Frame | undefined, arrival: number): void {
    const { records, plays } = this.stack;
    let top = -UNBOUNDED;
    const to = this.#scoreless.canGoOut ? frame.myTo : frame.myFrom;
    for (let index = frame.myFrom; index < to; index++) {
      const play = plays[index];
      if (records[play + SPENT] === frame.mine && records[play + SCORE] > top)
        top = records[play + SCORE];
    }
    frame.best = top + 2 * this.#hands[1 - (this.#ply & 1)].worths[frame.theirs];
    frame.isProven = true;
    frame.signature = -1;
    frame.next = frame.queueTo = frame.queueFrom;
    if (frame.best >= frame.beta) return;
    if (parent) this.#listTheirs(frame, parent, arrival);
    this.#enqueue(frame, false);
  }

  #enqueue(frame: Frame, all: boolean): void {
    const at = frame.isStored ? this.#table.find(frame.key, frame.check) : -1;
    const hashMove = at < 0 ? -1 : this.#table.entries[at + BEST];
    this.#ordering.fill(this.#queue, frame, this.#ply & 1, hashMove, all);
  }

  #store(frame: Frame): void {
    const spent = this.stack.work - frame.firstWork + 1;
    const side = this.#ply & 1;
    const row = ProofCosts.rowOf(side, this.#hands[side].sizes[frame.mine]);
    if (this.width === 0) this.#costs.record(row, frame.theirs, spent, frame.best < frame.beta);
    const at = this.#table.claim(frame.key, frame.check, Math.ceil(spent / WORK_A_MOVE));
    const { entries } = this.#table;
    const isHigh = frame.best >= frame.beta;
    entries[at + (isHigh ? LOWER : UPPER)] = frame.best;
    entries[at + (isHigh ? LOWER_WIDTH : UPPER_WIDTH)] = frame.isProven ? 0 : this.width;
    if (isHigh && frame.signature !== -1) entries[at + BEST] = frame.killer = frame.signature;
  }
}

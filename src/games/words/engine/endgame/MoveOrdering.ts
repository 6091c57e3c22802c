import type { Lanes } from '../../plays/Lanes.js';
import type { Frame } from './Frame.js';
import type { Hand } from './Hand.js';
import { LastTile } from './LastTile.js';
import { RackEstimates } from './RackEstimates.js';
import type { MoveQueue } from './MoveQueue.js';
import { PASS, SCORE, SPENT, type PlayStack } from './PlayStack.js';
import { ProofCosts } from './ProofCosts.js';
import { JUST_PASSED, type ScorelessTurns } from './ScorelessTurns.js';
import { Threats } from './Threats.js';

/** Bonuses for the transposition table's move, and for the killer move of this ply. */
const HASH_MOVE = 1 << 26;
const KILLER = 10;
/** Any move that is guessed to beat beta by so much will do, so the cheapest to prove goes first. */
const COMFORT = 20;
const COMFORTABLE = 1 << 12;

/** In the units of `PlayStack.work`. */
const WORK_A_POSITION = 192;
const WORK_A_PLAY = 3;
const WORK_A_LAST_TILE = 16;

/** Prunes the moves whose value or bound is known without making them, and orders the rest. */
export class MoveOrdering {
  readonly #lanes: Lanes;
  readonly #stack: PlayStack;
  readonly #hands: readonly Hand[];
  readonly #scoreless: ScorelessTurns;
  readonly #costs: ProofCosts;
  readonly #threats: Threats;
  readonly #estimates: RackEstimates;
  readonly #lastTile: LastTile;

  constructor(
    lanes: Lanes,
    stack: PlayStack,
    hands: readonly Hand[],
    scoreless: ScorelessTurns,
    costs: ProofCosts,
    tileValues: Int32Array,
  ) {
    this.#lanes = lanes;
    this.#stack = stack;
    this.#hands = hands;
    this.#scoreless = scoreless;
    this.#costs = costs;
    this.#lastTile = new LastTile(lanes, stack, tileValues);
    this.#threats = new Threats(lanes, stack);
    this.#estimates = new RackEstimates(lanes, stack);
  }

  /**
   * Queues the moves that need a search, or with `all` every move, each with a guess at its value.
   * `frame.best` rises to cover those that are left out.
   */
  fill(queue: MoveQueue, frame: Frame, side: number, hashMove: number, all: boolean): void {
    const { mine, theirs, myFrom, myTo, beta } = frame;
    const me = this.#hands[side];
    const you = this.#hands[1 - side];
    const threats = this.#threats;
    const stack = this.#stack;
    const { records, plays } = stack;
    const row = ProofCosts.rowOf(1 - side, you.sizes[theirs]);
    stack.work += WORK_A_POSITION + WORK_A_PLAY * (myTo - myFrom + frame.theirTo - frame.theirFrom);
    queue.makeRoom(frame, myTo - myFrom + 1);
    const { pairs } = queue;
    if (myFrom === myTo && this.#scoreless.canGoOut && !all && this.#mustPass(frame, side)) {
      pairs[frame.queueFrom + 1] = PASS;
      frame.queueTo = frame.queueFrom + 2;
      return;
    }
    const isAlone = frame.theirFrom === frame.theirTo && this.#lanes.tileCount > 0;
    if (isAlone) this.#lastTile.load(me, mine, myFrom, myTo);
    // On an empty board, every play spoils all of theirs.
    threats.load(
      you,
      theirs,
      this.#lanes.tileCount > 0 ? frame.theirFrom : frame.theirTo,
      frame.theirTo,
    );
    if (!this.#scoreless.canGoOut) {
      this.#fillLastRound(queue, frame, side, all);
      return;
    }
    let hasEstimates = false;
    let end = frame.queueFrom;
    let { best } = frame;
    for (let index = myFrom; index <= myTo; index++) {
      const play = index < myTo ? plays[index] : PASS;
      const score = records[play + SCORE];
      const left = mine - records[play + SPENT];
      const stalled = score === 0 ? this.#scoreless.gain(me.worths[left], you.worths[theirs]) : 0;
      let guess;
      if (left === 0 || (score === 0 && this.#countsAsEnding(frame, play, stalled))) {
        guess = left === 0 ? score + 2 * you.worths[theirs] : stalled;
        best = Math.max(best, guess);
        if (!all) continue;
      } else {
        const rank = threats.worstAfter(play);
        const reply = rank < threats.count ? threats.plays[rank] : PASS;
        if (records[reply + SPENT] === theirs) {
          // Upper bound: our score, less their play that goes out, less twice the face value of our leave.
          guess = score - records[reply + SCORE] - 2 * me.worths[left];
          if (guess < beta) {
            best = Math.max(best, guess);
            continue;
          }
        } else {
          if (isAlone && play !== PASS && me.sizes[left] === 1) {
            // Upper bound: they pass, and we go out for the most that we might.
            const most = score + this.#lastTile.mostAfter(play, me, left) + 2 * you.worths[theirs];
            stack.work += WORK_A_LAST_TILE;
            if (most < beta) {
              best = Math.max(best, most);
              continue;
            }
          }
          if (!hasEstimates) this.#estimates.load(me, mine, myFrom, myTo, isAlone);
          hasEstimates = true;
          guess = isAlone
            ? (play === PASS ? 0 : score + this.#estimates.values[left]) + 2 * you.worths[theirs]
            : this.#estimates.guess(play, me, left, threats.dangers[rank]);
        }
        if (!all && guess >= beta + COMFORT)
          guess += COMFORTABLE - this.#costs.penaltyFor(row, left);
        const signature = stack.signatureOf(play);
        if (signature === hashMove) guess += HASH_MOVE;
        if (signature === frame.killer) guess += KILLER;
      }
      pairs[end++] = guess;
      pairs[end++] = play;
    }
    frame.best = best;
    frame.next = frame.queueFrom;
    frame.queueTo = end;
  }

  /** For a mover with no play: whether the pass needs a search. */
  #mustPass(frame: Frame, side: number): boolean {
    const gain = this.#scoreless.gain(
      this.#hands[side].worths[frame.mine],
      this.#hands[1 - side].worths[frame.theirs],
    );
    return !this.#countsAsEnding(frame, PASS, gain);
  }

  /** A move either ends the game, or any reply that it leaves standing does, which bounds its value. */
  #fillLastRound({ pairs }: MoveQueue, frame: Frame, side: number, all: boolean): void {
    const { mine, theirs, myFrom, myTo, beta, stall } = frame;
    const { records, plays } = this.#stack;
    const scoreless = this.#scoreless;
    const threats = this.#threats;
    let end = frame.queueFrom;
    for (let index = myFrom; index <= myTo; index++) {
      const play = index < myTo ? plays[index] : PASS;
      const score = records[play + SCORE];
      const isLast = scoreless.endsGame(scoreless.after(stall, play === PASS, score));
      const rank = isLast ? threats.count : threats.worstAfter(play);
      const reply = rank < threats.count ? threats.plays[rank] : PASS;
      const myLeave = this.#hands[side].worths[mine - records[play + SPENT]];
      const theirLeave = this.#hands[1 - side].worths[theirs - records[reply + SPENT]];
      const most = score - records[reply + SCORE] + scoreless.gain(myLeave, theirLeave);
      if (isLast || most < beta) {
        frame.best = Math.max(frame.best, most);
        if (!all) continue;
      }
      pairs[end++] = most;
      pairs[end++] = play;
    }
    frame.next = frame.queueFrom;
    frame.queueTo = end;
  }

  /**
   * Whether a move for no points can be scored as if it ended the game. The rules may say so. A second
   * pass in a row can too: it repeats the position of two turns before, with nothing new to try. And
   * if that ending fails low, so does a first pass, since the opponent can pass back. A play for 0
   * points would break the repetition, so neither shortcut is taken where there is one.
   */
  #countsAsEnding(frame: Frame, play: number, gain: number): boolean {
    const scoreless = this.#scoreless;
    if (scoreless.endsGame(scoreless.after(frame.stall, play === PASS, 0))) return true;
    return (
      play === PASS &&
      ((frame.stall & JUST_PASSED) !== 0 || gain < frame.beta) &&
      !this.#hasScorelessPlay(frame.myFrom, frame.myTo) &&
      !this.#hasScorelessPlay(frame.theirFrom, frame.theirTo)
    );
  }

  #hasScorelessPlay(from: number, to: number): boolean {
    const { records, plays } = this.#stack;
    for (let index = from; index < to; index++)
      if (records[plays[index] + SCORE] === 0) return true;
    return false;
  }
}

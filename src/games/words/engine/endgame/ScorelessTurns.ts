import { canEndScoreless, stallLimits, turnsLeftIn } from '../../rules/endings.js';
import type { WordPosition } from '../../rules/position.js';
import { hasLastRound, type Ruleset } from '../../rules/ruleset.js';

// A stall is one number for the counts that can end a game in which nobody goes out. Outside a last
// round, it is 0 after any play that scores. From the low bits up:
/** whether the last move was a pass within the search, */
export const JUST_PASSED = 1;
/** whether nobody has scored, under rules by which scoreless turns then do not end the game, */
const AT_ZERO = 2;
/** the position's `scoreless`, `idle` and `passes`, a byte each, */
const SCORELESS = 1 << 2;
const IDLE = 1 << 10;
const PASSES = 1 << 18;
/** and in a last round, one more than the turns that it has left. */
const ROUND = 1 << 26;
const COUNT = 0xff;

/** The endings by a count of turns, in a game for two, on one integer: the stall. */
export class ScorelessTurns {
  /** Whether to play one's last tile ends the game. */
  readonly canGoOut: boolean;
  readonly #limits: ReturnType<typeof stallLimits>;
  readonly #ruleset: Ruleset;

  constructor(ruleset: Ruleset) {
    this.canGoOut = !hasLastRound(ruleset);
    this.#ruleset = ruleset;
    this.#limits = stallLimits(ruleset, 2);
  }

  of(position: WordPosition): number {
    const { scoreless, idle, passes } = position;
    const turnsLeft = turnsLeftIn(this.#ruleset, position);
    return (
      (canEndScoreless(this.#ruleset, position) ? 0 : AT_ZERO) +
      scoreless * SCORELESS +
      idle * IDLE +
      passes * PASSES +
      (turnsLeft < Infinity ? (turnsLeft + 1) * ROUND : 0)
    );
  }

  /** Begins the last round, if the rules have one and it has not begun. */
  withEmptyBag(stall: number): number {
    return this.canGoOut || stall >= ROUND ? stall : stall + 3 * ROUND;
  }

  after(stall: number, isPass: boolean, score: number): number {
    const round = stall < ROUND ? 0 : (stall & -ROUND) - ROUND;
    if (score > 0) return round;
    const counted = (stall & (ROUND - 1) & ~JUST_PASSED) + SCORELESS + IDLE;
    if (isPass) return round + counted + PASSES + JUST_PASSED;
    const kept = this.#ruleset.zeroPlaysAreScoreless ? -1 : ~(COUNT * SCORELESS);
    return round + (counted & (PASSES - 1) & kept);
  }

  /** The same for a move before the search begins. */
  afterMove(stall: number, isPass: boolean, score: number): number {
    return this.after(stall, isPass, score) & ~JUST_PASSED;
  }

  afterExchange(stall: number): number {
    const counted = stall + IDLE + (this.#ruleset.exchangesAreScoreless ? SCORELESS : 0);
    return counted & (PASSES - 1) & ~JUST_PASSED;
  }

  /** What a side gains on the other when the game ends so, by the face values of the two racks. */
  gain(mine: number, theirs: number): number {
    return this.#ruleset.rackPenalty ? theirs - mine : 0;
  }

  /** Whether the game is over after so many more passes. */
  endsAfterPasses(stall: number, count: number): boolean {
    return this.endsGame(stall + count * (SCORELESS + IDLE + PASSES));
  }

  endsGame(stall: number): boolean {
    const { scoreless, idle, passes } = this.#limits;
    return (
      (stall & -ROUND) === ROUND ||
      ((stall / IDLE) & COUNT) >= idle ||
      ((stall / PASSES) & COUNT) >= passes ||
      ((stall & AT_ZERO) === 0 && ((stall / SCORELESS) & COUNT) >= scoreless)
    );
  }
}

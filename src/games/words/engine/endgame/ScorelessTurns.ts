import { canEndScoreless, stallLimits } from '../../rules/endings.js';
import type { WordPosition } from '../../rules/position.js';
import type { Ruleset } from '../../rules/ruleset.js';

// A stall is one number for the three counts that can end a game in which nobody goes out. It is 0
// after any play that scores. From the low bits up:
/** whether the last move was a pass within the search, */
export const JUST_PASSED = 1;
/** whether nobody has scored, under rules by which scoreless turns then do not end the game, */
const AT_ZERO = 2;
/** and the position's `scoreless`, `idle` and `passes`, a byte each. */
const SCORELESS = 1 << 2;
const IDLE = 1 << 10;
const PASSES = 1 << 18;
const COUNT = 0xff;

/** The endings by turns without points, in a game for two, on one integer: the stall. */
export class ScorelessTurns {
  readonly #limits: ReturnType<typeof stallLimits>;
  readonly #ruleset: Ruleset;

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
    this.#limits = stallLimits(ruleset, 2);
  }

  of(position: WordPosition): number {
    const { scoreless, idle, passes } = position;
    return (
      (canEndScoreless(this.#ruleset, position) ? 0 : AT_ZERO) +
      scoreless * SCORELESS +
      idle * IDLE +
      passes * PASSES
    );
  }

  after(stall: number, isPass: boolean, score: number): number {
    if (score > 0) return 0;
    const counted = (stall & ~JUST_PASSED) + SCORELESS + IDLE;
    return isPass ? counted + PASSES + JUST_PASSED : counted & (PASSES - 1);
  }

  /** The same for a move before the search begins. */
  afterMove(stall: number, isPass: boolean, score: number): number {
    return this.after(stall, isPass, score) & ~JUST_PASSED;
  }

  afterExchange(stall: number): number {
    return this.after(stall, false, 0) - (this.#ruleset.exchangesAreScoreless ? 0 : SCORELESS);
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
      ((stall / IDLE) & COUNT) >= idle ||
      ((stall / PASSES) & COUNT) >= passes ||
      ((stall & AT_ZERO) === 0 && ((stall / SCORELESS) & COUNT) >= scoreless)
    );
  }
}

import { requireLexicon, type WordGame } from '../game.js';
import type { LeaveValues } from './equity/LeaveModel.js';
import type { Vocabulary } from './vocabulary.js';
import { ANY_WORD, isLimited, WordPolicy, type MoveFilter, type WordLimits } from './WordPolicy.js';
import { Workbench } from './Workbench.js';

/** A workbench that is in use, with the words that its user may advise. Call `release` when done. */
export interface Loan {
  readonly bench: Workbench;
  readonly limits: WordLimits;
  readonly admits: MoveFilter | undefined;
  /** The same for the other player's moves in a line, who knows every word. */
  readonly admitsReply: MoveFilter | undefined;
  readonly release: () => void;
}

/** All that one thread needs to work on a game. Work may pause while other work goes on, so each borrows a bench. */
export class Workshop {
  readonly game: WordGame;
  readonly policy: WordPolicy;
  readonly #leaves: LeaveValues | undefined;
  readonly #spare: Workbench[] = [];

  constructor(
    game: WordGame,
    { leaves, vocabulary }: { readonly leaves?: LeaveValues; readonly vocabulary?: Vocabulary },
  ) {
    this.game = game;
    this.policy = new WordPolicy(game.ruleset, requireLexicon(game), vocabulary);
    this.#leaves = leaves;
    // Leave values that do not fit are refused now, and not in the middle of some work.
    this.borrow(ANY_WORD).release();
  }

  borrow(limits: WordLimits): Loan {
    const { policy } = this;
    const admits = policy.moveFilter(limits);
    const bench = this.#spare.pop() ?? new Workbench(this.game, this.#leaves);
    bench.knownWords = isLimited(limits) ? policy.wordFilter(limits) : undefined;
    const release = (): void => {
      bench.endgame.close();
      this.#spare.push(bench);
    };
    const admitsReply = policy.moveFilter({
      allowOffensive: limits.allowOffensive,
      without: limits.without,
    });
    return { bench, limits, admits, admitsReply, release };
  }

  /** Lends a bench for work that does not pause. */
  use<Result>(limits: WordLimits, work: (loan: Loan) => Result): Result {
    const loan = this.borrow(limits);
    try {
      return work(loan);
    } finally {
      loan.release();
    }
  }
}

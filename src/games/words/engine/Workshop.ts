import { requireLexicon, type WordGame } from '../game.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import type { LeaveValues } from './equity/LeaveModel.js';
import type { Vocabulary } from './vocabulary.js';
import { ANY_WORD, WordPolicy, type MoveFilter, type WordLimits } from './WordPolicy.js';
import { Workbench } from './Workbench.js';

/** A workbench that is in use, with the words that its user may advise. Call `release` when done. */
export interface Loan {
  readonly bench: Workbench;
  readonly admits: MoveFilter | undefined;
  readonly release: () => void;
}

/** All that one thread needs to work on a game. Work may pause while other work goes on, so each borrows a bench. */
export class Workshop {
  readonly game: WordGame;
  readonly policy: WordPolicy;
  readonly #leaves: LeaveValues | undefined;
  readonly #spare = new Map<Lexicon, Workbench[]>();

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
    const lexicon = this.policy.lexiconFor(limits);
    const admits = this.policy.moveFilter(limits);
    const spare = this.#spare.get(lexicon) ?? [];
    this.#spare.set(lexicon, spare);
    const bench =
      spare.pop() ?? new Workbench({ ruleset: this.game.ruleset, lexicon }, this.#leaves);
    const release = (): void => {
      bench.endgame.close();
      spare.push(bench);
    };
    return { bench, admits, release };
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

import { checkBudget } from '../../../core/budget.js';
import type { Budget, Judgement, NoJudgement } from '../../../core/engine.js';
import { gameOver, notAMove, throwIfViolated } from '../../../core/violations.js';
import { checkOptions } from '../../../input/options.js';
import { requireLexicon, words, type WordGame } from '../game.js';
import { isLastCall, unknownWords } from '../rules/challenges.js';
import { isWordMove } from '../rules/moves.js';
import { spell, wordsFormed } from '../rules/placement.js';
import type { WordMove, WordPlay, WordPosition } from '../rules/position.js';
import { isDecided, judgementAhead, winLost } from './coaching.js';
import { asLostTurn, judgementOf, type WordRating } from './grading.js';
import { conclude, LookAhead } from './look-ahead.js';
import { methodFor } from './method.js';
import type { Work } from './study.js';
import type { Workbench } from './Workbench.js';

export interface JudgeOptions extends Pick<Budget, 'nodes' | 'seconds'> {
  /** Whether the play was challenged off. It then counts as a lost turn. */
  readonly withdrawn?: boolean;
  /** Looks ahead on every turn, and not only in the endgame. */
  readonly deep?: boolean;
  /** Whether the players may have had other words, so that nothing is proven of their game. */
  readonly unsure?: boolean;
}

export type WordJudgement = (Judgement<WordRating> | NoJudgement) & {
  /** As in an analysis. */
  readonly method: string;
  /** Whether both ratings are proven, and also that no other move is better. */
  readonly exact: boolean;
  /** Where it looked ahead: how much of the chance to win the move gave up, from 0 to 1. */
  readonly winLoss?: number;
};

/** A turn's budget, which keeps a game's review to seconds, or a deep one to a minute. */
const NODES = { usual: 150_000, deep: 500_000 };

/** Our list may have a word that the players' did not, so what was challenged off is never advised. */
function avoiding(
  game: WordGame,
  { board }: WordPosition,
  withdrawn: WordPlay,
): ((move: WordMove) => boolean) | undefined {
  if (unknownWords(requireLexicon(game), wordsFormed(board, withdrawn.tiles)).length > 0)
    return undefined;
  const wordsOf = ({ tiles }: WordPlay): string[] =>
    wordsFormed(board, tiles).map((run) => spell(game.ruleset, run));
  const doubted = wordsOf(withdrawn);
  return (move) => move.kind !== 'play' || !wordsOf(move).some((word) => doubted.includes(word));
}

function whyUngraded(view: WordPosition, move: WordMove): string | undefined {
  if (move.kind === 'challenge' || isLastCall(view)) return 'whether to challenge is not graded';
  if (view.hidden[view.turn] > 0)
    return `the rack is ${view.racks[view.turn].length > 0 ? 'only partly' : 'not'} known`;
  return move.kind === 'hidden-exchange' ? 'the exchanged tiles are not known' : undefined;
}

export function* judge(
  game: WordGame,
  bench: Workbench,
  view: WordPosition,
  move: WordMove,
  options: JudgeOptions,
): Work<WordJudgement> {
  const { withdrawn, deep, unsure, seconds, nodes } = checkOptions(options, [
    'withdrawn',
    'deep',
    'unsure',
    'nodes',
    'seconds',
  ]);
  checkBudget({ seconds, nodes });
  if (!isWordMove(move)) throwIfViolated(notAMove());
  if (view.ending) throwIfViolated(gameOver());
  const reason = whyUngraded(view, move);
  if (reason) return { grade: null, reason, method: 'equity', exact: false };

  const { ruleset, ranker } = bench;
  const isLost = withdrawn === true && move.kind === 'play';
  const made = ranker.rateChecked(view, move);
  const played = isLost ? ranker.rate(view, { kind: 'pass' }) : made;
  const admits = isLost ? avoiding(game, view, move) : undefined;
  const byEquity = (rating: WordRating): Judgement<WordRating> =>
    judgementOf(rating, ranker.bestAdmitted(view, 1, admits)[0]);
  const finished = (judgement: Judgement<WordRating>, method: string): WordJudgement => ({
    ...(isLost ? asLostTurn(judgement) : judgement),
    method,
    exact: false,
  });

  const method = methodFor(ruleset, view);
  // A record may hold a move that the rules forbid, which no search could go on from.
  const anyWord = words({ ruleset, lexicon: null, seats: game.seats });
  const isSearchable = method === 'simulation' || played.move.kind !== 'exchange';
  if (
    method === 'equity' ||
    (method !== 'endgame' && !deep) ||
    !isSearchable ||
    anyWord.check(view, played.move)
  )
    return finished(byEquity(played), 'equity');
  const usual = seconds === undefined ? NODES[deep ? 'deep' : 'usual'] : Infinity;
  const lookAhead = new LookAhead(
    bench,
    view,
    { include: played.move, seconds, nodes: nodes ?? usual },
    admits,
  );
  const analysis = yield* conclude(bench, lookAhead);
  const { included = played, ratings } = analysis;
  const pair = { played: included, best: ratings[0] };
  const judgement =
    method === 'simulation' && isDecided(pair)
      ? byEquity(included)
      : judgementAhead(anyWord, view, method, pair, unsure);
  return {
    ...finished(judgement, method),
    exact: analysis.exact && !unsure,
    winLoss: winLost(pair),
  };
}

import { formatTiles, type ReviewedWordTurn } from '../../words.js';
import { outcomeJson, type ReviewReport } from '../review-report.js';
import type { ReviewedFile } from './review-text.js';

function turnJson(turn: ReviewedWordTurn): ReviewReport['turns'][number] {
  const { seat, move, best, grade, reason, rack, score, withdrawn, loss } = turn;
  const { position, method, exact, win, winLoss, ratings, why } = turn;
  const { kind, parts, chances, phonies, challenge, luck } = turn;
  const more = {
    rack: formatTiles(rack),
    score,
    withdrawn,
    loss,
    why,
    kind,
    parts,
    chances,
    phonies,
    challenge,
    luck,
    position,
    method,
    exact,
    win,
    winLoss,
    margin: ratings?.played.margin,
    ...(ratings?.played.spread !== undefined && {
      spread: ratings.played.spread,
      bestSpread: ratings.best.spread,
    }),
  };
  return { seat, move, best, grade, reason, ...more };
}

export function reviewJson({ record, review, lexicon, hasOwnLexicon }: ReviewedFile): ReviewReport {
  const { match, players, warnings } = record;
  const { unlistedWords, lexiconMismatch, isTheirList, moments, knows } = review;
  const forWords = {
    turns: review.turns.map(turnJson),
    lexicon: lexicon?.name ?? null,
    lexiconMismatch,
    vocabulary: knows,
    moments,
    unlistedWords,
    ...((hasOwnLexicon || isTheirList) && { phonies: unlistedWords }),
    summaries: review.summaries.map(({ costliest, bestFind, ...counts }) => ({
      ...counts,
      bestFind: bestFind
        ? { turn: bestFind.number, move: bestFind.move, score: bestFind.score }
        : null,
      costliest: costliest.map(({ number, move, best, loss, winLoss, exact }) => ({
        turn: number,
        move,
        best,
        loss,
        winLoss,
        exact,
      })),
    })),
  };
  return {
    players,
    scores: match.position.scores,
    outcome: outcomeJson(match),
    position: match.game.notation.formatPosition(match.position),
    warnings,
    ...forWords,
  };
}

// The three ways in which `solve words` ranks the moves of a position.
import { parallelEngine } from '../../node/index.js';
import {
  formatTiles,
  wordEngine,
  type LeaveValues,
  type WordGame,
  type WordMove,
  type WordPosition,
  type WordRating,
} from '../../words.js';
import { note, table } from '../output.js';
import { analysisLines, follow, ratingLines } from './analysis.js';

export interface ListingOptions {
  readonly by?: 'score' | 'equity' | 'win';
  readonly time?: number;
  readonly memory?: number;
  readonly threads?: number;
  readonly seed?: number;
  readonly infer?: boolean;
}

export interface Listing {
  /** How many plays there are, listed or not. */
  readonly count: number;
  readonly best?: WordMove;
  readonly stopped?: boolean;
  json(): object;
  lines(): string[];
}

export type Lister = (position: WordPosition, top: number) => Listing | Promise<Listing>;

function ratingJson(rating: WordRating): object {
  const {
    text,
    score,
    leave,
    equity,
    method,
    exact,
    win,
    spread,
    exactSpread,
    samples,
    margin,
    line,
    draws,
  } = rating;
  const outlook = { method, exact, win, spread, exactSpread, samples, margin, line, draws };
  return {
    move: text,
    score,
    leave: formatTiles(leave),
    equity,
    ...(method !== 'equity' && outlook),
  };
}

function byScore(game: WordGame): Lister {
  return (position, top) => {
    const { count, plays } = game.plays(position, top);
    return {
      count,
      best: plays.at(0)?.move,
      json: () => ({ plays: plays.map(({ text, score }) => ({ move: text, score })) }),
      lines: () => {
        const rows = plays.map(({ text, score }, index) => [`${index + 1}.`, text, String(score)]);
        return rows.length > 0 ? table([['', 'Move', 'Score'], ...rows], 'rlr') : [];
      },
    };
  };
}

function byEquity(game: WordGame, leaves: LeaveValues | undefined): Lister {
  const engine = wordEngine(game, { leaves });
  return (position, top) => {
    const ratings = engine.best(game.view(position, position.turn), top);
    return {
      count: game.plays(position, 0).count,
      best: ratings.at(0)?.move,
      json: () => ({ plays: ratings.map(ratingJson) }),
      lines: () => ratingLines(ratings, 'equity'),
    };
  };
}

function byWin(game: WordGame, leaves: LeaveValues | undefined, options: ListingOptions): Lister {
  const { time: seconds, memory: megabytes, threads, seed, infer } = options;
  const engine = parallelEngine(game, { leaves, threads });
  return async (position, top) => {
    // It is given the position and not a view, so that the tiles named for the other rack are known.
    const followed = await follow((signal) =>
      engine.analyze(position, { top, seconds, megabytes, seed, infer, signal }),
    );
    const {
      result: { method, exact, ratings },
      stopped,
    } = followed;
    if (position.scoresUnknown)
      note(
        'the position has no scores, so moves go by spread; for a chance to win, add --scores YOURS/THEIRS',
      );
    return {
      count: game.plays(position, 0).count,
      best: ratings.at(0)?.move,
      stopped,
      json: () => ({ method, exact, plays: ratings.map(ratingJson), ...(stopped && { stopped }) }),
      lines: () => analysisLines(position, followed),
    };
  };
}

export function listerFor(
  game: WordGame,
  leaves: LeaveValues | undefined,
  options: ListingOptions,
): Lister {
  if (options.by === 'win') return byWin(game, leaves, options);
  return options.by === 'equity' ? byEquity(game, leaves) : byScore(game);
}

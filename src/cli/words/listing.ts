// The three ways in which `solve words` ranks the moves of a position.
import { loadVocabulary, parallelEngine } from '../../node/index.js';
import {
  bagSize,
  formatTiles,
  wordEngine,
  type Knowledge,
  type LeaveValues,
  type WordEngineOptions,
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
  readonly vocabulary?: Knowledge;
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

const OUTLOOK_KEYS = [
  'method',
  'exact',
  'win',
  'spread',
  'exactSpread',
  'samples',
  'margin',
  'line',
  'draws',
  'reply',
  'next',
] as const;

function ratingJson(rating: WordRating): object {
  const { text, score, leave, equity, method } = rating;
  const outlook = method === 'equity' ? [] : OUTLOOK_KEYS.map((key) => [key, rating[key]] as const);
  return { move: text, score, leave: formatTiles(leave), equity, ...Object.fromEntries(outlook) };
}

type Settings = Pick<WordEngineOptions, 'leaves' | 'vocabulary' | 'knows'>;

/** Enough for a listed move's replies to be good to a point or two, where samples are quick and the moves few. */
const LISTED = { samples: 1200, mostMoves: 12, nodes: 600_000 };

function byScore(game: WordGame, settings: Settings): Lister {
  const engine = settings.knows && wordEngine(game, settings);
  return (position, top) => {
    const { count, plays: all } = game.plays(position, engine ? Infinity : top);
    const known =
      engine && new Set(engine.rank(game.view(position, position.turn)).map(({ text }) => text));
    const plays = known ? all.filter(({ text }) => known.has(text)).slice(0, top) : all;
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

function byEquity(game: WordGame, settings: Settings): Lister {
  const engine = wordEngine(game, settings);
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

function byWin(game: WordGame, settings: Settings, options: ListingOptions): Lister {
  const { time: seconds, memory: megabytes, threads, seed, infer } = options;
  const engine = parallelEngine(game, { ...settings, threads });
  return async (position, top) => {
    const isEarly = bagSize(position) >= 2 * game.ruleset.rackSize && top <= LISTED.mostMoves;
    const sampling = isEarly && {
      samples: LISTED.samples,
      ...(seconds === undefined && { nodes: LISTED.nodes }),
    };
    // It is given the position and not a view, so that the tiles named for the other rack are known.
    const followed = await follow((signal) =>
      engine.analyze(position, { top, seconds, megabytes, seed, infer, signal, ...sampling }),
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
  const { by, vocabulary: knows = 'all' } = options;
  const settings = { leaves, ...(knows !== 'all' && { knows, vocabulary: loadVocabulary() }) };
  if (by === 'win') return byWin(game, settings, options);
  return (by === 'equity' ? byEquity : byScore)(game, settings);
}

// One player over many games: what recurs.
import type { MistakeKind } from '../games/words/coach/facts.js';
import type { Luck } from '../games/words/engine/luck.js';
import { rounded } from '../games/words/engine/study.js';
import {
  PHASES,
  sumOf,
  type GameDigest,
  type Losses,
  type Mistake,
  type Phase,
  type WordAt,
} from './game.js';

/** A game's digest, with the name of its file. */
export interface FiledGame extends GameDigest {
  readonly file: string;
}

type Filed<Item> = Item & { readonly file: string };

/** A kind of mistake, with the turns that show it best. */
export interface Habit extends Losses {
  readonly kind: MistakeKind;
  /** The sum of the chance to win that it gave up: about the games that it cost. */
  readonly winLost: number;
  readonly turns: readonly Filed<Mistake>[];
}

export interface ReportRow extends Pick<
  FiledGame,
  | 'file'
  | 'opponent'
  | 'score'
  | 'opponentScore'
  | 'result'
  | 'bingos'
  | 'opponentBingos'
  | 'blanks'
  | 'winLost'
> {
  readonly missedBingos: number;
  readonly phonies: number;
  readonly meanLoss: number | null;
  /** In points: the player's own, less the opponent's. */
  readonly luck: number;
}

/** Results, scores and the spread are of the games that were played to their end. A mean is `null` where there is nothing to count. */
export interface Report {
  readonly player: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** The sum of the final leads. */
  readonly spread: number;
  readonly meanScore: number | null;
  readonly meanOpponentScore: number | null;
  readonly bingos: number;
  readonly opponentBingos: number;
  readonly missedBingos: readonly Filed<WordAt>[];
  readonly phonies: readonly Filed<GameDigest['phonies'][number]>[];
  /** How many the player drew. */
  readonly blanks: number;
  /** In a mean game: the player's own, less the opponent's. */
  readonly luck: Luck;
  /** In points, on a graded turn, and on one with the bag empty. */
  readonly meanLoss: number | null;
  readonly meanEndgameLoss: number | null;
  readonly missedChallenges: readonly Filed<WordAt>[];
  readonly wrongChallenges: readonly Filed<WordAt>[];
  /** The mean chance to win that a game's moves gave up. */
  readonly winLost: number;
  /** The lost games with a turn that gave most of one away, and the chance to win before it. */
  readonly winnable: readonly {
    readonly file: string;
    readonly turn: number;
    readonly win: number;
  }[];
  /** The mistakes by kind, and all the graded turns by phase. */
  readonly kinds: Readonly<Record<MistakeKind, Losses>>;
  readonly phases: Readonly<Record<Phase, Losses>>;
  /** Up to three, the costliest first. */
  readonly workOn: readonly Habit[];
  /** The better plays' words, and good words that the player challenged. Those that came up most are first. */
  readonly words: readonly string[];
  /** How many games were judged by the players' own list. Only those can show phonies and challenges. */
  readonly byOwnList: number;
  /** In natural order: round 2 before round 10. */
  readonly rows: readonly ReportRow[];
}

export const MISTAKE_KINDS: readonly MistakeKind[] = [
  'bingo',
  'score',
  'leave',
  'defence',
  'setup',
  'exchange',
  'endgame',
  'phony',
  'challenge',
];

const HABITS = 3;
const TURNS_A_HABIT = 3;
const MOST_OF_A_GAME = 0.5;

export const costliestFirst = (
  a: Pick<Mistake, 'winLost' | 'loss'>,
  b: Pick<Mistake, 'winLost' | 'loss'>,
): number => b.winLost - a.winLost || b.loss - a.loss;

export function naturalOrder(): (a: string, b: string) => number {
  const collator = new Intl.Collator('en', { numeric: true });
  return (a, b) => collator.compare(a, b);
}

export function meanLossOf(parts: readonly Losses[]): number | null {
  const count = sumOf(parts, (part) => part.count);
  return count > 0 ? rounded(sumOf(parts, ({ loss }) => loss) / count, 2) : null;
}

function rowOf(game: FiledGame): ReportRow {
  const { file, opponent, score, opponentScore, result, bingos, opponentBingos, blanks, winLost } =
    game;
  return {
    ...{ file, opponent, score, opponentScore, result, bingos, opponentBingos, blanks, winLost },
    missedBingos: game.missedBingos.length,
    phonies: game.phonies.length,
    meanLoss: meanLossOf(Object.values(game.phases)),
    luck: game.luck.points,
  };
}

function byCount(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);
}

/** Adds up one player's games. */
export function buildReport(player: string, digests: readonly FiledGame[]): Report {
  const compare = naturalOrder();
  const games = digests.toSorted((a, b) => compare(a.file, b.file));
  const ended = games.filter(({ result }) => result !== null);
  const filed = <Item>(itemsOf: (game: FiledGame) => readonly Item[]): Filed<Item>[] =>
    games.flatMap((game) => itemsOf(game).map((item) => ({ ...item, file: game.file })));
  const meanOver = (
    some: readonly FiledGame[],
    valueOf: (game: FiledGame) => number,
    decimals: number,
  ): number | null =>
    some.length > 0 ? rounded(sumOf(some, valueOf, 6) / some.length, decimals) : null;
  const mistakes = filed((game) => game.mistakes).sort(costliestFirst);
  const habits = MISTAKE_KINDS.map((kind): Habit => {
    const own = mistakes.filter((mistake) => mistake.kind === kind);
    const winLost = sumOf(own, (mistake) => mistake.winLost, 4);
    return {
      kind,
      count: own.length,
      loss: sumOf(own, ({ loss }) => loss),
      winLost,
      turns: own.slice(0, TURNS_A_HABIT),
    };
  });
  const phases = Object.fromEntries(
    PHASES.map((phase) => [
      phase,
      {
        count: sumOf(games, (game) => game.phases[phase].count),
        loss: sumOf(games, (game) => game.phases[phase].loss),
      },
    ]),
  ) as Record<Phase, Losses>;
  const wrongChallenges = filed((game) => game.wrongChallenges);
  const countOf = (wanted: GameDigest['result']): number =>
    games.filter(({ result }) => result === wanted).length;
  return {
    player,
    games: games.length,
    wins: countOf('win'),
    losses: countOf('loss'),
    draws: countOf('draw'),
    spread: sumOf(ended, ({ score, opponentScore }) => score - opponentScore),
    meanScore: meanOver(ended, ({ score }) => score, 2),
    meanOpponentScore: meanOver(ended, ({ opponentScore }) => opponentScore, 2),
    bingos: sumOf(games, ({ bingos }) => bingos),
    opponentBingos: sumOf(games, ({ opponentBingos }) => opponentBingos),
    missedBingos: filed((game) => game.missedBingos),
    phonies: filed((game) => game.phonies),
    blanks: sumOf(games, ({ blanks }) => blanks),
    luck: {
      points: meanOver(games, ({ luck }) => luck.points, 1) ?? 0,
      win: meanOver(games, ({ luck }) => luck.win, 4) ?? 0,
    },
    meanLoss: meanLossOf(Object.values(phases)),
    meanEndgameLoss: meanLossOf([phases.endgame]),
    missedChallenges: filed((game) => game.missedChallenges),
    wrongChallenges,
    winLost: meanOver(games, ({ winLost }) => winLost, 4) ?? 0,
    winnable: games.flatMap(({ file, result, mistakes: own }) => {
      const worst = own.toSorted(costliestFirst).at(0);
      return result === 'loss' && worst && worst.winLost >= MOST_OF_A_GAME
        ? { file, turn: worst.turn, win: worst.win ?? 0 }
        : [];
    }),
    kinds: Object.fromEntries(
      habits.map(({ kind, count, loss }) => [kind, { count, loss }]),
    ) as Report['kinds'],
    phases,
    workOn: habits
      .filter(({ count }) => count > 0)
      .sort(costliestFirst)
      .slice(0, HABITS),
    words: byCount([
      ...mistakes.flatMap(({ word }) => word ?? []),
      ...wrongChallenges.map(({ word }) => word),
    ]),
    byOwnList: games.filter(({ isTheirList }) => isTheirList).length,
    rows: games.map(rowOf),
  };
}

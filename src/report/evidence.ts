// What lies behind a report's figures, and how they have moved.
import type { MistakeKind } from '../games/words/coach/facts.js';
import { rounded } from '../games/words/engine/study.js';
import { counted } from '../input/text.js';
import { sumOf, type Mistake, type WordAt } from './game.js';
import { costliestFirst, meanLossOf, type FiledGame } from './report.js';
import { signed } from './wording.js';

/** A turn, or a whole game. */
export interface Evidence {
  readonly file: string;
  readonly turn?: number;
  readonly text: string;
}

const MOST_PERIODS = 10;
/** With fewer games, a change is mostly chance. */
const GAMES_FOR_A_TREND = 4;

/** Of one kind or of all, the costliest first. */
export function mistakesOf(
  games: readonly FiledGame[],
  kind?: string,
): (Mistake & { file: string })[] {
  return games
    .flatMap(({ file, mistakes }) => mistakes.map((mistake) => ({ ...mistake, file })))
    .filter((mistake) => mistake.kind === (kind ?? mistake.kind))
    .sort(costliestFirst);
}

/** `topic` is a kind of mistake, or a label of `figuresOf`. */
export function evidenceFor(games: readonly FiledGame[], topic: string): Evidence[] {
  const words = (listOf: (game: FiledGame) => readonly WordAt[], what: string): Evidence[] =>
    games.flatMap((game) =>
      listOf(game).map(({ word, turn }) => ({ file: game.file, turn, text: `${word} ${what}.` })),
    );
  const whole = (textOf: (game: FiledGame) => string): Evidence[] =>
    games.map((game) => ({ file: game.file, text: textOf(game) }));
  switch (topic) {
    case 'Record':
    case 'Mean score':
      return whole(
        ({ result, score, opponentScore }) =>
          `${score} to ${opponentScore}, ${result ? `a ${result}` : 'unfinished'}.`,
      );
    case 'Blanks':
      return whole(({ blanks }) => `${counted(blanks, 'blank')} drawn.`);
    case 'Luck':
      return whole(({ luck }) => `${signed(luck.points)} points in the draws.`);
    case 'Bingos':
      return words(({ missedBingos }) => missedBingos, 'was missed');
    case 'Phonies':
      return games.some(({ isTheirList }) => isTheirList)
        ? words(({ phonies }) => phonies, 'is not in the list')
        : evidenceFor(games, 'phony');
    case 'Challenges':
      return [
        ...words(({ missedChallenges }) => missedChallenges, 'was let stand'),
        ...words(({ wrongChallenges }) => wrongChallenges, 'was challenged, and is good'),
      ];
    default:
      return mistakesOf(games, topic === 'Skill' ? undefined : topic).map(
        ({ file, turn, reason }) => ({ file, turn, text: reason }),
      );
  }
}

/** For games from the oldest on: the points lost on a turn, in up to ten runs of them. It is empty for too few. */
export function lossOverTime(games: readonly FiledGame[]): (number | null)[] {
  const periods = games.length < GAMES_FOR_A_TREND ? 0 : Math.min(MOST_PERIODS, games.length);
  const edge = (period: number): number => Math.floor((period * games.length) / periods);
  return Array.from({ length: periods }, (_, period) =>
    meanLossOf(
      games.slice(edge(period), edge(period + 1)).flatMap(({ phases }) => Object.values(phases)),
    ),
  );
}

/** What a kind of mistake cost a game in the older half of them, and in the newer. */
export function describeChange(games: readonly FiledGame[], kind: MistakeKind): string | undefined {
  if (games.length < GAMES_FOR_A_TREND) return undefined;
  const middle = games.length >> 1;
  const [then, now] = [games.slice(0, middle), games.slice(middle)].map((half) =>
    rounded(sumOf(mistakesOf(half, kind), ({ loss }) => loss) / half.length, 0),
  );
  return `${counted(now, 'point')} a game in your last ${games.length - middle}, against ${then} in the ${middle} before.`;
}

// A report in words, for the terminal and the page alike.
import type { MistakeKind } from '../games/words/coach/facts.js';
import { wholePercent } from '../games/words/coach/wording.js';
import { counted } from '../input/text.js';
import type { Phase } from './game.js';
import type { Habit, Report } from './report.js';

export const KIND_NAMES: Record<MistakeKind, string> = {
  bingo: 'Missed bingos',
  score: 'Missed points',
  leave: 'Poor leaves',
  defence: 'Open boards',
  setup: 'Planning ahead',
  exchange: 'Exchanges',
  endgame: 'Endgames',
  phony: 'Phonies',
  challenge: 'Challenges',
};

export const PHASE_NAMES: Record<Phase, string> = {
  opening: 'Opening',
  middle: 'Middle',
  late: 'Last tiles',
  endgame: 'Endgame',
};

const ADVICE: Record<MistakeKind, string> = {
  bingo: 'With a blank or a smooth rack, look for the bingo before anything else.',
  score: 'Check the premium squares, and plays that make several words at once.',
  leave: 'Weigh what a play keeps beside what it scores.',
  defence: 'Ask what the best reply is before you open a lane.',
  setup: 'Ask what a play leaves you for the next turn.',
  exchange: 'Weigh an exchange against the best play, whenever the rack is poor.',
  endgame: 'Count the unseen tiles, and plan how to go out.',
  phony: 'Play the word that you are sure of.',
  challenge: 'Study the words below, and hold any play that you doubt.',
};

export const signed = (value: number, decimals = 0): string =>
  `${value > 0 ? '+' : ''}${value.toFixed(decimals)}`.replace(/^[-+](?=[0.]+$)/, '');

export function describeHabit({ kind, count, loss, winLost }: Habit, games: number): string {
  return `${counted(count, 'turn')}, which cost a game ${counted(Math.round(loss / games), 'point')} on average, and ${wholePercent(winLost / games)} in the chance to win. ${ADVICE[kind]}`;
}

/** The report's figures, each with its label. */
export function figuresOf(report: Report): [label: string, text: string][] {
  const {
    games,
    wins,
    losses,
    draws,
    meanScore,
    meanOpponentScore,
    meanLoss,
    meanEndgameLoss,
    luck,
    phonies,
    byOwnList,
  } = report;
  const unfinished = games - wins - losses - draws;
  const inGames =
    byOwnList < games ? `, in the ${counted(byOwnList, 'game')} judged by their own list` : '';
  const figures: [string, string | false][] = [
    [
      'Record',
      `${counted(wins, 'win')}, ${counted(losses, 'loss', 'losses')}${draws > 0 ? `, ${counted(draws, 'draw')}` : ''}${unfinished > 0 ? `, ${unfinished} unfinished` : ''}; spread ${signed(report.spread)}`,
    ],
    [
      'Mean score',
      meanScore !== null &&
        `${meanScore.toFixed(0)}, against ${meanOpponentScore?.toFixed(0) ?? ''}`,
    ],
    [
      'Bingos',
      `${report.bingos} found and ${report.missedBingos.length} missed; opponents had ${report.opponentBingos}`,
    ],
    ['Blanks', `${report.blanks} drawn in ${counted(games, 'game')}`],
    [
      'Luck',
      `${signed(luck.points)} points a game in the draws, or ${signed(luck.win * games, 1)} wins in all`,
    ],
    [
      'Skill',
      meanLoss !== null &&
        `${meanLoss.toFixed(1)} points lost a turn${meanEndgameLoss === null ? '' : `, and ${meanEndgameLoss.toFixed(1)} in the endgame`}`,
    ],
    [
      'Phonies',
      byOwnList > 0
        ? `${phonies.length} played, of which ${phonies.filter(({ stood }) => stood).length} stood${inGames}`
        : `not judged without the players’ own word list${report.kinds.phony.count > 0 ? `; ${counted(report.kinds.phony.count, 'play')} challenged off` : ''}`,
    ],
    [
      'Challenges',
      byOwnList > 0 &&
        `${counted(report.missedChallenges.length, 'phony', 'phonies')} let stand, ${counted(report.wrongChallenges.length, 'good play')} challenged`,
    ],
  ];
  return figures.flatMap(([label, text]) =>
    text === false ? [] : [[label, text] as [string, string]],
  );
}

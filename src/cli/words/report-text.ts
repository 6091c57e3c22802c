import type { Report } from '../../coach.js';
import { counted, printable } from '../../input/text.js';
import { describeHabit, figuresOf, KIND_NAMES, PHASE_NAMES, wholePercent } from '../../internal.js';
import { colors, table } from '../output.js';
import { wrapList, wrapText } from '../wrap.js';

const MOST_WORDS = 40;
const MOST_GAMES = 10;

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', colors.bold(title), ...lines] : [];
}

function andMore(count: number, most: number, where: string): string[] {
  return count > most ? [`  and ${count - most} more, ${where}`] : [];
}

export function reportLines(
  report: Report,
  skipped: readonly { file: string; error: string }[],
): string[] {
  const { player, games, workOn, kinds, phases, winnable, words } = report;
  const habits = workOn.flatMap((habit, index) => [
    ...wrapText(`${index + 1}. ${KIND_NAMES[habit.kind]}: ${describeHabit(habit, games)}`, 0, 3),
    ...habit.turns.flatMap(({ file, turn, move, best, reason }) => [
      `   ${printable(file)}, turn ${turn}: ${move}${best === move ? '' : `, where ${best} was better`}`,
      ...wrapText(reason, 5).map(colors.dim),
    ]),
  ]);
  const byKind = Object.entries(kinds)
    .filter(([, { count }]) => count > 0)
    .sort(([, a], [, b]) => b.loss - a.loss)
    .map(([kind, { count, loss }]) => [
      `  ${KIND_NAMES[kind as keyof typeof kinds]}`,
      counted(count, 'turn'),
      `${(loss / games).toFixed(1)} a game`,
    ]);
  const byPhase = Object.entries(phases)
    .filter(([, { count }]) => count > 0)
    .map(([phase, { count, loss }]) => [
      `  ${PHASE_NAMES[phase as keyof typeof phases]}`,
      counted(count, 'turn'),
      `${(loss / count).toFixed(1)} a turn`,
    ]);
  const lost = winnable
    .slice(0, MOST_GAMES)
    .map(
      ({ file, turn, win }) =>
        `  ${printable(file)}: ${wholePercent(win)} to win before turn ${turn}`,
    );
  return [
    colors.bold(`${printable(player)}, over ${counted(games, 'game')}`),
    ...section('To work on', habits),
    ...section(
      'In figures',
      table(
        figuresOf(report).map(([label, text]) => [`  ${label}`, text]),
        'll',
      ),
    ),
    ...section('Points lost, by kind of mistake', byKind.length > 0 ? table(byKind, 'lrr') : []),
    ...section('Points lost, by phase', byPhase.length > 0 ? table(byPhase, 'lrr') : []),
    ...section('Games that could have been won', [
      ...lost,
      ...andMore(winnable.length, MOST_GAMES, 'in --html or --json'),
    ]),
    ...section(
      'Words to study',
      words.length > 0
        ? [
            ...wrapList(' ', words.slice(0, MOST_WORDS)),
            ...andMore(words.length, MOST_WORDS, 'by --missed FILE'),
          ]
        : [],
    ),
    ...section(
      'Not read',
      skipped.map(({ file, error }) => `  ${printable(file)}: ${error}`),
    ),
  ];
}

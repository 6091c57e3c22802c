import { counted, printable } from '../../input/text.js';
import { describeLoss, tellWordEnding, wholePercent } from '../../internal.js';
import {
  describeList,
  formatTiles,
  scoreSheet,
  summarizePlayer,
  type Lexicon,
  type PlayerSummary,
  type RecordReview,
  type ReviewedWordTurn,
  type WordRecord,
} from '../../words.js';
import { colors, table } from '../output.js';
import { describeGrade, noteLines, reasonLines } from '../review-report.js';
import { wrapList, wrapText } from '../wrap.js';
import { drawBoard, signed } from './draw.js';

export interface ReviewedFile {
  readonly record: WordRecord;
  readonly review: RecordReview;
  readonly lexicon: Lexicon | null;
  /** Whether `--lexicon` was given. */
  readonly hasOwnLexicon: boolean;
}

export interface GradedGame {
  readonly file: string;
  readonly players: readonly string[];
  readonly turns: readonly ReviewedWordTurn[];
}

function summaryLines(
  name: string,
  summary: PlayerSummary<ReviewedWordTurn & { readonly file?: string }>,
): string[] {
  const { graded, meanLoss, fullRacksFound, fullRacksMissed, bestFind, winLost, luck } = summary;
  if (meanLoss === null) return [`${printable(name)}: no turn could be graded`];
  const find =
    bestFind &&
    `${bestFind.move} for ${bestFind.score}, on turn ${bestFind.number}${bestFind.file ? ` of ${printable(bestFind.file)}` : ''}`;
  return [
    `${printable(name)}: mean loss ${meanLoss.toFixed(1)} over ${counted(graded, 'turn')}; full-rack plays: ${fullRacksFound} found, ${fullRacksMissed} missed`,
    `  luck and skill: the draws were worth ${signed(Math.round(luck.points))} points, or ${signed(Number(luck.win.toFixed(2)))} of a win; the moves gave up ${winLost.toFixed(2)}`,
    ...(find ? [`  best find: ${find}`] : []),
  ];
}

function momentLines({ record, review }: ReviewedFile): string[] {
  const lines = review.moments.flatMap((number) => {
    const turn = review.turns[number - 1];
    const { seat, move, best, chances, reason } = turn;
    const swing =
      chances && wholePercent(chances.best) !== wholePercent(chances.played)
        ? ` (${wholePercent(chances.best)} to ${wholePercent(chances.played)})`
        : '';
    const better = best === move ? '' : `, where ${best ?? ''} was best`;
    return [
      `  ${printable(record.players[seat])} lost ${describeLoss(turn)} on turn ${number}${swing}: ${move}${better}`,
      ...wrapText(reason, 4),
    ];
  });
  return lines.length > 0 ? [colors.bold('Moments'), ...lines] : [];
}

/** Any other grade has a reason, which says how sure it is. */
function doubtAbout({ grade, method, exact }: ReviewedWordTurn): string {
  return grade === 'best' && method.endsWith('endgame') && !exact ? ' (not proven)' : '';
}

/** The score sheet, with a grade for each turn and the notes in their places. */
function sheetLines({ record, review }: ReviewedFile): string[] {
  const sheet = scoreSheet(record.match);
  const left = [...review.turns];
  const turns = sheet.map(({ move }) => move && left.shift());
  const rows = sheet.map(({ seat, text, score, total }, index) => {
    const turn = turns[index];
    return [
      turn ? `${turn.number}.` : '',
      printable(record.players[seat]),
      formatTiles(turn?.rack ?? []),
      text,
      signed(score),
      String(total),
      turn ? describeGrade(turn) + doubtAbout(turn) : '',
    ];
  });
  return table(rows, 'rlllrrl').flatMap((row, index) => [
    row,
    ...(turns[index] ? reasonLines(turns[index]) : []),
    ...noteLines(sheet[index].note),
  ]);
}

function describeJudge({ record: { ruleset, variant }, review, lexicon }: ReviewedFile): string[] {
  if (variant) return [`Not graded: this is a game of ${printable(variant)}.`];
  if (!lexicon)
    return [`Not graded: the ${printable(ruleset.name)} rules need --lexicon for that.`];
  const { lexiconMismatch, isTheirList, byCommonWords, knows } = review;
  const theirs = printable(lexiconMismatch ?? '');
  const doubt = theirs
    ? `The game was played with ${theirs}; to judge by that: gridwise lexicon FILE --install ${theirs}`
    : 'The record does not say which words its players had; --lexicon gives them, or once and for all: gridwise lexicon NAME --default';
  const caution = byCommonWords
    ? 'Only words that any list has are held against them, and nothing is proven.'
    : 'A better play may not have been open to them, and nothing is proven.';
  return [
    `Judged by ${describeList(lexicon)}${knows === 'everyday' || knows === 'club' ? `, against its ${knows} words` : ''}.`,
    ...(isTheirList ? [] : [colors.yellow(doubt), caution]),
  ];
}

export function reviewLines(reviewed: ReviewedFile): string[] {
  const { record, review, lexicon } = reviewed;
  const { match, ruleset, warnings } = record;
  const { board, scores, ending, loser } = match.position;
  const names = record.players.map(printable);
  const unlisted = review.unlistedWords;
  return [
    ...describeJudge(reviewed),
    ...noteLines(match.undo(Infinity).note),
    '',
    ...sheetLines(reviewed),
    '',
    ...drawBoard(ruleset, board),
    '',
    `${ending ? 'Final score' : 'Score so far'}: ${names.map((name, seat) => `${name} ${scores[seat]}`).join(', ')}`,
    ...(loser === undefined ? [] : [tellWordEnding(match, names)]),
    ...(unlisted.length > 0
      ? wrapList(review.isTheirList ? 'Phonies:' : 'Words outside this list:', unlisted)
      : []),
    ...warnings.map(
      ({ line, message }) => `${colors.yellow('Warning')}, line ${line}: ${printable(message)}`,
    ),
    ...momentLines(reviewed),
    ...(lexicon
      ? review.summaries.flatMap((summary, seat) => summaryLines(names[seat], summary))
      : []),
  ];
}

/** By player, over several games. */
export function overallLines(games: readonly GradedGame[]): string[] {
  const turns = games.flatMap(({ file, players, turns: own }) =>
    own.map((turn) => ({ ...turn, file, player: players[turn.seat] })),
  );
  const summaries = [...new Set(games.flatMap(({ players }) => players))].flatMap((name) =>
    summaryLines(name, summarizePlayer(turns.filter(({ player }) => player === name))),
  );
  return [colors.bold(`Over ${games.length} games`), ...summaries];
}

import { counted, printable } from '../../input/text.js';
import { describeLoss, tellWordEnding } from '../../internal.js';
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
import { describeGrade, noteLines } from '../review-report.js';
import { wrapList } from '../wrap.js';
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
  const { graded, meanLoss, fullRacksFound, fullRacksMissed, costliest } = summary;
  if (meanLoss === null) return [`${printable(name)}: no turn could be graded`];
  return [
    `${printable(name)}: mean loss ${meanLoss.toFixed(1)} over ${counted(graded, 'turn')}; full-rack plays: ${fullRacksFound} found, ${fullRacksMissed} missed`,
    ...costliest.map(
      (turn) =>
        `  lost ${describeLoss(turn)} on turn ${turn.number}${turn.file ? ` of ${printable(turn.file)}` : ''}: ${turn.move}, where ${turn.best ?? ''} was best`,
    ),
  ];
}

/** Any other grade has a reason, which says how sure it is. */
function doubtAbout({ grade, method, exact }: ReviewedWordTurn): string {
  return grade === 'best' && method.endsWith('endgame') && !exact ? ' (not proven)' : '';
}

/** The score sheet, with a grade for each turn and the notes in their places. */
function sheetLines({ record, review }: ReviewedFile): string[] {
  const sheet = scoreSheet(record.match);
  const turns = [...review.turns];
  const rows = sheet.map(({ seat, text, score, total, move }) => {
    const turn = move && turns.shift();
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
  return table(rows, 'rlllrrl').flatMap((row, index) => [row, ...noteLines(sheet[index].note)]);
}

function describeJudge({ record: { ruleset, variant }, review, lexicon }: ReviewedFile): string[] {
  if (variant) return [`Not graded: this is a game of ${printable(variant)}.`];
  if (!lexicon)
    return [`Not graded: the ${printable(ruleset.name)} rules need --lexicon for that.`];
  const { lexiconMismatch, isTheirList, byCommonWords } = review;
  const theirs = printable(lexiconMismatch ?? '');
  const doubt = theirs
    ? `The game was played with ${theirs}; to judge by that: gridwise lexicon FILE --install ${theirs}`
    : 'The record does not say which words its players had; --lexicon gives them.';
  const caution = byCommonWords
    ? 'Only words that any list has are held against them, and nothing is proven.'
    : 'A better play may not have been open to them, and nothing is proven.';
  return [
    `Judged by ${describeList(lexicon)}.`,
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

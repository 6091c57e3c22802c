import { columnName, squareName, type Grid } from '../core/squares.js';
import type { Fact } from '../games/words/coach/facts.js';
import type { RecordReview } from '../games/words/coach/review.js';
import type { WordRecord } from '../games/words/formats/read-record.js';
import { scoreSheet, turnsOn } from '../games/words/record/sheet.js';
import type { WordPosition } from '../games/words/rules/position.js';
import { counted } from '../input/text.js';
import { digestGame, sumOf } from './game.js';
import { forfeitNote, type Story } from './story.js';

/** Less than this many points of luck is none to speak of. */
const EVEN_LUCK = 15;
const RESULTS = { win: 1, draw: 0.5, loss: 0 };

/** A fact names a lane as `row 8` or `column H`. */
function squaresOfLane(board: Grid<string>, lane: string): string[] {
  const isOn = (row: number, column: number): boolean =>
    [`row ${row + 1}`, `column ${columnName(column).toUpperCase()}`].includes(lane);
  return board.flatMap((tiles, row) =>
    tiles.flatMap((_, column) => (isOn(row, column) ? squareName({ row, column }) : [])),
  );
}

function marksOf({ match }: WordRecord, position: WordPosition, fact: Fact): string[] {
  if (fact.code === 'score') return fact.premium ? [fact.premium.square] : [];
  if (fact.code === 'next') return fact.hook ? [fact.hook.square] : [];
  if (fact.code === 'lane' && fact.spot) {
    const { premium, isForBingos, lane } = fact.spot;
    return premium && !isForBingos ? [premium.square] : squaresOfLane(position.board, lane);
  }
  if (fact.code !== 'blocks') return [];
  const reply = match.game.notation.parseMove(fact.reply.text, position);
  return reply.kind === 'play' ? reply.tiles.map(squareName) : [];
}

function summaryOf(luck: number, lost: number): string {
  const draws =
    Math.abs(luck) < EVEN_LUCK
      ? 'The luck of the draws was about even'
      : `The draws were ${luck > 0 ? 'lucky' : 'unlucky'}, by about ${Math.abs(luck)} points`;
  return `${draws}. ${lost > 0 ? `Better moves would have gained about ${counted(lost, 'point')}` : 'No move gave anything up'}.`;
}

/** From a review that graded at least that seat's turns. */
export function wordStory(record: WordRecord, review: RecordReview, seat: number): Story {
  const { luck, result, mistakes } = digestGame(record, review, seat);
  const { bestFind, costliest, graded } = review.summaries[seat];
  const own = review.turns.filter((turn) => turn.seat === seat);
  const lines = turnsOn(scoreSheet(record.match));
  // Without racks only full-rack plays and the last turns get a grade, and those tell nothing of the rest.
  const isKnown = 2 * graded > own.length;
  const coverage =
    graded < own.length ? ` ${graded} of the ${counted(own.length, 'turn')} could be graded.` : '';
  const chances = Array<number | null>(review.turns.length + 1).fill(null);
  for (const { number, chances: both } of own)
    if (both) chances.splice(number - 1, 2, both.best, both.played);
  if (result && isKnown) chances[review.turns.length] = RESULTS[result];
  const points = {
    luck: Math.round(luck.points) + 0,
    lost: sumOf(own, ({ loss }) => loss ?? 0, 0),
  };
  return {
    chances,
    ...(isKnown && { points }),
    summary:
      forfeitNote(record.match.outcome) +
      (isKnown
        ? summaryOf(points.luck, points.lost)
        : 'Too little is known to weigh luck and skill.') +
      coverage,
    ...(bestFind && {
      bestFind: {
        turn: bestFind.number,
        move: bestFind.move,
        praise: `${bestFind.ratings?.played.isFullRack ? 'A bingo, for ' : ''}${counted(bestFind.score, 'point')}, and ${bestFind.grade === 'best' ? 'no move was better' : 'close to the best'}.`,
      },
    }),
    moments: mistakes
      .filter(({ turn }) => costliest.some(({ number }) => number === turn))
      .map(({ turn, position, move, best, reason, word }) => ({
        ...{ turn, position, move, best, reason },
        marks: review.turns[turn - 1].why
          .slice(0, 2)
          .flatMap((fact) => marksOf(record, lines[turn - 1].line.position, fact)),
        ...(word && { word }),
      })),
  };
}

import { reviewSmallGame } from '../../coach.js';
import { Match, SIDES, smallGame, type SavedGame } from '../../index.js';
import { printable } from '../../input/text.js';
import { isCostly } from '../../internal.js';
import { table } from '../output.js';
import {
  describeGrade,
  noteLines,
  outcomeJson,
  reasonLines,
  type ReviewOutput,
} from '../review-report.js';
import { drawPosition } from './draw.js';

export function reviewSmall(saved: SavedGame): ReviewOutput {
  const game = smallGame(saved.game);
  const match = Match.restore(game, saved).mainLine();
  const { history, events, position, players, outcome } = match;
  const turns = reviewSmallGame(game, history);
  const changes = turns.flatMap(({ grade, seat, move, best }, index) =>
    isCostly(grade)
      ? `The result changed at move ${index + 1}, ${SIDES[seat]}'s ${move}. Better was ${best ?? ''}.`
      : [],
  );
  const allJudged = turns.every(({ grade }) => grade !== null);
  const rows = turns.map((turn, index) => [
    `${index + 1}.`,
    SIDES[turn.seat],
    turn.move,
    describeGrade(turn),
  ]);
  return {
    report: {
      players,
      scores: outcome?.scores ?? null,
      outcome: outcomeJson(match),
      position: game.notation.formatPosition(position),
      warnings: [],
      turns: turns.map(({ seat, move, best, grade, reason, why, kind, parts }) => ({
        seat,
        move,
        best,
        grade,
        reason,
        why,
        kind,
        parts,
      })),
    },
    lines: [
      `${game.id}: ${players.map((player, seat) => `${SIDES[seat]} is ${printable(player)}`).join(', ')}`,
      ...noteLines(match.undo(Infinity).note),
      '',
      ...table(rows, 'rlll').flatMap((row, index) => [
        row,
        ...reasonLines(turns[index]),
        ...noteLines(events[index].note),
      ]),
      '',
      ...drawPosition(game, position, history.at(-1)?.move, outcome),
      '',
      ...(changes.length > 0
        ? changes
        : [`No ${allJudged ? '' : 'graded '}move changed the result.`]),
    ],
  };
}

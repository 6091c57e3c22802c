// Every phrase of the coach is written here, from facts.
import { NOT_REVIEWED } from '../../../core/engine.js';
import { counted } from '../../../input/text.js';
import { formatTiles } from '../board/letters.js';
import type { Fact } from './facts.js';

const PHRASES = {
  challenge: 'whether to challenge is not graded',
  'rack-unknown': 'the rack is not known',
  'rack-partly-known': 'the rack is only partly known',
  'exchange-unknown': 'the exchanged tiles are not known',
  'no-word-list': 'no word list',
  'other-variant': 'the variant is not supported',
  'not-reviewed': NOT_REVIEWED.reason,
  withdrawn: 'the play was withdrawn',
  'full-rack': 'a missed full-rack play',
  unproven: '(not proven)',
};

const TURNS = ['', 'at once', 'in two', 'in three', 'in four', 'in five'];

/** Facts that tell of one thing share a clause, and are joined as it says. */
const CLAUSES: readonly (readonly [joint: string, ...Fact['code'][]])[] = [
  [', ', 'full-rack', 'score', 'leave', 'opening'],
  [' and ', 'goes-out', 'catches', 'blocks'],
];

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const signed = (points: number): string => `(${points > 0 ? '+' : ''}${points.toFixed(1)})`;
const tilesText = (tiles: readonly string[]): string => formatTiles(tiles) || 'nothing';

function resultText(lead: number): string {
  return lead === 0 ? 'ties' : `${lead > 0 ? 'wins' : 'loses'} by ${Math.abs(lead)}`;
}

function phraseOf(fact: Fact, isProven: boolean): string {
  switch (fact.code) {
    case 'score':
      return fact.points > 0
        ? counted(fact.points, 'more point')
        : `${counted(-fact.points, 'point')} fewer`;
    case 'leave':
      return `keeps ${tilesText(fact.best)}, not ${tilesText(fact.played)} ${signed(fact.points)}`;
    case 'opening':
      return `opens ${fact.points > 0 ? 'fewer' : 'more'} premium squares ${signed(fact.points)}`;
    case 'spread':
      return `gains ${isProven ? '' : 'about '}${counted(fact.points, 'point')} more by the end`;
    case 'ends-game':
      return fact.move === 'best' ? 'ends the game' : 'this ends the game';
    case 'chance':
      return `wins ${percent(fact.best)} of the time, not ${percent(fact.played)}${fact.isTooClose ? ', too close to call' : ''}`;
    case 'draws':
      return `wins ${fact.best} of ${counted(fact.of, 'draw')}, not ${fact.played}`;
    case 'result':
      return `${resultText(fact.best)}, where this ${resultText(fact.played)}`;
    case 'goes-out':
      return `goes out ${TURNS.at(fact.turns) ?? `in ${fact.turns}`}`;
    case 'catches':
    case 'blocks':
      return `${fact.code} the ${fact.tiles.map((tile) => formatTiles([tile])).join(' and the ')}`;
    default:
      return PHRASES[fact.code];
  }
}

function jointOf(before: Fact, fact: Fact): string {
  if (fact.code === 'unproven') return ' ';
  const [joint] = CLAUSES.find(
    (codes) => codes.includes(before.code) && codes.includes(fact.code),
  ) ?? ['; '];
  const isContrary = 'points' in before && 'points' in fact && before.points * fact.points < 0;
  return isContrary ? `${joint}but ` : joint;
}

/** Such as "3 points fewer, but keeps ERT, not AET (+4.6)". */
export function describeFacts(facts: readonly Fact[]): string {
  const isProven = !facts.some(({ code }) => code === 'unproven');
  return facts
    .map(
      (fact, index) =>
        (index > 0 ? jointOf(facts[index - 1], fact) : '') + phraseOf(fact, isProven),
    )
    .join('');
}

/** What a turn gave up, no surer than its grade: "24.0 points", "an estimated 7.9% chance to win". */
export function describeLoss(turn: {
  readonly loss: number | null;
  readonly winLoss?: number;
  readonly exact: boolean;
  readonly method: string;
}): string {
  const { loss, winLoss, exact, method } = turn;
  const doubt = exact || method === 'equity' ? '' : ' (not proven)';
  if (!winLoss) return `${(loss ?? 0).toFixed(1)} points${method === 'endgame' ? doubt : ''}`;
  if (method === 'endgame') return `${winLoss === 1 ? 'the win' : 'half the game'}${doubt}`;
  return `${exact ? 'a' : 'an estimated'} ${percent(winLoss)} chance to win`;
}

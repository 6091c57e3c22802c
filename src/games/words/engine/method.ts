import { isLastCall } from '../rules/challenges.js';
import { bagSize, type WordPosition } from '../rules/position.js';
import { premiumAt, tablesOf, type Ruleset } from '../rules/ruleset.js';
import { MOST_IN_BAG } from './endgame/draws.js';

export type Method = 'endgame' | 'pre-endgame' | 'simulation' | 'equity';

/** The searches keep points in 32 bits, with room for their sums. */
const MOST_POINTS = 1 << 24;

/** More than any one play can score. */
function scoreCeiling(ruleset: Ruleset): number {
  const { rows, columns, values } = tablesOf(ruleset);
  const factorOf = (row: number, column: number): number =>
    premiumAt(ruleset, { row, column }).word;
  const laneFactor = (length: number, factorAt: (index: number) => number): number =>
    Array.from({ length }, (_, index) => factorAt(index))
      .sort((a, b) => b - a)
      .slice(0, ruleset.rackSize)
      .reduce((product, factor) => product * factor);
  const factors = [
    ...Array.from({ length: rows }, (_, row) =>
      laneFactor(columns, (column) => factorOf(row, column)),
    ),
    ...Array.from({ length: columns }, (_, column) =>
      laneFactor(rows, (row) => factorOf(row, column)),
    ),
  ];
  const word = 4 * Math.max(...values) * Math.max(rows, columns);
  return word * (Math.max(...factors) + 4 * ruleset.rackSize) + ruleset.bonus;
}

const searchable = new WeakMap<Ruleset, boolean>();

/** Looking ahead needs two players, the mover's whole rack, and a move to choose. */
export function methodFor(ruleset: Ruleset, view: WordPosition): Method {
  if (!searchable.has(ruleset)) searchable.set(ruleset, scoreCeiling(ruleset) < MOST_POINTS);
  const isOpen = !view.ending && !isLastCall(view) && view.racks.length === 2;
  if (!isOpen || view.hidden[view.turn] > 0 || !searchable.get(ruleset)) return 'equity';
  const bag = bagSize(view);
  if (bag === 0) return 'endgame';
  return bag > MOST_IN_BAG ? 'simulation' : 'pre-endgame';
}

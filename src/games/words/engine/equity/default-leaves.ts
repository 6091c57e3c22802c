import { UNITS_PER_POINT } from '../../plays/layout.js';
import { presetRuleset } from '../../rules/presets.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { FOREIGN_LEAVES } from './foreign-leaves.js';
import { LeaveModel, type LeaveValues } from './LeaveModel.js';
import { SHIPPED_LEAVES } from './shipped-leaves.js';

/** The share of blanks in a usual set. */
const USUAL_BLANK_SHARE = 0.02;

const SMALL_LIST = { few: 500, many: 20_000, least: 0.1 };

/** Values that follow from the tile set alone. Training starts from these. */
export function derivedLeaves(ruleset: Ruleset): LeaveValues {
  const model = new LeaveModel(ruleset);
  const { alphabet, counts, values } = tablesOf(ruleset);
  const total = counts.reduce((sum, count) => sum + count);
  const sumOf = (worth: (code: number) => number): number =>
    counts.reduce((sum, count, code) => sum + count * worth(code), 0);
  const meanValue = sumOf((code) => values[code]) / total || 1;
  const vowelShare = sumOf((code) => alphabet.vowels[code]) / total;
  // A blank is saved for a full-rack play. The more there are, the sooner another one comes, and a
  // second on the rack adds little: without that, a set of ten has them hoarded.
  const scarcity = Math.min(1, (USUAL_BLANK_SHARE * total) / Math.max(1, ruleset.blanks));
  const blank = (5 * meanValue + 0.3 * ruleset.bonus) * Math.sqrt(scarcity);
  const blankCopies = [blank, 0.6 * blank * scarcity, 0, -meanValue];

  const points = (table: string, row: number, column: number): number => {
    if (table === 'copies' && row === 0) return blankCopies[column];
    if (table === 'copies') return 0.5 * (meanValue - values[row]) - 2.2 * meanValue * column;
    if (table !== 'balance' || vowelShare === 0) return 0;
    const kept = row + column;
    const lopsidedness = (row - vowelShare * kept) ** 2 - vowelShare * (1 - vowelShare) * kept;
    return -meanValue * lopsidedness;
  };
  return model.valuesFrom((table, row, column) => UNITS_PER_POINT * points(table, row, column));
}

/**
 * The share of their worth that leaves keep with a list of so many words. With few words a rack seldom
 * has a play at all, so points in hand count for more than tiles kept.
 */
function shareFor(words: number): number {
  const { few, many, least } = SMALL_LIST;
  const along = Math.log(words / few) / Math.log(many / few);
  return least + (1 - least) * Math.max(0, Math.min(1, along));
}

/** `defaultLeaves`, for play with a list of so many words. */
export function leavesForList(ruleset: Ruleset, words: number): LeaveValues {
  const share = shareFor(words);
  const leaves = defaultLeaves(ruleset);
  if (share === 1) return leaves;
  return new LeaveModel(ruleset).valuesFrom(
    (table, row, column) => share * leaves[table][row][column],
  );
}

/** The trained values of a preset with the same tiles, racks and bonus, or else derived ones. */
export function defaultLeaves(ruleset: Ruleset): LeaveValues {
  const essence = ({ tiles, blanks, rackSize, bonus, language }: Ruleset): string =>
    JSON.stringify([tiles, blanks, rackSize, bonus, language]);
  const shipped = Object.entries({ ...SHIPPED_LEAVES, ...FOREIGN_LEAVES }).find(
    ([name]) => essence(presetRuleset(name)) === essence(ruleset),
  );
  return shipped ? (JSON.parse(shipped[1]) as LeaveValues) : derivedLeaves(ruleset);
}

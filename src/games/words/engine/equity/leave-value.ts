import { GridwiseError } from '../../../../input/errors.js';
import { readTypedRack } from '../../formats/boards.js';
import { UNITS_PER_POINT } from '../../plays/layout.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import { defaultLeaves } from './default-leaves.js';
import { checkedWeights } from './Equity.js';
import { LeaveModel, type LeaveValues } from './LeaveModel.js';

interface Tools {
  readonly model: LeaveModel;
  readonly usual: LeaveValues;
  readonly weights: WeakMap<LeaveValues, Int32Array>;
}

/** A bot asks about every move, so what is slow to prepare is kept. */
const toolsByRuleset = new WeakMap<Ruleset, Tools>();

function toolsFor(ruleset: Ruleset): Tools {
  const tools = toolsByRuleset.get(ruleset) ?? {
    model: new LeaveModel(ruleset),
    usual: defaultLeaves(ruleset),
    weights: new WeakMap(),
  };
  toolsByRuleset.set(ruleset, tools);
  return tools;
}

/**
 * What it is worth, in points, to keep these tiles while the bag is well filled. They are a list or
 * a text such as `ERS?`, and fewer than a rack. The values are the shipped ones by default.
 */
export function leaveValue(
  ruleset: Ruleset,
  tiles: string | readonly string[],
  leaves?: LeaveValues,
): number {
  const { alphabet } = tablesOf(ruleset);
  const kept = typeof tiles === 'string' ? readTypedRack(ruleset, tiles) : tiles;
  if (kept.length >= ruleset.rackSize)
    throw new GridwiseError('rack-too-large', `a leave has at most ${ruleset.rackSize - 1} tiles`);
  const { model, usual, weights } = toolsFor(ruleset);
  const values = leaves ?? usual;
  const own = weights.get(values) ?? checkedWeights(ruleset, model, values);
  weights.set(values, own);
  const codes = kept.map((tile) => alphabet.code(alphabet.rackTileOf(tile))).sort((a, b) => a - b);
  const terms = model.terms.subarray(0, model.findTerms(codes, codes.length));
  return terms.reduce((sum, term) => sum + own[term], 0) / UNITS_PER_POINT;
}

import * as v from 'valibot';
import { GridwiseError } from '../../../../input/errors.js';
import { acceptContent, type FileContent } from '../../../../input/content.js';
import { parseJson, refuseNewer, validate } from '../../../../input/json.js';
import { LARGEST_RULESET_FILE } from '../../../../input/limits.js';
import { describeOtherFile } from '../../lexicon/other-files.js';
import type { LeaveValues } from './LeaveModel.js';

/** Reads the JSON that training writes. */
export function parseLeaves(content: FileContent): LeaveValues {
  const other = describeOtherFile(acceptContent(content, Infinity, 'a file of leave values'));
  if (other)
    throw new GridwiseError(
      'bad-leaves',
      `this is ${other}. Our leave values are JSON, as gridwise train writes them`,
    );
  const accepted = acceptContent(content, LARGEST_RULESET_FILE, 'a file of leave values');
  const data = parseJson(accepted, 'bad-leaves');
  refuseNewer(data, 1, 'file of leave values');
  const weight = v.pipe(
    v.number(),
    v.integer('must be a whole number'),
    v.minValue(-1e9),
    v.maxValue(1e9),
  );
  const table = v.array(v.array(weight));
  const schema = v.object({
    format: v.literal('gridwise-leaves'),
    version: v.literal(1),
    tiles: v.array(v.string()),
    copies: table,
    sizes: table,
    pairs: table,
    balance: table,
  });
  return validate(schema, data, 'bad-leaves');
}

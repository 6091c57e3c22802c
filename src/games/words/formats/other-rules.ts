import { Match } from '../../../core/Match.js';
import { words } from '../game.js';
import type { WordMatch } from '../record/parts.js';
import { parseWordSetup } from '../record/setup.js';
import { buildPosition } from '../rules/build-position.js';
import { isEmpty } from '../rules/position.js';
import type { Ruleset } from '../rules/ruleset.js';
import { recordOf } from './gcg/record-of.js';
import { writeGcg } from './gcg/write.js';
import { readRecord } from './read-record.js';

/**
 * The same moves as a recorded game under other rules, for a record that was read under the wrong
 * ones. Throws if they do not fit. A game that had a bag keeps only its main line and its notes.
 */
export function withRuleset(match: WordMatch, ruleset: Ruleset): WordMatch {
  if (!match.isRecorded) return readRecord(writeGcg(recordOf(match)), { ruleset }).match;
  const saved = match.toJSON();
  const game = words({ ruleset, lexicon: null, seats: match.players.length });
  const { board, racks, scores } = match.undo(Infinity).position;
  const first = buildPosition(ruleset, {
    board: isEmpty(board) ? undefined : board,
    racks,
    scores,
  });
  return Match.restore(game, {
    ...saved,
    setup: { ...parseWordSetup(saved), ruleset },
    start: game.notation.formatPosition(first),
  });
}

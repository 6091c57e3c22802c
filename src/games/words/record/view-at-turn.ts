import { isIntegerIn } from '../../../core/squares.js';
import { GridwiseError } from '../../../input/errors.js';
import { viewOf, type WordPosition } from '../rules/position.js';
import { rulesOf, type WordMatch } from './parts.js';
import { nameRack } from './racks.js';
import { scoreSheet, turnsOn } from './sheet.js';

/**
 * What the mover had seen before a turn, numbered from 1 as in a review. In a game that is not over, the
 * turn after the last is the one to come, and is the default. A `rack` takes the place of the recorded one.
 */
export function viewAtTurn(
  match: WordMatch,
  turn?: number,
  rack?: readonly string[],
): WordPosition {
  const { ruleset } = rulesOf(match);
  const positions = turnsOn(scoreSheet(match)).map(({ line }) => line.position);
  if (!match.outcome) positions.push(match.position);
  const number = turn ?? (match.outcome ? undefined : positions.length);
  if (!isIntegerIn(number, 1, positions.length)) {
    const cause = turn === undefined ? 'the game is over' : `the game has no turn ${turn}`;
    throw new GridwiseError('bad-turn', `${cause}; choose a turn from 1 to ${positions.length}`);
  }
  const position = positions[number - 1];
  const view = viewOf(ruleset, position, position.turn);
  if (!rack) return view;
  return nameRack(
    ruleset,
    { ...view, shown: view.shown?.with(view.turn, []) },
    view.turn,
    rack,
    (fault) => {
      if (fault) throw new GridwiseError('too-many-tiles', fault);
    },
  );
}

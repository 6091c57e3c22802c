import { smallGame, type SmallMove, type SmallPosition } from 'gridwise';
import { render } from 'preact';
import { SmallBoard } from '../boards/SmallBoard.js';
import { Root } from '../ui/root.js';
import type { Face } from './face.js';

const NAMES = ['Player 1', 'Player 2'];

export const smallFace: Face<SmallPosition, SmallMove> = {
  read(attribute) {
    const game = smallGame(attribute('game') ?? 'four-letter');
    const text = attribute('position');
    return { game, position: text ? game.notation.parsePosition(text) : game.start() };
  },

  draw(root, into, shown, onMove) {
    if (!shown) {
      render(null, into);
      return;
    }
    const { game, position, lastMove } = shown;
    const outcome = game.outcome(position);
    const history = lastMove ? [{ move: lastMove }] : [];
    render(
      <Root value={root}>
        <SmallBoard
          key={game.id}
          match={{ game, position, outcome, history }}
          names={NAMES}
          onMove={outcome ? undefined : onMove}
        >
          {onMove && game.moves(position).includes('pass') && (
            <button class="primary" onClick={() => onMove('pass')}>
              Pass
            </button>
          )}
        </SmallBoard>
      </Root>,
      into,
    );
  },
};

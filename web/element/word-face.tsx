import {
  buildPosition,
  isCgp,
  parseRuleset,
  presetRuleset,
  readPosition,
  words,
  type WordGame,
  type WordMove,
  type WordPosition,
} from 'gridwise/words';
import { render } from 'preact';
import { tilesOf } from '../boards/looks.js';
import { WordStage } from '../boards/WordStage.js';
import { Root } from '../ui/root.js';
import { faces, WORD_FACE, type Face } from './face.js';

const wordFace: Face<WordPosition, WordMove> = {
  read(attribute) {
    const rules = attribute('rules') ?? 'classic';
    const fallback = rules.startsWith('{') ? parseRuleset(rules) : presetRuleset(rules);
    const text = attribute('position');
    if (text && !isCgp(text)) throw new Error('the position of a word board must be a line of CGP');
    const { ruleset, position } = text
      ? readPosition(text, { fallback })
      : { ruleset: fallback, position: buildPosition(fallback) };
    return { game: words({ ruleset, lexicon: null, seats: position.racks.length }), position };
  },

  draw(root, into, shown, onMove) {
    render(
      shown && (
        <Root value={root}>
          <WordStage
            game={shown.game as WordGame}
            view={shown.position}
            seat={shown.position.turn}
            last={tilesOf(shown.lastMove)}
            onMove={onMove}
          />
        </Root>
      ),
      into,
    );
  },
};

faces[WORD_FACE] = wordFace;
dispatchEvent(new Event(WORD_FACE));

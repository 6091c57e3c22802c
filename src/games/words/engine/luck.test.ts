import { expect, it } from 'vitest';
import { chooseMove } from '../../../index.js';
import { loadVocabulary, loadWordList } from '../../../node/index.js';
import { wordEngine, words } from '../../../words.js';
import { drawingOf, luckOf } from './luck.js';
import { Workbench } from './Workbench.js';

const { lexicon } = await loadWordList();
const game = words({ lexicon });
const engine = wordEngine(game, { vocabulary: loadVocabulary() });
const bench = new Workbench(game);

it('the mean of luck is 0 for a weak player as for a strong one', () => {
  const levels = ['easy', 'expert'];
  const lucks = [[], []];
  for (let seed = 0; seed < 40; seed++) {
    const turns = [];
    for (let position = game.start(seed); !position.ending;) {
      const move = chooseMove(game, engine, game.view(position, position.turn), {
        level: levels[position.turn],
        seed,
      });
      turns.push({ position, move });
      position = game.play(position, move);
    }
    for (const [index, { position }] of turns.entries())
      lucks[position.turn].push(
        luckOf(bench, game.view(position, position.turn), drawingOf(game.ruleset, turns, index))
          .points,
      );
  }
  for (const points of lucks) {
    const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const deviation = Math.sqrt(meanOf(points.map((value) => value ** 2)));
    expect(deviation).toBeGreaterThan(10);
    expect(Math.abs(meanOf(points))).toBeLessThan((2.5 * deviation) / Math.sqrt(points.length));
  }
});

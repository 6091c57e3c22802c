// So many games of `expert` on a word list, in a process of its own, for its memory to be weighed.
import { chooseMove } from 'gridwise';
import { loadWordList } from 'gridwise/node';
import { wordEngine, words } from 'gridwise/words';

const [path, games] = process.argv.slice(2);
const game = words({ lexicon: (await loadWordList({ path })).lexicon });
const engine = wordEngine(game);
for (let seed = 0; seed < games; seed++) {
  for (let position = game.start(seed); !position.ending;)
    position = game.play(position, chooseMove(game, engine, position, { level: 'expert' }));
}

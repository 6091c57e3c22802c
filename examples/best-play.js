// The best plays for a rack, by score and by equity.
import { loadWordList } from 'gridwise/node';
import { wordEngine, words } from 'gridwise/words';

const { lexicon } = await loadWordList();
const game = words({ lexicon });
const position = game.notation.parsePosition(
  '15/15/15/15/15/15/15/3FACET7/15/15/15/15/15/15/15 AEINRST/ 0/28 0',
);

const { count, plays } = game.plays(position, 3);
console.log(
  `${count} plays, led by ${plays.map(({ text, score }) => `${text} ${score}`).join(', ')}`,
);
console.log(lexicon.anagrams('AEINRST').includes('RETAINS') && 'RETAINS fits'); // => RETAINS fits

for (const { text, equity } of wordEngine(game).best(position, 3)) console.log(text, equity);

// Writes the words that no level or hint puts forward into a module, so that an engine knows them
// with no file to load. They come from npm packages, so the module is not kept in git.
import { writeFileSync } from 'node:fs';
import { asLists } from './data/as-lists.js';
import { OFFENSIVE, SLURS } from './data/offensive.js';

writeFileSync(
  'src/games/words/engine/slurs.generated.ts',
  `/** By language, in upper case and split by spaces. Their licences are in data/. */
export const SLURS: Readonly<Partial<Record<string, string>>> = ${JSON.stringify(asLists({ ...OFFENSIVE, ...SLURS }))};
`,
);

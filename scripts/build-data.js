// Compiles the bundled word data into data/, from npm packages and with their licences.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import wordListPath from 'word-list';
import { ENGLISH } from '../dist/games/words/lexicon/bundled.js';
import { toCompiled } from '../dist/games/words/lexicon/compiled.js';
import { readWordList, writeKwg } from '../dist/words.js';

rmSync('data', { recursive: true, force: true });
mkdirSync('data');

const { lexicon } = readWordList(readFileSync(wordListPath), { name: ENGLISH });
writeFileSync('data/english.graph', toCompiled({ lexicon, notes: [] }));
writeFileSync('data/english.kwg', writeKwg(lexicon, { gaddag: false }));
copyFileSync('node_modules/word-list/license', 'data/LICENSE-word-list.txt');

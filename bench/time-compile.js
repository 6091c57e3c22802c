// Compiles a word list in a process of its own, and prints words, milliseconds and peak megabytes.
import { readFileSync } from 'node:fs';
import { readWordList } from 'gridwise/words';

const start = performance.now();
const { lexicon } = readWordList(readFileSync(process.argv[2]));
console.log(lexicon.size, performance.now() - start, process.resourceUsage().maxRSS / 1000);

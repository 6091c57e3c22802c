import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { chooseMove, Match } from '../../dist/index.js';
import { loadVocabulary, loadWordList } from '../../dist/node/index.js';
import { recordOf, wordEngine, words, writeGcg } from '../../dist/words.js';
import { file } from './app.js';

/** The records of four rounds in which Ann Lee plays as weakly as `easy`. */
export async function tournament() {
  const game = words({ lexicon: (await loadWordList()).lexicon });
  const engine = wordEngine(game, { vocabulary: loadVocabulary() });
  return ['Bob', 'Cy', 'Di', 'Ed'].map((opponent, seed) => {
    const players = seed % 2 ? [opponent, 'Ann Lee'] : ['Ann Lee', opponent];
    let match = Match.start(game, { seed, players });
    while (!match.outcome) {
      const { turn } = match.position;
      const level = players[turn] === opponent ? 'club' : 'easy';
      match = match.play(
        chooseMove(game, engine, game.view(match.position, turn), { level, seed }),
      );
    }
    return file(`round ${seed + 1}.gcg`, writeGcg(recordOf(match)));
  });
}

export async function zipOf(name: string, files: ReturnType<typeof file>[]) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const each of files) await zip.add(each.name, new TextReader(String(each.buffer)));
  return { name, mimeType: 'application/zip', buffer: Buffer.from(await zip.close()) };
}

import { expect, it } from 'vitest';
import { smallGame } from '../../src/index.js';
import { loadWordList } from '../../src/node/index.js';
import { CHALLENGE_RULES } from '../../src/words.js';
import { CATALOG, CHALLENGE_CHOICES } from '../../web/boards/catalog.js';

const { lexicon } = await loadWordList();
const pictures = CATALOG.flatMap(({ id, picture, examples }) =>
  [picture, ...examples.map(({ rows }) => rows)].map((rows) => [id, rows]),
);

it.each(pictures.filter(([id]) => id !== 'words'))(
  'the %s picture %s is a position',
  (id, rows) => {
    const { notation } = smallGame(id);
    expect(notation.formatPosition(notation.parsePosition(`${rows} o`))).toBe(`${rows} o`);
  },
);

it.each(pictures.filter(([id]) => id === 'words'))(
  'the %s picture %s has only words',
  (_, rows) => {
    const lines = rows.split('/');
    const columns = [...lines[0]].map((__, column) => lines.map((line) => line[column]).join(''));
    const words = [...lines, ...columns].join('.').match(/\w{2,}/g);
    expect(words.filter((word) => !lexicon.has(word))).toEqual([]);
  },
);

it('offers every challenge rule', () => {
  expect(CHALLENGE_CHOICES.map(([rule]) => rule)).toEqual(CHALLENGE_RULES);
});

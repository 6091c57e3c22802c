import { expect, it } from 'vitest';
import { loadVocabulary, loadWordList } from '../../../node/index.js';
import { readRecord, reviewRecord } from '../../../words.js';

const { lexicon } = await loadWordList();
const vocabulary = loadVocabulary();

function reviewOf(events, wordList = lexicon.name) {
  const record = readRecord(['#player1 a Ann', '#player2 b Bob', ...events].join('\n'));
  return reviewRecord({ ...record, wordList }, { lexicon, vocabulary });
}

const PHONY = ['>a: AEINRTZ 8D ZINTARE +102 102', '>b: DEGIOSU E5 GOU.DES +36 36'];

it('faults a phony that stood, and the reply that let it stand', () => {
  const [phony, reply] = reviewOf(PHONY).turns;
  expect(phony).toMatchObject({ kind: 'phony', phonies: ['ZINTARE'], challenge: null });
  expect(phony.reason).toMatch(
    /^ZINTARE is not in the list, and a challenge would have cost the turn and its 102 points/,
  );
  expect(reply).toMatchObject({ grade: 'blunder', challenge: 'missed', parts: { challenge: 102 } });
  expect(reply.reason).toContain(
    'ZINTARE is not in the list: a challenge would have taken 102 points off the board.',
  );
});

it('judges neither by a list that may not be the players’', () => {
  const { turns, challenges } = reviewOf(PHONY, 'NWL23');
  expect(challenges).toEqual([]);
  expect(turns[0]).toMatchObject({ phonies: [], unlisted: ['ZINTARE'] });
});

it('charges a good play that was challenged to the challenger, and nothing for a phony that came off', () => {
  const wrong = reviewOf([
    '>a: AEINRST 8H RETAINS +66 66',
    '>a: BCDEFGH (challenge) +5 71',
    '>b: AEHLOTZ 9G ZA +12 12',
  ]);
  expect(wrong.challenges).toEqual([
    { kind: 'wrong', seat: 1, turn: 2, words: ['RETAINS'], points: 5, lostTurn: false },
  ]);
  expect(wrong.turns[1].reason).toContain('RETAINS is good, and the challenge cost 5 points.');
  expect(
    reviewOf([PHONY[0], '>a: AEINRTZ -- -102 0', '>b: DEGIOSU 8D GUIDES +20 20']).challenges,
  ).toEqual([]);
});

import { describe, expect, it } from 'vitest';
import { plainEndgame, playUntil } from '../../../../test/support/plain-endgame.js';
import { boardWith, tinyGame } from '../../../../test/support/words.js';
import { loadWordList } from '../../../node/word-files.js';
import { bagSize, wordEngine, words } from '../../../words.js';

const tiny = tinyGame();
const coach = wordEngine(tiny);
const positionsWith = (bag, count) =>
  Array.from({ length: count }, (_, seed) =>
    playUntil(tiny, seed, (each) => bagSize(each) === bag),
  ).filter(Boolean);
const ledBy = (position, lead) => ({
  ...position,
  scores: [100, 100].with(position.turn, 100 + lead),
});

describe('in an endgame', () => {
  const gainOf = plainEndgame(tiny);

  it('a move is best just when no other gains more, and a lost win is a blunder whatever the points', () => {
    const reasons = [];
    for (const dealt of positionsWith(0, 30)) {
      const moves = tiny.moves(dealt);
      const most = Math.max(...moves.map((move) => gainOf(dealt, move)));
      for (const move of moves) {
        const loss = most - gainOf(dealt, move);
        const judged = (lead) => coach.judge(tiny.view(ledBy(dealt, lead), dealt.turn), move);
        const [narrow, safe] = [judged(1 - most), judged(90)];
        expect(narrow).toMatchObject({
          method: 'endgame',
          exact: true,
          grade: loss > 0 ? 'blunder' : 'best',
        });
        expect(narrow.winLoss).toBe([0, 0.5][loss] ?? 1);
        expect(safe.winLoss).toBe(0);
        if (loss === 1) expect(safe.grade).toBe('good');
        if (loss > 1)
          expect(narrow.reason).toMatch(new RegExp(`wins by 1, where .+ loses by ${loss - 1}\\.$`));
        reasons.push(narrow.reason);
      }
    }
    expect(reasons.join()).toMatch(/goes out in two/);
    expect(reasons.join()).toMatch(/goes out at once/);
    expect(reasons.join()).toMatch(/blocks \S+ at /);
  });

  it('a phony that stood is rated as it was played', () => {
    const view = tiny.notation.parsePosition('Ht3/5/2A2/5/AAAAC/TTTC[CH] T/H');
    const move = { kind: 'play', tiles: [{ row: 1, column: 0, tile: 'T' }] };
    expect(tiny.check(view, move)).toBeDefined();
    expect(coach.judge(view, move)).toMatchObject({
      method: 'endgame',
      played: { spread: 6 + 2 * 4 },
    });
  });
});

it('with one tile in the bag, a deep judgement counts the draws that win', () => {
  const judgements = positionsWith(1, 12).flatMap((dealt) => {
    const view = tiny.view(ledBy(dealt, 0), dealt.turn);
    expect(coach.judge(view, coach.best(view, 1)[0].move).method).toBe('equity');
    return tiny.plays(view).plays.map(({ move }) => coach.judge(view, move, { deep: true }));
  });
  const costly = judgements.filter(({ winLoss }) => winLoss > 0);
  expect(costly.length).toBeGreaterThan(10);
  for (const { reason, best, played, grade } of costly) {
    expect(reason).toMatch(
      new RegExp(
        `wins with ${4 * best.win} of the 4 possible draws, and .+ with ${4 * played.win}\\.$`,
      ),
    );
    expect(grade).toBe('blunder');
  }
});

describe('earlier in the game, a deep judgement', async () => {
  const game = words({ lexicon: (await loadWordList()).lexicon });
  const engine = wordEngine(game);
  const viewAt = (scores) =>
    game.notation.parsePosition(`${boardWith({ 8: '5CRANE5' })} AGOPSUZ/ ${scores} 0`);
  const options = { deep: true, nodes: 8000 };

  it('never criticises a move by less than its margin', () => {
    const view = viewAt('20/20');
    const judgements = [0, 1, 2, 3, 5, 8, -1].map((rank) =>
      engine.judge(view, engine.rank(view).at(rank).move, options),
    );
    for (const { grade, winLoss, played, method } of judgements) {
      expect(method).toBe('simulation');
      if (winLoss <= played.margin) expect(['best', 'good']).toContain(grade);
    }
    expect(judgements.map(({ reason }) => reason).join()).toContain('too close to call');
    expect(judgements.at(-1)).toMatchObject({
      grade: 'blunder',
      reason: expect.stringMatching(/^CUZ scores 34, with the Z on the triple letter at F10/),
    });
  });

  it('goes by points where the game is decided, and finds no blunder there', () => {
    const view = viewAt('900/20');
    const { grade, winLoss, reason } = engine.judge(view, { kind: 'pass' }, options);
    expect({ grade, winLoss }).toEqual({ grade: 'mistake', winLoss: 0 });
    expect(reason).toContain('too much to give up by passing');
  });
});

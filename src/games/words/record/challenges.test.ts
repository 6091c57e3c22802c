import { describe, expect, it } from 'vitest';
import { describeConformance } from '../../../../test/support/conformance.js';
import { faultOf } from '../../../../test/support/faults.js';
import { boardWith, classicGame, tinyGame } from '../../../../test/support/words.js';
import { chooseMove, Match } from '../../../index.js';
import { loadVocabulary } from '../../../node/index.js';
import { CHALLENGE_RULES, parseRuleset, scoreSheet, wordEngine, words } from '../../../words.js';

const { lexicon } = classicGame();
const opening = (challenge, rest = '0/0 0', clock = undefined) =>
  Match.start(words({ lexicon, challenge }), {
    from: `${boardWith()} ACEINRT/AEGORST ${rest}`,
    clock,
  });
const linesOf = (match) =>
  scoreSheet(match).map(({ seat, kind, score }) => `${seat} ${kind} ${score}`);

/** Both racks hold all the tiles that are left: CAT for the mover, and SEE. */
function lastTurn(challenge, clock = undefined) {
  const tiles = [...'ACEST'].map((letter) => ({ letter, count: letter === 'E' ? 2 : 1, value: 1 }));
  const ruleset = parseRuleset({ version: 1, tiles, blanks: 0, rackSize: 3, bonus: 0 });
  const game = words({ ruleset, lexicon: lexicon.forRuleset(ruleset), challenge });
  return Match.start(game, { from: `${boardWith()} ACT/EES 0/10 0`, clock });
}

for (const rule of ['single', 'double', '5pt']) {
  const { ruleset, lexicon: list } = tinyGame();
  const game = words({ ruleset, lexicon: list, challenge: rule });
  // A phony is legal here, and is not listed.
  describeConformance(`words under ${rule}`, game, {
    games: 5,
    unlisted: (_, move) => move.kind === 'play',
  });
}

it('refuses a phony and a challenge under void, and any rule that does not exist', () => {
  expect(faultOf(() => opening('void').play('8H TAC')).code).toBe('not-in-list');
  expect(faultOf(() => opening('void').play('8H CAT').play('challenge')).code).toBe('no-challenge');
  expect(faultOf(() => opening('Double')).code).toBe('bad-challenge');
});

it.each([
  ['single', 1, [10, 0], 0, undefined],
  ['double', 0, [10, 0], 1, undefined],
  ['5pt', 1, [15, 0], 0, undefined],
  ['10pt', 1, [20, 0], 0, undefined],
  ['triple', 1, [10, 0], 0, { winner: 0, reason: 'challenge' }],
])('settles a wrong challenge under %s', (rule, turn, scores, scoreless, outcome) => {
  const match = opening(rule).play('8H CAT').play('challenge');
  expect(match.position).toMatchObject({ turn, scores, scoreless });
  expect(match.outcome).toEqual(outcome && expect.objectContaining(outcome));
  expect(faultOf(() => match.play('challenge')).code).toBe(outcome ? 'game-over' : 'no-challenge');
});

describe.each(CHALLENGE_RULES.slice(1))('under %s', (rule) => {
  it('withdraws a phony, with its score and the tiles drawn for it', () => {
    const first = opening(rule, '0/0 2');
    const match = first.play('8H TAC').play('challenge');
    const { board, racks, scores } = first.position;
    expect(match.position).toMatchObject({ board, racks, scores, turn: 1, scoreless: 3 });
    expect(match.position.pool.toSorted()).toEqual(first.position.pool.toSorted());
    expect(match.position.pool).not.toEqual(first.position.pool);
    expect(match.outcome?.winner).toBe(rule === 'triple' ? 1 : undefined);
  });

  it('lets only a pass or a challenge follow the last play', () => {
    const out = lastTurn(rule).play('8H CAT');
    expect([out.outcome, out.game.moves(out.position)]).toEqual([
      undefined,
      [{ kind: 'pass' }, { kind: 'challenge' }],
    ]);
    expect(faultOf(() => out.play('8H CATS')).code).toBe('last-call');
    expect(out.play('pass').outcome).toMatchObject({ scores: [12, 10], reason: 'out' });
    const bonus = { '5pt': 5, '5pt-word': 5, '10pt': 10, triple: -6 }[rule] ?? 0;
    expect(out.play('challenge').outcome).toMatchObject({ scores: [12 + bonus, 10], winner: 0 });
    const back = lastTurn(rule).play('8H TAC').play('challenge');
    expect(back.outcome?.reason).toBe(rule === 'triple' ? 'challenge' : undefined);
  });
});

it('lets a withdrawal be the sixth scoreless turn, and a phony stand unchallenged', () => {
  const match = opening('double', '0/0 5').play('8H TAC').play('challenge');
  expect(linesOf(match)).toEqual([
    '0 play 10',
    '0 withdrawal -10',
    '0 rack-penalty -9',
    '1 rack-penalty -8',
  ]);
  expect(faultOf(() => opening('double').play('8H TAC').play('pass').play('challenge')).code).toBe(
    'no-challenge',
  );
});

it('keeps withdrawn tiles known to the other seat for as long as they must be there', () => {
  const known = (match) => match.view(1).position.racks[0].join('');
  const shown = opening('single').play('8H TAC').play('challenge').play('pass');
  expect([shown, shown.play('8H AT'), shown.play('-I')].map(known)).toEqual(['ACT', 'C', '']);
  expect(opening('single').play('8H TAC').view(1).position.lastPlay.kept).toEqual([]);
});

it('lets the list decide a challenge, and the players only where there is none', () => {
  const phony = opening('single').play('8H TAC');
  expect(faultOf(() => phony.play('challenge lost')).code).toBe('wrong-ruling');
  expect(phony.game.parseTypedMove('challenge lost', phony.position)).toEqual({
    kind: 'challenge',
  });
  const listless = Match.restore(words({ lexicon: null }), phony.toJSON());
  expect(faultOf(() => listless.play('challenge')).code).toBe('no-lexicon');
  expect(listless.play('challenge lost').position.scores).toEqual([10, 0]);
  expect(
    faultOf(() => Match.restore(words({ lexicon, challenge: 'double' }), phony.toJSON())).code,
  ).toBe('wrong-game');
});

it('has the upper levels challenge every phony, the lower ones some, and none a good play', () => {
  const game = words({ lexicon, challenge: 'double' });
  const engine = wordEngine(game, { vocabulary: loadVocabulary() });
  const share = (word, level) => {
    const { position } = opening('double').play(`8H ${word}`);
    const moves = Array.from({ length: 200 }, (_, seed) =>
      chooseMove(game, engine, position, { level, seed }),
    );
    const strict = words({ lexicon });
    expect(moves.filter((move) => move.kind === 'play' && strict.check(position, move))).toEqual(
      [],
    );
    return moves.filter(({ kind }) => kind === 'challenge').length / moves.length;
  };
  for (const level of ['random', 'easy', 'medium']) {
    expect(share('TAC', level)).toBeGreaterThan(0.1);
    expect(share('TAC', level)).toBeLessThan(1);
    expect(share('CAT', level)).toBe(0);
  }
  expect(share('TAC', 'easy')).toBeGreaterThan(share('TRINACE', 'easy'));
  expect([share('TAC', 'hard'), share('TAC', 'expert'), share('CAT', 'expert')]).toEqual([1, 1, 0]);
});

describe('a clock', () => {
  it.each([
    [60, 0, 0],
    [60.001, 10, 1],
    [120, 10, 1],
    [185, 30, 1],
    [660, 100, 1],
  ])('takes for %d seconds of a minute %d points, after the racks', (seconds, penalty, winner) => {
    const match = lastTurn('void', { minutes: 1 }).spend(seconds).play('8H CAT');
    expect(match.outcome).toMatchObject({ scores: [12 - penalty, 10], winner });
    expect(linesOf(match)).toEqual([
      '0 play 6',
      '0 rack-points 6',
      ...(penalty ? [`0 time-penalty -${penalty}`] : []),
    ]);
  });

  it('loses the game once the overtime is used up, whatever the score', () => {
    const match = opening('void', '300/0 0', { minutes: 1 }).spend(600).spend(60.5);
    expect(match.outcome).toMatchObject({ winner: 1, scores: [300, 0], reason: 'time' });
    expect(match.secondsLeft).toEqual([-600, 60]);
  });
});

describe('under 5pt-word', () => {
  /** The last play forms TA, and across it CATT, which is no word. */
  const doubted = opening('5pt-word').play('8H CAT').play('K8 TA');
  const good = opening('5pt-word').play('8H CAT').play('K8 SAT');

  it('a wrong challenge gives five points for each word that it names, or for all', () => {
    const gainOf = (text) => good.play(text).position.scores[1] - good.position.scores[1];
    expect(['challenge SAT', 'challenge: CATS SAT', 'challenge'].map(gainOf)).toEqual([5, 10, 10]);
    expect(good.play('challenge SAT').position.turn).toBe(0);
  });

  it('a phony that is not named stands, here and once the game is opened again', () => {
    const missed = doubted.play('challenge TA');
    expect(linesOf(missed).at(-1)).toBe('1 challenge-bonus 5');
    expect(missed.events.at(-1).text).toBe('challenge lost: TA');
    expect(Match.restore(missed.game, missed.toJSON()).position).toEqual(missed.position);
    expect(missed.seenBy(1).position.scores).toEqual(missed.position.scores);
    expect(linesOf(doubted.play('challenge CATT')).at(-1)).toMatch(/^1 withdrawal/);
  });

  it('words are typed in any case, and must be those of the play', () => {
    const { game, position } = good;
    expect(game.parseTypedMove('Challenge cats, sat', position).words).toEqual(['CATS', 'SAT']);
    expect(game.parseTypedMove('challenge won', position)).toEqual({ kind: 'challenge' });
    expect(faultOf(() => good.play('challenge CAT')).message).toContain('SAT, CATS');
    expect(faultOf(() => opening('5pt').play('8H CAT').play('challenge CAT')).message).toContain(
      'whole play',
    );
  });
});

it('takes a clock that runs out at the last call as the pass', () => {
  const out = lastTurn('single', { minutes: 1 }).play('8H CAT');
  const passed = out.spend(659).play('pass').outcome;
  expect(passed).toMatchObject({ reason: 'out', scores: [12, -90] });
  expect([out.spend(5000).outcome, out.spend(659).forfeit('time').outcome]).toEqual([
    passed,
    passed,
  ]);
  expect(out.resign().outcome.reason).toBe('resignation');
});

it('draws nothing that a view does not show', () => {
  const game = classicGame();
  const view = opening('void').view(0).position;
  const after = game.play(view, game.notation.parseMove('8H CAT', view));
  expect(after).toMatchObject({ racks: [[...'EINR'], []], hidden: [3, 7] });
  expect(faultOf(() => game.deal(view)).code).toBe('unknown-tiles');
  expect(faultOf(() => game.play({ ...view, scoreless: 5 }, { kind: 'pass' })).code).toBe(
    'unknown-tiles',
  );
  const end = lastTurn('void');
  expect(end.game.deal(end.view(0).position).racks[1]).toEqual([...'EES']);
});

it('lets a play for 0 be challenged, though it is the sixth scoreless turn', () => {
  const from = `${boardWith()} ??ABCDE/AEGORST 0/0 5`;
  const ruleset = parseRuleset({ version: 2, zeroPlaysAreScoreless: true });
  const game = words({ ruleset, lexicon, challenge: 'triple' });
  const match = Match.start(game, { from }).play('8H zz');
  expect(match.play('challenge').outcome).toMatchObject({ winner: 1, reason: 'challenge' });
  expect(match.play('pass').outcome.reason).toBe('scoreless');
});

// The optional members of `Game` that a match asks for, on a game that has nothing to do with words.
import { expect, it } from 'vitest';
import { faultOf } from '../../test/support/faults.js';
import { review } from '../players/review.js';
import { Match } from './Match.js';

/**
 * Bluff: each seat has a secret number, and in turn claims points or doubts the last claim. A claim
 * above its maker's number is taken back if it is doubted. The game lasts four turns.
 */
const plain = {
  id: 'bluff',
  seats: 3,
  start: (seed = 0) => ({ secrets: [seed + 1, 2, 3], scores: [0, 0, 0], ply: 0, claim: 0 }),
  turn: ({ ply }) => ply % 3,
  moves: () => [{ claim: 1 }, { claim: 5 }, { doubt: true }],
  check: () => undefined,
  play(position, { claim = 0, doubt, isRight = doubt && isBluff(position) }) {
    const { scores, ply } = position;
    const [seat, points] = isRight ? [(ply + 2) % 3, -position.claim] : [ply % 3, claim];
    return { ...position, scores: scores.with(seat, scores[seat] + points), ply: ply + 1, claim };
  },
  outcome: ({ ply, scores }) =>
    ply < 4
      ? undefined
      : { winner: scores.indexOf(Math.max(...scores)), scores, reason: 'points', squares: [] },
  view: (position, seat) => ({
    ...position,
    secrets: position.secrets.map((secret, each) => (each === seat ? secret : null)),
  }),
  notation: {
    parsePosition: (text) => JSON.parse(text),
    formatPosition: (position) => JSON.stringify(position),
    parseMove: (text) => JSON.parse(text),
    formatMove: (move) => JSON.stringify(move),
  },
};

const isBluff = ({ secrets, ply, claim }) => claim > secrets[(ply + 2) % 3];

const bluff = {
  ...plain,
  setup: { edition: 2 },
  overtime: {
    minutes: 1,
    charge: (position, secondsLeft) =>
      plain.outcome(position)
        ? {
            ...position,
            scores: position.scores.map((n, seat) => n - Number(secondsLeft[seat] < 0)),
          }
        : position,
  },
  forfeit: (position, seat) => ({ ...position, scores: position.scores.with(seat, -9) }),
  enter(position, given, isPast) {
    const said = typeof given === 'string' ? JSON.parse(given) : given;
    const move = said.doubt && !isPast ? { doubt: true, isRight: isBluff(position) } : said;
    const [seat, after] = [plain.turn(position), plain.play(position, move)];
    return { seat, text: JSON.stringify(move), position, after, move, withdraws: move.isRight };
  },
  disclose: ({ text }) => [text],
  reopen: ({ setup, start }) =>
    setup.edition <= 2 ? { game: bluff, start: JSON.parse(start) } : undefined,
};

const reloaded = (match) => Match.restore(bluff, JSON.parse(JSON.stringify(match)));
const caught = Match.start(bluff).play({ claim: 5 }).play({ doubt: true });

it('keeps a ruling with its move, so that a seat can replay the game without the secrets', () => {
  const seen = caught.play({ claim: 1 }).play({ doubt: true }).seenBy(1);
  expect([seen.isRecorded, seen.position.secrets]).toEqual([true, [null, 2, null]]);
  expect(seen.outcome).toMatchObject({ winner: 2, scores: [0, 0, 1] });
  expect(faultOf(() => Match.start(plain).seenBy(1)).code).toBe('no-record');
});

it('tells a review which turn was taken back', () => {
  const engine = { judge: (_, __, { withdrawn }) => ({ grade: null, reason: String(withdrawn) }) };
  for (const { history } of [reloaded(caught), caught.view(2)])
    expect(review(bluff, engine, history).map(({ reason }) => reason)).toEqual(['true', 'false']);
});

it('lets the game charge for overtime', () => {
  const late = Match.start(bluff, { clock: { minutes: 1 } }).spend(90);
  const ended = [1, 1, 1, 1].reduce((match, claim) => match.play({ claim }), late);
  expect([late.secondsToTimeout, reloaded(ended).outcome.scores]).toEqual([30, [1, 1, 1]]);
});

it('lets the game go on after a forfeit, which otherwise ends it', () => {
  const ended = caught.resign(1).play({ claim: 1 }).play({ claim: 5 });
  expect(reloaded(ended).outcome).toMatchObject({ winner: 0, scores: [5, -9, 1] });
  expect(Match.start(plain).resign(1).outcome).toMatchObject({ winner: null, scores: [1, 0, 1] });
});

it('lets the game choose which saves it opens', () => {
  const open = (edition) => Match.restore(bluff, { ...caught.toJSON(), setup: { edition } });
  expect(open(1).position).toEqual(caught.position);
  expect(faultOf(() => open(3)).code).toBe('wrong-game');
});

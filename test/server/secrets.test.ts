import { afterAll, beforeAll, expect, it } from 'vitest';
import { loadWordList } from '../../dist/node/index.js';
import { Match } from '../../dist/index.js';
import { parseWordSetup, recordOf, words, writeGcg } from '../../dist/words.js';
import { environment, scratch } from '../support/cli.js';
import { startServe } from '../support/server.js';

const { lexicon } = await loadWordList();
let server;
beforeAll(
  async () => (server = await startServe(['--data', `${scratch}/games`], environment)) && undefined,
);
afterAll(() => server.kill());

const VIEW_KEYS =
  'seat ply turn players position moves outcome scores secondsLeft rematchBy missingList revision record';
const RECORD_KEYS = 'format version game setup seed players start moves undone finished recorded';

function matchOf({ record }) {
  const { ruleset, challenge } = parseWordSetup(record);
  const game = words({ ruleset, challenge, lexicon, seats: record.players.length });
  return Match.restore(game, record);
}

/** The tiles that these racks name beyond the viewer's own, and those that were laid and withdrawn. */
function surplus(racks, viewer, shown) {
  return racks.flatMap((rack, seat) => {
    const known = [...(shown?.[seat] ?? [])];
    const isKnown = (tile) => known.includes(tile) && known.splice(known.indexOf(tile), 1);
    return seat === viewer ? [] : [...rack].filter((tile) => !isKnown(tile));
  });
}

function expectNoSecret(view) {
  const { seat, turn, position, moves, record, players } = view;
  expect([Object.keys(view).join(' '), Object.keys(record).join(' ')]).toEqual([
    VIEW_KEYS,
    RECORD_KEYS,
  ]);
  expect(record.seed).toBe(0);
  const match = matchOf(view);
  const inCgp = position.split(' ')[1].split('/');
  const bySeat = players.map((_, each) => inCgp[(each - turn + players.length) % players.length]);
  expect(position.split(' ')).toHaveLength(4);
  expect(surplus(bySeat, seat, match.position.shown)).toEqual([]);
  expect(surplus(record.start.split(' ')[1].split('/'), seat)).toEqual([]);
  expect(
    record.moves.filter(
      (text) => /^rack/.test(text) && !text.startsWith(`rack ${seat === null ? 0 : seat + 1} `),
    ),
  ).toEqual([]);
  expect(match.history.map(({ text }) => text)).toEqual(moves);
  expect(
    match.history.filter((each) => each.seat !== seat && each.move.kind === 'exchange'),
  ).toEqual([]);
  if (seat !== null) expect(match.position.racks[seat].join('')).toBe(bySeat[seat]);
}

/** Mostly the best play, with exchanges, phonies and challenges of good plays and bad among them. */
function choose(view) {
  const { game, position } = matchOf(view);
  const { lastPlay, racks, turn } = position;
  const mayChallenge = game.challenge !== 'void' && lastPlay;
  if (mayChallenge && (game.unlistedWords(position).length > 0 || view.ply % 7 === 0))
    return 'challenge';
  const exchange = { kind: 'exchange', tiles: racks[turn].slice(0, 3) };
  if (view.ply % 9 === 2 && !game.check(position, exchange)) return `-${exchange.tiles.join('')}`;
  const plays = game.bestPlays(position, 30);
  const scrambled = plays.map(({ move: { tiles } }) => ({
    kind: 'play',
    tiles: tiles.map((placed, index) => ({ ...placed, tile: tiles.at(index - 1).tile })),
  }));
  const phony = scrambled.find(
    (move) =>
      !game.check(position, move) && game.unlistedWords(game.play(position, move)).length > 0,
  );
  if (phony && view.ply % 5 === 0) return game.notation.formatMove(phony, position);
  return plays.at(0)?.text ?? 'pass';
}

it.each([
  { seats: 2, challenge: 'void' },
  { seats: 2, challenge: 'double' },
  { seats: 4, challenge: '5pt' },
])('shows no secret in any reply of a whole game, and all at its end: %j', async (terms) => {
  const { id, tokens } = await server.seated({ game: 'words', ...terms });
  const callers = [...tokens, undefined];
  const streams = await Promise.all(callers.map((token) => server.events(id, token)));
  const [racks, made] = [[], []];
  let views;
  while (!(views = await Promise.all(streams.map((stream) => stream.next())))[0].outcome) {
    views.forEach(expectNoSecret);
    expect(await Promise.all(callers.map((token) => server.view(id, token)))).toEqual(views);
    const { turn, ply } = views[0];
    // A refusal is the same whatever the tiles and the words are.
    const other = tokens[(turn + 1) % tokens.length];
    expect((await server.move(id, other, ply, '-E')).body).toEqual({
      error: 'it is not your turn',
      code: 'not-your-turn',
    });
    if (ply > 0)
      expect((await server.move(id, tokens[turn], ply - 1, '-ZZ')).body.code).toBe('stale-ply');
    for (const ruling of ['challenge won', 'challenge lost'])
      expect((await server.move(id, tokens[turn], ply, ruling)).body.code).toBe('bad-move');
    racks.push(matchOf(views[turn]).position.racks[turn]);
    made.push(choose(views[turn]));
    const { status, body } = await server.move(id, tokens[turn], ply, made[ply]);
    expect(status, body.error).toBe(200);
    if (!body.outcome) expectNoSecret(body);
    expect((await server.move(id, tokens[turn], ply, made[ply])).body).toEqual(body);
  }
  await Promise.all(streams.map((stream) => stream.close()));

  const whole = matchOf(views.at(-1));
  expect(whole.outcome).toEqual(views[0].outcome);
  expect(whole.history.map(({ seat, position }) => position.racks[seat])).toEqual(racks);
  expect(whole.events.flatMap(({ warnings = [] }) => warnings)).toEqual([]);
  expect(views[1].moves.map((text) => text.replace(/^challenge .*/, 'challenge'))).toEqual(made);
  expect(writeGcg(recordOf(whole))).toContain('#player2 Bob Bob');
  if (terms.challenge !== 'void') expect(views[0].moves).toContain('challenge won');
});

it('deals each game from a bag of its own, which no seed gives', async () => {
  const racks = [];
  for (let count = 0; count < 6; count++) {
    const { id, tokens } = await server.seated({ game: 'words' });
    racks.push(matchOf(await server.view(id, tokens[0])).position.racks[0].join(''));
  }
  expect(new Set([...racks, words({ lexicon }).start(0).racks[0].join('')]).size).toBe(7);
});

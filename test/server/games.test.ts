// The routes, through the built command, on each store.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Match } from '../../src/index.js';
import { newSecret } from '../../src/server/secrets.js';
import { words } from '../../src/words.js';
import { environment } from '../support/cli.js';
import { startServe } from '../support/server.js';
import { PLACES } from './places.js';

const refusal = ({ status, body }) => `${status} ${body.code}`;

for (const { name, make, isAtHand } of PLACES)
  describe.runIf(isAtHand)(`a server on ${name}`, () => {
    let place, server;
    beforeAll(async () => {
      place = await make();
      server = await startServe(place.args, environment);
    });
    afterAll(() => server.kill().then(place.remove));

    it('seats a friend by an invite that works once, and stores and logs no secret', async () => {
      const made = await server.call('', undefined, {
        game: 'pawns',
        size: '5x3',
        name: ' <b>Zoë ',
      });
      const { id, token, invites } = made.body;
      expect([made.status, made.body.seat, invites.length]).toEqual([201, 0, 1]);
      expect(await server.view(id, token)).toMatchObject({
        seat: 0,
        ply: 0,
        turn: 0,
        players: ['<b>Zoë', null],
        position: 'xxx/.../.../.../ooo x',
        moves: [],
        outcome: null,
      });
      const before = await place.dump();
      const join = (invite) => server.call(`/${id}/join`, undefined, { invite, name: 'Bob' });
      expect(refusal(await join(token))).toBe('403 bad-invite');
      const joins = await Promise.all([join(invites[0]), join(invites[0]), join(invites[0])]);
      expect(joins.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
      const { body } = joins.find(({ status }) => status === 200);
      expect(await server.view(id, body.token)).toMatchObject({ seat: 1 });
      expect(await server.view(id)).toMatchObject({ seat: null, players: ['<b>Zoë', 'Bob'] });
      const kept = before + (await place.dump()) + server.log();
      expect(kept).toContain(id);
      for (const secret of [token, body.token, ...invites]) expect(kept).not.toContain(secret);
    });

    it('gives the same seat to a join that is repeated with its own token', async () => {
      const terms = { game: 'words', seats: 3, name: 'Ann' };
      const { id, invites } = (await server.call('', undefined, terms)).body;
      const join = (token) =>
        server.call(`/${id}/join`, undefined, { invite: invites[1], name: 'Cy', token });
      const token = newSecret();
      expect(refusal(await join('short'))).toBe('400 bad-request');
      for (const { body } of [await join(token), await join(token)])
        expect(body).toEqual({ seat: 2, token });
      expect(refusal(await join(newSecret()))).toBe('403 bad-invite');
      expect(await server.view(id, token)).toMatchObject({ players: ['Ann', null, 'Cy'] });
    });

    it('counts a name in the characters that are seen, and seats each name once', async () => {
      for (const name of ['😀'.repeat(21), '👩‍👩‍👧'.repeat(40), 'Łucja'])
        expect(
          (await server.view((await server.seated({ game: 'pawns', name })).id)).players[0],
        ).toBe(name);
      const { id, invites } = (await server.call('', undefined, { game: 'pawns', name: 'Zoë B' }))
        .body;
      const join = (name) => server.call(`/${id}/join`, undefined, { invite: invites[0], name });
      for (const name of ['Zoë B', 'zoe\u0308  b', 'Zo\u200bë B\u3164'])
        expect(refusal(await join(name)), name).toBe('409 name-taken');
      expect((await join('Zoe B')).status).toBe(200);
    });

    it("lets no browser store a seat's stream", async () => {
      const { id, tokens } = await server.seated({ game: 'words' });
      const stream = await server.events(id, tokens[0]);
      expect(stream.headers.get('Cache-Control')).toBe('no-store');
      await stream.close();
    });

    it('referees a small game, makes a repeated move once, and tells each change', async () => {
      const { id, tokens } = await server.seated({ game: 'hexapawn' });
      const [ann, bob] = tokens;
      const stream = await server.events(id, bob);
      expect(await stream.next()).toMatchObject({ seat: 1, ply: 0 });
      const refused = [
        [undefined, 0, 'a1a2', '401 no-token'],
        ['wrong', 0, 'a1a2', '401 bad-token'],
        [bob, 0, 'a3a2', '403 not-your-turn'],
        [ann, 1, 'a1a2', '409 stale-ply'],
        [ann, 0, 'a1a3', '422 bad-step'],
        [ann, 0, 'resign 2', '422 bad-move'],
        [ann, 0, 'out-of-time 2', '422 bad-move'],
      ];
      for (const [token, ply, move, expected] of refused)
        expect(refusal(await server.move(id, token, ply, move)), move).toBe(expected);
      const twice = await Promise.all([0, 1].map(() => server.move(id, ann, 0, 'a1a2')));
      expect(twice.map(({ status, body }) => [status, body.ply])).toEqual([
        [200, 1],
        [200, 1],
      ]);
      expect(refusal(await server.move(id, ann, 0, 'b1b2'))).toBe('409 stale-ply');
      expect(refusal(await server.move(id, bob, 0, 'a1a2'))).toBe('409 stale-ply');
      await server.move(id, bob, 1, 'c3c2');
      expect((await server.move(id, ann, 0, 'a1a2')).body.moves).toEqual(['a1a2', 'c3c2']);
      const { body } = await server.move(id, ann, 2, 'a2b3');
      expect(body.outcome).toMatchObject({ winner: 0, reason: 'far-row' });
      expect(refusal(await server.move(id, bob, 3, 'resign'))).toBe('422 game-over');
      for (const ply of [1, 2, 3]) expect(await stream.next()).toMatchObject({ seat: 1, ply });
      await stream.close();
    });

    it('takes a resignation out of turn, and then a rematch on the same terms', async () => {
      const { id, tokens } = await server.seated({
        game: 'pawns',
        size: { rows: 3, columns: 2 },
        clock: 5,
      });
      const rematch = (seat) => server.call(`/${id}/rematch`, tokens[seat], {});
      expect(refusal(await rematch(0))).toBe('409 not-over');
      await server.move(id, tokens[1], 0, 'resign');
      const { body } = await server.move(id, tokens[1], 0, 'resign');
      expect(body).toMatchObject({ ply: 1, outcome: { winner: 0, reason: 'resignation' } });
      const first = (await rematch(1)).body;
      expect(await server.view(id, tokens[0])).toMatchObject({ rematchBy: 1 });
      expect(await server.view(first.id, first.token)).toMatchObject({
        seat: 0,
        players: ['Bob', null],
        position: 'xx/../oo x',
        secondsLeft: [300, 300],
      });
      const rest = await Promise.all([rematch(0), rematch(0), rematch(1)]);
      expect(rest.map(({ body: { id: next, seat } }) => [next, seat])).toEqual(
        [1, 1, 0].map((seat) => [first.id, seat]),
      );
      expect((await server.view(first.id)).players).toEqual(['Bob', 'Ann']);
    });

    it('runs the clock once all are seated, and calls time by itself', async () => {
      const terms = { game: 'quantik', name: 'Ann', clock: 0.005 };
      const { id, token, invites } = (await server.call('', undefined, terms)).body;
      const stream = await server.events(id);
      const unwatched = await server.seated(terms);
      // Once a later game has been lost on time, a whole clock has gone by for the two above.
      const later = await server.events((await server.seated(terms)).id);
      while (!(await later.next()).outcome);
      await later.close();
      expect(await server.view(id)).toMatchObject({ outcome: null, secondsLeft: [0.3, 0.3] });
      await server.call(`/${id}/join`, undefined, { invite: invites[0], name: 'Bob' });
      let view;
      while (!(view = await stream.next()).outcome);
      expect(view).toMatchObject({ outcome: { winner: 1, reason: 'time' }, secondsLeft: [0, 0.3] });
      expect(refusal(await server.move(id, token, 0, 'Aa1'))).toBe('409 stale-ply');
      expect(refusal(await server.move(unwatched.id, unwatched.tokens[0], 0, 'Aa1'))).toBe(
        '409 stale-ply',
      );
      await stream.close();
    });

    it('adds an increment, and holds a clock of days across a restart', async () => {
      const quick = await server.seated({ game: 'hexapawn', clock: { minutes: 1, increment: 30 } });
      expect(
        (await server.move(quick.id, quick.tokens[0], 0, 'a1a2')).body.secondsLeft[0],
      ).toBeGreaterThan(60);
      const { id, tokens } = await server.seated({ game: 'hexapawn', clock: { days: 2 } });
      await server.move(id, tokens[0], 0, 'a1a2');
      const [asked, { secondsLeft: before }] = [Date.now(), await server.view(id)];
      const killed = Date.now();
      await server.kill();
      server = await server.again();
      const down = (Date.now() - killed) / 1000;
      const { secondsLeft: after } = await server.view(id);
      expect(after[0]).toBe(172_800);
      expect(before[1] - after[1]).toBeGreaterThan(down - 0.01);
      expect(before[1] - after[1]).toBeLessThan((Date.now() - asked) / 1000 + 0.01);
    });

    it('lets its maker withdraw a game that has not begun', async () => {
      const { id, token, invites } = (
        await server.call('', undefined, { game: 'words', name: 'Ann', seats: 3 })
      ).body;
      const withdraw = (game, by) =>
        fetch(`${server.address}api/games/${game}`, {
          method: 'DELETE',
          headers: by ? { Authorization: `Bearer ${by}` } : {},
        });
      const join = (invite) => server.call(`/${id}/join`, undefined, { invite, name: 'Bob' });
      const check = (invite) => server.call(`/${id}/invite`, undefined, { invite });
      const guest = (await join(invites[0])).body;
      expect([refusal(await check(invites[0])), (await check(invites[1])).body]).toEqual([
        '403 bad-invite',
        { seat: 2 },
      ]);
      expect([(await withdraw(id)).status, (await withdraw(id, guest.token)).status]).toEqual([
        401, 403,
      ]);
      expect((await withdraw(id, token)).status).toBe(204);
      expect([
        refusal(await join(invites[1])),
        refusal(await server.call(`/${id}`, token)),
      ]).toEqual(['404 no-game', '404 no-game']);
      const begun = await server.seated({ game: 'pawns' });
      expect((await withdraw(begun.id, begun.tokens[0])).status).toBe(409);

      await server.move(begun.id, begun.tokens[0], 0, 'resign');
      const rematch = (seat) => server.call(`/${begun.id}/rematch`, begun.tokens[seat], {});
      expect((await withdraw((await rematch(0)).body.id, begun.tokens[0])).status).toBe(204);
      expect((await server.view(begun.id)).rematchBy).toBeNull();
      await rematch(1);
      expect((await server.view(begun.id)).rematchBy).toBe(1);
    });

    it('goes on without those who leave, and starts each clock as the last one ends', async () => {
      const clock = { minutes: 1, overtime: 0 };
      const { id: made, tokens } = await server.seated({ game: 'words', seats: 4, clock });
      const after = async (seconds) => {
        const id = newSecret();
        const since = Date.now() - 1000 * seconds;
        await place.plant(id, JSON.stringify({ ...(await place.read(made)), id, since }));
        return { id, ...(await server.view(id)) };
      };
      expect(await after(200)).toMatchObject({ ply: 3, outcome: { winner: 3 } });
      const { id, secondsLeft, ...view } = await after(90);
      expect(view).toMatchObject({ ply: 1, turn: 1, outcome: null });
      expect(secondsLeft[1]).toBeLessThanOrEqual(30);
      expect((await server.move(id, tokens[0], 1, 'resign')).status).toBe(422);
      const { body } = await server.move(id, tokens[2], 1, 'resign');
      expect(body).toMatchObject({ turn: 1, outcome: null });
      expect(body.secondsLeft[1]).toBeLessThanOrEqual(30);
      expect((await server.move(id, tokens[1], 2, 'pass')).body).toMatchObject({ turn: 3 });
    });

    it('loses no confirmed move to a kill, and makes none twice', async () => {
      const games = await Promise.all([0, 1, 2, 3].map(() => server.seated({ game: 'words' })));
      const exchanged = games.map(() => []);
      async function playOn(index) {
        const { id, tokens } = games[index];
        const made = exchanged[index];
        // The last one is sent again first, as by a client that has heard no answer.
        for (let ply = Math.max(0, made.length - 1); ply < 6; ply++) {
          const token = tokens[ply % 2];
          made[ply] ??= `-${(await server.view(id, token)).position.split(' ')[1][0]}`;
          expect((await server.move(id, token, ply, made[ply])).status).toBe(200);
          if (index === 0 && ply === killAt) await server.kill();
        }
      }
      let killAt;
      for (killAt of [1, 3, 4]) {
        const results = await Promise.allSettled(games.map((_, index) => playOn(index)));
        for (const { reason } of results) if (reason) expect(reason).toBeInstanceOf(TypeError);
        server = await server.again();
      }
      killAt = undefined;
      await Promise.all(games.map((_, index) => playOn(index)));
      for (const [index, { id }] of games.entries())
        expect((await server.view(id)).moves).toEqual(exchanged[index]);
    });

    it('goes on with a game of format version 1', async () => {
      const stored = JSON.parse(readFileSync('test/fixtures/server-game-v1.json', 'utf8'));
      const { id } = stored;
      await place.plant(
        id,
        JSON.stringify({ ...stored, since: Date.now(), expires: Date.now() + 60_000 }),
      );
      const view = await server.view(id, 'second-token');
      expect(view).toMatchObject({
        players: ['Ann', 'Bob'],
        position: expect.stringContaining(' /AEIILNY 79/115 1'),
        moves: [
          '8H EEENPR',
          'challenge won',
          '8D BASSOON',
          '-3',
          '9G TEX',
          '7I PURiTAN',
          'challenge lost',
        ],
      });
      const { body } = await server.move(id, 'second-token', view.ply, 'resign');
      const { position } = Match.restore(words({ lexicon: null }), body.record);
      expect(position.racks.map((rack) => rack.join(''))).toEqual(['EEIIORW', 'AEIILNY']);
    });

    it('lets the example bot play a whole game', async () => {
      const terms = { game: 'words', rules: 'spanish', challenge: 'double', seats: 3, name: 'Ann' };
      const { id, token, invites } = (await server.call('', undefined, terms)).body;
      const stream = await server.events(id, token);
      const bots = invites.map((invite) =>
        promisify(execFile)(
          process.execPath,
          ['examples/server-bot.js', `${server.address}#/friend?game=${id}&invite=${invite}`],
          { env: environment },
        ),
      );
      let view;
      while (!(view = await stream.next()).outcome)
        if (view.turn === 0) await server.move(id, token, view.ply, 'pass');
      await Promise.all([...bots, stream.close()]);
      expect(view.outcome.scores[1] + view.outcome.scores[2]).toBeGreaterThan(300);
      expect(
        readFileSync('examples/server-bot.js', 'utf8').trimEnd().split('\n').length,
      ).toBeLessThanOrEqual(30);
    });
  });

import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startServe } from '../support/server.js';
import { PLACES } from './places.js';

for (const { name, make, isAtHand } of PLACES)
  describe.runIf(isAtHand)(`a game of three on ${name}`, () => {
    let place, server;
    beforeAll(async () => {
      place = await make();
      server = await startServe(place.args);
    });
    afterAll(() => server.kill().then(place.remove));

    it('goes on without one who resigns, through a restart', async () => {
      const { id, tokens } = await server.seated({ game: 'words', seats: 3 });
      const { body } = await server.move(id, tokens[0], 0, 'resign');
      expect(body).toMatchObject({ ply: 1, turn: 1, outcome: null });
      server = await server.kill().then(server.again);
      expect((await server.move(id, tokens[0], 1, 'resign')).status).toBe(422);
      expect((await server.move(id, tokens[1], 1, 'pass')).body.turn).toBe(2);
      expect((await server.move(id, tokens[2], 2, 'pass')).body.turn).toBe(1);
      expect((await server.move(id, tokens[1], 3, 'resign')).body.outcome.winner).toBe(2);
    });

    it('calls time on each player in turn, until one is left', async () => {
      const clock = { minutes: 0.005, overtime: 0 };
      const { id } = await server.seated({ game: 'words', seats: 3, clock });
      const viewOf = () => server.view(id);
      await expect.poll(viewOf, { timeout: 20_000 }).toMatchObject({
        ply: 2,
        outcome: { winner: 2, reason: 'time' },
      });
    });
  });

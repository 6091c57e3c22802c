// One game's trouble is that game's alone: a damaged store, a lost word list, a full disk.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { Match } from '../../src/index.js';
import { newSecret } from '../../src/server/secrets.js';
import { newTable, withMove } from '../../src/server/table.js';
import { presetRuleset, words } from '../../src/words.js';
import { BINARY, environment, gridwise, scratch, scratchFile } from '../support/cli.js';
import { clientOf, startServe } from '../support/server.js';
import { PLACES } from './places.js';

const refusal = ({ status, body }) => `${status} ${body.code}`;
const fixture = JSON.parse(readFileSync('test/fixtures/server-game-v1.json', 'utf8'));
const running = () => ({
  ...fixture,
  id: newSecret(),
  since: Date.now(),
  expires: Date.now() + 600_000,
});

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ'];
const PAIRS = scratchFile(
  'pairs.txt',
  LETTERS.flatMap((a) => LETTERS.map((b) => a + b)).join('\n'),
);
const OTHER = scratchFile('other.txt', 'HAUS\nMAUS\n');

for (const { name, make, isAtHand } of PLACES)
  describe.runIf(isAtHand)(`a server on ${name}`, () => {
    const data = {
      XDG_DATA_HOME: join(scratch, name),
      HOME: join(scratch, name),
      LOCALAPPDATA: join(scratch, name),
    };
    const install = (file, as) =>
      expect(
        gridwise(['lexicon', file, '--rules', 'german', '--install', as, '--force'], '', data)
          .status,
      ).toBe(0);
    let place, server;
    const restart = async () => (server = await server.kill().then(server.again));
    beforeAll(async () => {
      install(PAIRS, 'first');
      place = await make();
      server = await startServe(place.args, { ...environment, ...data });
    });
    afterAll(() => server.kill().then(place.remove));

    it.each<[string, object]>([
      ['revision must be a whole number', { revision: 0.1 }],
      ['revision must be a whole number', { revision: 2 ** 53 }],
      ['seats has 0 entries', { seats: [] }],
      ['both a name and a token', { seats: [{ name: 'Ann' }, {}] }],
      ['id is that of another game', { id: newSecret() }],
      ['rematch.by is no seat', { rematch: { id: newSecret(), by: 2 } }],
      ['move 1', { saved: { ...fixture.saved, moves: fixture.saved.moves.with(0, '8H QQ') } }],
      ...(name === 'files' ? [] : [['but 8 in its column', { revision: 7 }]]),
    ])('answers 503 for a damaged game, and logs which: %s', async (cause, damage) => {
      const game = running();
      await place.plant(game.id, JSON.stringify({ ...game, ...damage }), game.revision);
      for (const reply of [
        await server.call(`/${game.id}`),
        await server.move(game.id, 'second-token', 7, 'resign'),
      ])
        expect([refusal(reply), reply.body.error]).toEqual([
          '503 server-fault',
          expect.stringContaining('damaged'),
        ]);
      await expect.poll(server.log).toMatch(new RegExp(`game ${game.id}: .*${cause}`));
    });

    it('rules by the very words that a game was begun with, or not at all', async () => {
      const terms = { game: 'words', rules: 'german', challenge: 'double', clock: 5 };
      const begin = async () => {
        const { id, tokens } = await server.seated(terms);
        const rack = (await server.view(id, tokens[0])).position.split(' ')[1].replaceAll('?', '');
        expect((await server.move(id, tokens[0], 0, `8H ${rack.slice(0, 2)}`)).status).toBe(200);
        return { id, tokens, challenge: () => server.move(id, tokens[1], 1, 'challenge') };
      };
      const [early, late, givenUp] = [await begin(), await begin(), await begin()];
      const upheld = { missingList: null, moves: [expect.any(String), 'challenge lost'] };
      install(OTHER, 'second');
      await restart();
      expect((await early.challenge()).body).toMatchObject(upheld);

      install(OTHER, 'first');
      // Their time is up, but they could not have moved.
      for (const { id } of [late, givenUp])
        await place.plant(id, JSON.stringify({ ...(await place.read(id)), since: 0 }));
      await restart();
      expect(refusal(await late.challenge())).toBe('503 no-lexicon');
      for (const { id } of [late, givenUp])
        expect(await server.view(id)).toMatchObject({
          missingList: 'first',
          ply: 1,
          outcome: null,
        });
      await expect.poll(server.log).toContain(`game ${late.id}: its word list, "first", is gone`);
      const resigned = await server.move(givenUp.id, givenUp.tokens[0], 1, 'resign');
      expect(resigned.body.outcome).toMatchObject({ reason: 'resignation' });
      expect(refusal(await server.call(`/${givenUp.id}/rematch`, givenUp.tokens[0], {}))).toBe(
        '503 no-lexicon',
      );

      install(PAIRS, 'renamed');
      install(OTHER, 'second');
      await restart();
      expect((await late.challenge()).body).toMatchObject(upheld);
    });

    it.runIf(name !== 'files').each([
      ['an earlier revision', (backup) => backup],
      ['another past', (backup) => ({ ...backup, revision: backup.revision + 1 })],
    ])('ends the streams of a game that is restored to %s', async (_, restored) => {
      const { id, tokens } = await server.seated({ game: 'pawns' });
      const backup = await place.read(id);
      await server.move(id, tokens[0], 0, 'a1a2');
      const stream = await server.events(id, tokens[1]);
      expect(await stream.next()).toMatchObject({ ply: 1 });
      await place.plant(id, JSON.stringify({ ...restored(backup), expires: backup.expires - 1 }));
      expect(await server.view(id)).toMatchObject({ ply: 0 });
      expect(await stream.isEnded()).toBe(true);
      const again = await server.events(id, tokens[1]);
      expect(await again.next()).toMatchObject({ ply: 0 });
      await again.close();
    });
  });

it('lets a game of 500 moves come to its end, and no more', () => {
  const game = words({ lexicon: null, ruleset: presetRuleset('super') });
  // Every fifth move lays one tile, on the free square that is nearest to the first word.
  const away = ({ row, column }) => Math.abs(row - 10) + Math.abs(column - 10.5);
  const free = Array.from({ length: 21 * 21 }, (_, index) => ({
    row: index % 21,
    column: Math.floor(index / 21),
  }))
    .sort((a, b) => away(a) - away(b))
    .slice(2);
  const tileOf = ({ position }, index = 0) =>
    position.racks[position.turn].filter((tile) => tile !== '?')[index];
  let match = Match.start(game, { seed: 1 });
  match = match.play(`11K ${tileOf(match)}${tileOf(match, 1)}`);
  const lay = () => ({ kind: 'play', tiles: [{ ...free.shift(), tile: tileOf(match) }] });
  while (match.events.length < 499)
    match = match.play(match.events.length % 5 > 0 ? 'pass' : lay());
  const send = (table, move) =>
    withMove(table, table.match.position.turn, { ply: table.match.events.length, move }, 0);
  const exchange = (table) => send(table, `-${tileOf(table.match)}`);
  let table = exchange(newTable({ id: newSecret(), key: '', seats: [{}, {}], match }, 0));
  expect(() => exchange(table)).toThrow('after 500 moves');
  while (!table.match.outcome) table = send(table, 'pass');
  expect(table.match.outcome.reason).toBe('scoreless');
});

it.runIf(existsSync('/dev/full'))('goes on with its games and its log on a full disk', async () => {
  const folder = mkdtempSync(join(scratch, 'full-'));
  const [live, late] = [running(), { ...running(), since: 0 }];
  for (const game of [live, late])
    writeFileSync(join(folder, `${game.id}.json`), JSON.stringify(game));
  const script = 'ulimit -f 0; exec "$@" 2> /dev/full';
  const command = [process.execPath, BINARY, 'serve', '--port', '0', '--data', folder];
  const child = spawn('sh', ['-c', script, '-', ...command], { env: environment });
  onTestFinished(() => void child.kill());
  const server = clientOf(/http:\S+/.exec(String(await once(child.stdout, 'data')))![0]);
  for (let round = 0; round < 2; round++) {
    expect(refusal(await server.move(live.id, 'second-token', 7, 'resign'))).toBe(
      '503 server-fault',
    );
    expect(refusal(await server.call('', undefined, { game: 'pawns', name: 'Ann' }))).toBe(
      '503 server-fault',
    );
    expect(await server.view(late.id)).toMatchObject({ outcome: { reason: 'time' } });
  }
  expect(readdirSync(folder).sort()).toEqual([`${live.id}.json`, `${late.id}.json`].sort());
});

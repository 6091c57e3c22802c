import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Host } from '../../src/server/Host.js';
import { Rulebook } from '../../src/server/Rulebook.js';
import { newSecret, shuffleBy } from '../../src/server/secrets.js';
import { openFileStore } from '../../src/server/stores/files.js';
import { toStored } from '../../src/server/table.js';
import { newFolder } from '../support/server.js';
import { PLACES } from './places.js';

const stored = JSON.parse(readFileSync('test/fixtures/server-game-v1.json', 'utf8'));
const game = (changes = {}) => ({ ...stored, id: newSecret(), revision: 0, ...changes });
const fail = (fault) => expect.unreachable(fault.message);

for (const { name, make, isAtHand } of PLACES)
  describe.runIf(isAtHand)(`the store in ${name}`, () => {
    let place, store;
    beforeEach(async () => {
      place = await make();
      store = await place.open();
    });
    afterEach(() => store.close().then(place.remove));

    it('gives back what it was given, after it is opened again too', async () => {
      const first = game({ seats: [{ name: "Zoë'); drop table \ud83d", token: 't' }, {}] });
      expect(await store.read(first.id)).toBeUndefined();
      expect(await store.write(first)).toBe(true);
      await store.close();
      store = await place.open();
      expect(await store.write(game(), 1)).toBe(false);
      expect([await store.read(first.id), await store.holds(first)]).toEqual([first, true]);
    });

    it('takes only the next revision, and one of many that race', async () => {
      const first = game();
      expect(await store.write({ ...first, revision: 1 })).toBe(false);
      await store.write(first);
      for (const revision of [0, 2]) expect(await store.write({ ...first, revision })).toBe(false);
      const rivals = [...'abcdefgh'].map((key) => ({ ...first, revision: 1, key }));
      const results = await Promise.all(rivals.map((rival) => store.write(rival)));
      expect(rivals.filter((_, index) => results[index])).toEqual([await store.read(first.id)]);
      expect([await store.holds(first), await store.holds(rivals[0])]).toEqual([false, true]);
    });

    it('takes no more new games than there is room for, when all come at once', async () => {
      const host = new Host(store, new Rulebook(fail), 5, fail);
      const tries = Array.from({ length: 60 }, () => host.create({ game: 'pawns', name: 'Ann' }));
      const refusals = (await Promise.allSettled(tries)).flatMap(
        ({ reason }) => reason?.code ?? [],
      );
      expect(refusals).toEqual(Array(55).fill('too-many-games'));
      expect((await place.dump()).match(/gridwise-server-game/g)).toHaveLength(5);
    });

    it('has a host give up on a write that is never taken', async () => {
      const write = async (next) => next.revision === 0 && store.write(next);
      const host = new Host({ ...store, write }, new Rulebook(fail), 1, fail);
      const { id, token } = await host.create({ game: 'pawns', name: 'Ann' });
      await expect(host.move(id, token, { ply: 0, move: 'a1a2' })).rejects.toThrow(`game ${id}: `);
    });

    it('has a host show a game as lost on time, though it cannot store that', async () => {
      const late = game({ since: 1000, expires: Date.now() + 60_000 });
      await store.write(late);
      const write = () => Promise.reject(new Error('the disk is full'));
      const faults = [];
      const host = new Host({ ...store, write }, new Rulebook(fail), 1, (fault) =>
        faults.push(fault.message),
      );
      const shown = await host.look(late.id);
      expect(shown.match.outcome).toMatchObject({ reason: 'time' });
      expect(faults).toEqual([`game ${late.id}: the disk is full`]);
      const later = await new Host(store, new Rulebook(fail), 1, fail).look(late.id);
      expect(toStored(later)).toEqual(toStored(shown));
      expect(await store.holds(shown)).toBe(true);
    });

    it('sweeps what has expired, and no more', async () => {
      const [old, live] = [game({ expires: 999 }), game({ expires: 1001 })];
      await Promise.all([store.write(old), store.write(live)]);
      await store.sweep(1000);
      expect([await store.read(old.id), await store.read(live.id)]).toEqual([undefined, live]);
      expect([await store.holds(old), await store.write(game(), 2)]).toEqual([false, true]);
    });

    it('has a host tell of a write that was made, though it seemed to fail', async () => {
      let isBroken = false;
      async function write(next) {
        const isWritten = await store.write(next);
        if (isBroken) throw new Error('connection reset');
        return isWritten;
      }
      const host = new Host({ ...store, write }, new Rulebook(fail), 1, fail);
      const { id, token } = await host.create({ game: 'pawns', name: 'Ann' });
      const told = [];
      host.onChange = ({ match }) => told.push(match.events.length);
      isBroken = true;
      const move = () => host.move(id, token, { ply: 0, move: 'a1a2' });
      await expect(move()).rejects.toThrow('connection reset');
      await move();
      expect(told).toEqual([1]);
    });

    it('refuses a game from a newer version, and keeps it', async () => {
      const newer = game({ version: 2, expires: 'another kind of time' });
      await place.plant(newer.id, JSON.stringify(newer));
      await store.close();
      store = await place.open();
      await store.sweep(Date.now());
      await expect(store.read(newer.id)).rejects.toThrow('from a newer Gridwise');
    });
  });

describe.skipIf(process.platform === 'win32')("the file store's folder", () => {
  let folder, store;
  beforeEach(() => {
    folder = newFolder();
  });
  afterEach(() => store.close().then(() => rmSync(folder, { recursive: true })));

  it('holds a game in a file that only its owner can read', async () => {
    store = await openFileStore(folder);
    const first = game();
    const path = join(folder, `${first.id}.json`);
    writeFileSync(path, JSON.stringify(first), { mode: 0o644 });
    expect(await store.write({ ...first, revision: 1 })).toBe(true);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it('has no draft left after a failed write, and takes the write again', async () => {
    store = await openFileStore(folder);
    const first = game();
    const name = `${first.id}.json`;
    await store.write(first);
    rmSync(join(folder, name));
    mkdirSync(join(folder, name));
    await expect(store.write({ ...first, revision: 1 })).rejects.toThrow('EISDIR');
    expect(readdirSync(folder)).toEqual([name]);
    rmSync(join(folder, name), { recursive: true });
    expect(await store.write({ ...first, revision: 1 })).toBe(true);
  });

  it('is cleared of the drafts of a killed server, and of nothing else', async () => {
    for (const name of [`.gridwise-${process.pid}-0123abcd.tmp`, `${newSecret()}.tmp`, 'mine.tmp'])
      writeFileSync(join(folder, name), '');
    store = await openFileStore(folder);
    expect(readdirSync(folder)).toEqual(['mine.tmp']);
  });
});

describe('the keyed shuffle', () => {
  it('gives each order equally often', () => {
    const counts = {};
    for (let round = 0; round < 6000; round++) {
      const order = shuffleBy('key')(['A', 'B', 'C'], round).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(6);
    for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it('depends on all of its key', () => {
    const [tiles, key] = [[...'ABCDEFGHIJKLMNOP'], newSecret()];
    const orders = [key, `x${key.slice(1)}`, `${key.slice(0, -1)}x`].map((each) =>
      shuffleBy(each)(tiles, 1).join(),
    );
    expect(new Set(orders).size).toBe(3);
  });
});

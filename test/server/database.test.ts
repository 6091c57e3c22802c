// What a PostgreSQL must be for a server to start on it.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Host } from '../../src/server/Host.js';
import { Rulebook } from '../../src/server/Rulebook.js';
import { newSecret } from '../../src/server/secrets.js';
import { openPostgresStore } from '../../src/server/stores/postgres.js';
import { POSTGRES } from '../support/server.js';
import { database } from './places.js';

const fail = (fault) => expect.unreachable(fault.message);
const create = (store, most) =>
  new Host(store, new Rulebook(fail), most, fail).create({ game: 'pawns', name: 'Ann' });

it('names sslmode to one who reaches a database that wants TLS without it', async () => {
  const said =
    'no pg_hba.conf entry for host "127.0.0.1", user "ann", database "games", no encryption';
  const fields = Buffer.from(`SFATAL\0C28000\0M${said}\0\0`);
  const errorResponse = Buffer.concat([Buffer.from([69, 0, 0, 0, 4 + fields.length]), fields]);
  const mock = createServer((socket) => socket.once('data', () => socket.end(errorResponse)));
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void mock.close());
  await expect(
    openPostgresStore(`postgres://ann@127.0.0.1:${mock.address().port}/games`),
  ).rejects.toThrow(/no encryption.*sslmode=/);
});

describe.runIf(POSTGRES)('a database', () => {
  it('is refused if it cannot hold every name', async () => {
    const place = await database("encoding 'LATIN1' locale 'C' template template0");
    onTestFinished(place.remove);
    await expect(place.open()).rejects.toThrow('its encoding is LATIN1');
  });

  it('serves a role with no rights but to the rows, and keeps one limit for all its users', async () => {
    const { sql, url, open, remove } = await database();
    const owner = await open();
    const [username, password] = [`player_${newSecret()}`, newSecret()];
    await sql.unsafe(`create role ${username} login password '${password}'`);
    onTestFinished(async () => {
      await sql.unsafe(`drop owned by ${username}; drop role ${username}`);
      await owner.close().then(remove);
    });
    const asRole = () =>
      openPostgresStore(Object.assign(new URL(url), { username, password }).href);
    await sql`revoke create on schema public from public`;
    await sql.unsafe(`grant select, insert on gridwise_games to ${username}`);
    await expect(asRole()).rejects.toThrow('may not update or delete');
    await sql.unsafe(`grant update, delete on gridwise_games to ${username}`);
    const store = await asRole();
    await create(store, 5);
    await Promise.allSettled(
      Array.from({ length: 20 }, (_, index) => create(index % 2 ? store : owner, 5)),
    );
    await store.close();
    expect(await sql`select id from gridwise_games`).toHaveLength(5);
  });
});

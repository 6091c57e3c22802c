import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { openFileStore } from '../../src/server/stores/files.js';
import { openPostgresStore } from '../../src/server/stores/postgres.js';
import { newDatabase, newFolder, POSTGRES } from '../support/server.js';

async function folder() {
  const path = newFolder();
  return {
    args: ['--data', path],
    open: () => openFileStore(path),
    dump: async () =>
      readdirSync(path)
        .map((name) => readFileSync(join(path, name), 'utf8'))
        .join(),
    plant: async (id: string, text: string) => writeFileSync(join(path, `${id}.json`), text),
    read: async (id: string) => JSON.parse(readFileSync(join(path, `${id}.json`), 'utf8')),
    remove: async () => rmSync(path, { recursive: true }),
  };
}

export async function database(settings?: string) {
  const { url, drop } = await newDatabase(settings);
  const sql = postgres(url, { max: 1 });
  return {
    sql,
    url,
    args: ['--database', url],
    open: () => openPostgresStore(url),
    dump: async () => JSON.stringify(await sql`select * from gridwise_games`),
    plant: (id: string, text: string, revision = JSON.parse(text).revision) => sql`
      insert into gridwise_games values (${id}, ${revision}, now() + interval '1 day', ${text})
      on conflict (id) do update set (revision, expires, game) = (excluded.revision, excluded.expires, excluded.game)`,
    read: async (id: string) =>
      JSON.parse((await sql`select game from gridwise_games where id = ${id}`)[0].game),
    remove: () => sql.end().then(drop),
  };
}

/** Each gives an empty place to keep games in, with ways to look and write behind the store's back. */
export const PLACES = [
  { name: 'files', make: folder, isAtHand: true },
  { name: 'PostgreSQL', make: database, isAtHand: Boolean(POSTGRES) },
];

import { randomUUID } from 'node:crypto';
import postgres, { type Sql, type TransactionSql } from 'postgres';
import { GridwiseError } from '../../index.js';
import { listed } from '../../input/text.js';
import { parseStoredGame, type StoredGame } from '../stored-game.js';
import type { Store } from './store.js';

const CHANNEL = 'gridwise_games';
const TIMEOUT_SECONDS = 10;

/** `SQL_ASCII` keeps whatever bytes it is given. */
const WHOLE_ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** Runs work that no two processes may do at once. It sees all that those before it did. */
async function inTurn<Result>(
  sql: Sql,
  work: (sql: TransactionSql) => Promise<Result>,
): Promise<Result> {
  const { result } = await sql.begin('isolation level read committed', async (inTransaction) => {
    await inTransaction`select pg_advisory_xact_lock(hashtext(${CHANNEL}))`;
    return { result: await work(inTransaction) };
  });
  return result;
}

async function prepare(sql: TransactionSql): Promise<void> {
  const [{ encoding, made }] = await sql<{ encoding: string; made: boolean }[]>`
    select current_setting('server_encoding') as encoding, to_regclass('gridwise_games') is not null as made`;
  if (!WHOLE_ENCODINGS.includes(encoding))
    throw new Error(
      `its encoding is ${encoding}, which cannot hold every name and tile; make one with "createdb --encoding UTF8 --template template0"`,
    );
  // Even with `if not exists`, this takes the right to make tables.
  if (!made)
    await sql`
      create table gridwise_games (
        id text primary key,
        revision integer not null,
        expires timestamptz not null,
        game text not null
      )`;
  const lacking = await sql<{ action: string }[]>`
    select action from unnest(array['select', 'insert', 'update', 'delete']) as action
    where not has_table_privilege('gridwise_games', action)`;
  if (lacking.length > 0)
    throw new Error(
      `this role may not ${listed(
        lacking.map(({ action }) => action),
        'or',
      )} in the table gridwise_games`,
    );
}

async function connectTo(url: string): Promise<Sql> {
  // The URL may hold a password, so no message repeats it.
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new Error('its URL must be like postgres://user@host/name');
  const sql = postgres(url, {
    connect_timeout: TIMEOUT_SECONDS,
    query_timeout: TIMEOUT_SECONDS,
    connection: { application_name: 'gridwise', synchronous_commit: 'on' },
    onnotice: () => undefined,
  });
  try {
    await inTurn(sql, prepare);
  } catch (error) {
    await sql.end({ timeout: 0 });
    throw error;
  }
  return sql;
}

/** One row for each game. Any number of processes may share it. */
export async function openPostgresStore(url: string): Promise<Store> {
  const sql = await connectTo(url).catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    // PostgreSQL's words for it, old and new, and those of poolers and hosts.
    const wantsTls = /no encryption|SSL off|(SSL|TLS).* required|insecure/i.test(message);
    const advice = wantsTls ? '; if it wants TLS, add ?sslmode=verify-full to the URL' : '';
    throw new GridwiseError(
      'bad-database',
      `the database cannot be used: ${message || String(code)}${advice}`,
    );
  });
  const self = randomUUID();

  async function write(on: Sql | TransactionSql, game: StoredGame): Promise<boolean> {
    const { id, revision } = game;
    const row = { id, revision, expires: new Date(game.expires), game: JSON.stringify(game) };
    const change =
      revision === 0
        ? on`insert into gridwise_games ${on(row)} on conflict do nothing`
        : on`update gridwise_games set ${on(row)} where id = ${id} and revision = ${revision - 1}`;
    // As one statement, the write and the word of it happen together or not at all.
    const { count } = await on`
      with written as (${change} returning id)
      select pg_notify(${CHANNEL}, ${`${self} ${id}`}) from written`;
    return count === 1;
  }

  return {
    async read(id) {
      const rows = await sql<{ revision: number; game: string }[]>`
        select revision, game from gridwise_games where id = ${id}`;
      const row = rows.at(0);
      if (!row) return undefined;
      const game = parseStoredGame(row.game, id);
      if (game.revision === row.revision) return game;
      throw new GridwiseError(
        'bad-save',
        `its revision is ${game.revision}, but ${row.revision} in its column`,
      );
    },

    async holds({ id, revision, expires }) {
      const { count } = await sql`
        select 1 from gridwise_games
        where id = ${id} and revision = ${revision} and expires = ${new Date(expires)}`;
      return count === 1;
    },

    write(game, mostGames = Infinity) {
      if (game.revision > 0) return write(sql, game);
      return inTurn(sql, async (alone) => {
        const [{ count }] = await alone<{ count: string }[]>`select count(*) from gridwise_games`;
        return Number(count) < mostGames && write(alone, game);
      });
    },

    async sweep(now) {
      await sql`delete from gridwise_games where expires < ${new Date(now)}`;
    },

    async watch(onChange) {
      const onNotice = (payload: string): void => {
        const [writer, id] = payload.split(' ');
        if (writer !== self) onChange(id);
      };
      await sql.listen(CHANNEL, onNotice, () => onChange());
    },

    close: () => sql.end(),
  };
}

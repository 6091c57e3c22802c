import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import postgres from 'postgres';

/** The URL of a PostgreSQL in which the tests may make and drop databases. */
export const POSTGRES = process.env.GRIDWISE_POSTGRES;

export async function newDatabase(settings = '') {
  const name = `gridwise_test_${randomBytes(6).toString('hex')}`;
  const admin = postgres(POSTGRES!, { max: 1 });
  await admin.unsafe(`create database ${name} ${settings}`);
  const url = Object.assign(new URL(POSTGRES!), { pathname: name }).href;
  const drop = () => admin.unsafe(`drop database ${name} with (force)`).finally(() => admin.end());
  return { url, drop };
}

export const newFolder = () => mkdtempSync(join(tmpdir(), 'gridwise-server-'));

/** Starts the built `gridwise serve`, on a free port unless the arguments name one. */
export async function startServe(args: string[], env = process.env) {
  const command = ['dist/cli/main.cjs', 'serve', '--port', '0', ...args];
  const child = spawn(process.execPath, command, { env });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
  const ended = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), ended]);
  const address = /is at (http:\S+)/.exec(log)?.[1];
  if (!address) throw new Error(log);
  return {
    address,
    pid: child.pid,
    log: () => log,
    ...clientOf(address),
    kill: () => child.kill('SIGKILL') && ended,
    /** The same server on the same port, once this one has been killed. */
    again: () => startServe([...args, '--port', new URL(address).port], env),
  };
}

export function clientOf(address: string) {
  const send = (route: string, token?: string, body?: unknown, more: RequestInit = {}) =>
    fetch(`${address}api/games${route}`, {
      method: body === undefined ? 'GET' : 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
      ...more,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...more.headers },
    });

  async function call(...request: Parameters<typeof send>) {
    const reply = await send(...request);
    return { status: reply.status, headers: reply.headers, body: await reply.json() };
  }

  /** A game with every seat taken. */
  async function seated(terms: object) {
    const { id, token, invites } = (await call('', undefined, { name: 'Ann', ...terms })).body;
    const tokens = [token];
    for (const [index, invite] of invites.entries()) {
      const name = ['Bob', 'Cy', 'Di'][index];
      tokens.push((await call(`/${id}/join`, undefined, { invite, name })).body.token);
    }
    return { id, tokens, invites };
  }

  async function events(id: string, token?: string) {
    const reply = await send(`/${id}/events`, token);
    if (!reply.ok) throw new Error((await reply.json()).code);
    const reader = reply
      .body!.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .getReader();
    return {
      headers: reply.headers,
      isEnded: () =>
        reader.read().then(
          ({ done }) => done,
          () => true,
        ),
      next: async () => JSON.parse((await reader.read()).value!.data),
      close: () => reader.cancel().catch(() => undefined),
    };
  }

  return {
    call,
    seated,
    events,
    view: async (id: string, token?: string) => (await call(`/${id}`, token)).body,
    move: (id: string, token: string | undefined, ply: number, move: string) =>
      call(`/${id}/moves`, token, { ply, move }),
  };
}

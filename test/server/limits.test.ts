import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { environment, gridwise, scratch } from '../support/cli.js';
import { startServe } from '../support/server.js';

let [server, folders] = [undefined, 0];
const folder = () => join(scratch, `games-${folders}`);
async function serve(...args) {
  folders++;
  server = await startServe(['--data', folder(), ...args], environment);
}
afterEach(() => server?.kill());

const create = (terms = {}, more = {}) =>
  server.call('', undefined, { game: 'pawns', name: 'Ann', ...terms }, more);

it('refuses what it cannot read, and names the fault', async () => {
  await serve();
  const bodies = [
    ['', 'must be a JSON object'],
    ['[]', 'must be a JSON object'],
    ['{"game":', 'not valid JSON'],
    ['{"game":"pawns"}', 'name is missing'],
    ...[
      [{ name: ' \u200b' }, 'name must not be empty'],
      ...['\u3164', '\u2800', '\uffa0\ufe0f', '\u0301'].map((name) => [{ name }, 'invisible']),
      [{ name: '😀'.repeat(41) }, 'at most 40'],
      [{ name: 'A\nB' }, 'one line'],
      [{ name: 'x'.repeat(41) }, 'at most 40'],
      [{ seed: 1 }, 'seed is not a known setting'],
      [{ game: 'chess' }, 'choose from four-letter, quantik, pawns, hexapawn, words'],
      [{ size: 'big' }, 'rows x columns'],
      [{ size: '9x9' }, '8'],
      [{ seats: 3 }, 'for 2 players'],
      [{ challenge: 'double' }, 'apply to words'],
      [{ clock: 0 }, 'over 0 minutes'],
      [{ clock: '5' }, 'number of minutes'],
      [{ game: 'words', seats: 1e9 }, '1 to 4'],
      [{ game: 'words', size: '4x4' }, 'rules give the size'],
      [{ game: 'words', rules: 'package.json' }, 'choose from classic'],
      [{ game: 'words', rules: 'german' }, 'no word list'],
    ].map(([terms, said]) => [JSON.stringify({ game: 'pawns', name: 'Ann', ...terms }), said]),
  ];
  for (const [text, said] of bodies) {
    const { status, body } = await server.call('', undefined, text);
    expect([status, body], text).toEqual([
      400,
      { error: expect.stringContaining(said), code: expect.any(String) },
    ]);
  }
  expect(readdirSync(folder())).toEqual([]);
  const { id, token } = (await create()).body;
  expect((await server.move(id, token, -1, 'a1a2')).status).toBe(400);
  for (const route of [
    `/${'0'.repeat(32)}`,
    '/..%2Fgames',
    '/%00',
    `/${id}/nothing`,
    '/none/events',
  ])
    expect((await server.call(route)).status, route).toBe(404);
  expect((await server.call(`/${id}`, 'wrong')).status).toBe(401);
  expect(server.log()).not.toContain('note:');
});

it('refuses a large body, whether or not its size is announced', async () => {
  await serve();
  const text = JSON.stringify({ game: 'pawns', name: 'x'.repeat(5000) });
  expect((await server.call('', undefined, text)).status).toBe(413);
  const chunked = { body: new Blob([text]).stream(), duplex: 'half' };
  expect((await server.call('', undefined, '', chunked)).body.code).toBe('too-large');
});

it('limits each address, which a header can name only behind a proxy', async () => {
  const from = (address) => ({ headers: { 'X-Forwarded-For': `192.0.2.9, ${address}` } });
  for (const [flags, other] of [
    [[], 429],
    [['--behind-proxy'], 201],
  ]) {
    await serve('--rate', '20', ...flags);
    expect((await create({}, from('192.0.2.1'))).status).toBe(201);
    expect((await create({}, from('192.0.2.1'))).body.error).toContain('1 game an hour');
    const replies = await Promise.all(
      Array.from({ length: 19 }, () =>
        server.call('/none', undefined, undefined, from('192.0.2.1')),
      ),
    );
    const refused = replies.filter(({ status }) => status === 429);
    expect(refused.map(({ headers }) => Number(headers.get('Retry-After')) > 0)).toEqual([true]);
    expect((await create({}, from('192.0.2.2'))).status).toBe(other);
    await server.kill();
  }
});

it('takes the addresses of one IPv6 network, or the ports of one address, for one caller', async () => {
  await serve('--rate', '20', '--behind-proxy');
  for (const [address, status] of [
    ['2001:db8::1', 201],
    ['2001:db8::2', 429],
    ['[2001:DB8:0:0:ffff::3]:4000', 429],
    ['2001:db8:0:1::1', 201],
    ['::ffff:192.0.2.1', 201],
    ['::ffff:192.0.2.2', 201],
    ['192.0.2.1:4000', 429],
  ])
    expect((await create({}, { headers: { 'X-Forwarded-For': address } })).status, address).toBe(
      status,
    );
});

it('compresses pages and word lists, and keeps a connection for longer than a proxy does', async () => {
  await serve();
  const assets = readdirSync('dist/web/assets');
  for (const pattern of [/^english.*\.kwg$/, /^words.*\.js$/, /\.css$/]) {
    const path = `assets/${assets.find((name) => pattern.test(name))}`;
    const file = readFileSync(`dist/web/${path}`);
    const reply = await fetch(server.address + path, { headers: { 'Accept-Encoding': 'gzip' } });
    expect(Object.fromEntries(reply.headers), path).toMatchObject({
      'content-encoding': 'gzip',
      vary: 'Accept-Encoding',
      'keep-alive': 'timeout=130',
    });
    expect(file.equals(Buffer.from(await reply.arrayBuffer()))).toBe(true);
  }
});

it('limits stored games and open streams, and frees the place of a stream that closes', async () => {
  await serve('--max-games', '1', '--max-streams', '34');
  const { id, tokens } = await server.seated({ game: 'pawns' });
  expect(await create()).toMatchObject({ status: 429, body: { code: 'too-many-games' } });
  await fetch(`${server.address}api/games/${id}/events`, { method: 'HEAD' });
  const watching = await Promise.all(Array.from({ length: 32 }, () => server.events(id)));
  await expect(server.events(id)).rejects.toThrow('too-many-streams');
  const playing = await Promise.all(tokens.map((token) => server.events(id, token)));
  await expect(server.events(id, tokens[0])).rejects.toThrow('too-many-streams');
  await Promise.all([...watching, ...playing].map((stream) => stream.close()));
  await expect
    .poll(() => server.events(id).then((stream) => stream.close().then(() => true)))
    .toBe(true);
});

it('keeps a damaged game to itself, and deletes an abandoned one', async () => {
  await serve();
  const [damaged, abandoned, live] = await Promise.all(
    [0, 1, 2].map(async () => (await create()).body.id),
  );
  await server.kill();
  const pathOf = (id) => join(folder(), `${id}.json`);
  const stored = JSON.parse(readFileSync(pathOf(abandoned), 'utf8'));
  expect(Math.round((stored.expires - Date.now()) / 86_400_000)).toBe(14);
  writeFileSync(pathOf(abandoned), JSON.stringify({ ...stored, expires: Date.now() }));
  writeFileSync(pathOf(damaged), '{"format":');
  writeFileSync(join(folder(), 'notes.json'), '{}');
  server = await server.again();
  await expect
    .poll(() => readdirSync(folder()).sort())
    .toEqual([damaged, live, 'notes'].map((name) => `${name}.json`).sort());
  const replies = await Promise.all([damaged, abandoned, live].map((id) => server.call(`/${id}`)));
  expect(replies.map(({ status }) => status)).toEqual([503, 404, 200]);
  expect(replies[0].body.error).not.toContain(folder());
  await expect.poll(server.log).toContain(`${pathOf(damaged)}: line 1: this is not valid JSON`);
});

it('says why it cannot start', async () => {
  await serve();
  const fault = (...args) => gridwise(['serve', ...args]).stderr;
  expect(fault('--port', '0', '--data', folder())).toContain(
    'another server keeps its games there',
  );
  expect(fault('--port', new URL(server.address).port)).toContain('already in use');
  expect(fault('--data', join(process.cwd(), 'package.json'))).toContain('not a folder');
  expect(fault('--data', 'a', '--database', 'postgres:///b')).toContain('cannot be used with');
  expect(fault('--host', '')).toContain('must not be empty');
  const said = fault('--database', `postgres://ann:hunter2@${encodeURIComponent(scratch)}/games`);
  expect([said, said]).toEqual([
    expect.stringContaining('the database cannot be used'),
    expect.not.stringContaining('hunter2'),
  ]);
});

it('tells a page on its own machine where other devices reach it', async () => {
  const info = async () => (await fetch(`${server.address}server.json`)).json();
  await serve();
  expect(await info()).toEqual({
    rules: ['classic', 'friends', 'super', 'french', 'spanish', 'wordfeud', 'crossplay'],
  });
  await server.kill();
  await serve('--host', '0.0.0.0');
  const hasNetwork = Object.values(networkInterfaces())
    .flat()
    .some(({ family, internal }) => family === 'IPv4' && !internal);
  const printed = /On another device, open (\S+)/.exec(server.log())?.[1];
  expect([printed !== undefined, (await info()).address]).toEqual([hasNetwork, printed]);
});

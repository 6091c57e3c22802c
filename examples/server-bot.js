// Plays the top score in a word game on a server: node examples/server-bot.js 'INVITE LINK'
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { Match } from 'gridwise';
import { loadWordList } from 'gridwise/node';
import { parseWordSetup, words } from 'gridwise/words';

const [, address, id, invite] = /(.*)#.*game=(\w+)&invite=(\w+)/.exec(process.argv[2]);
async function call(route, token, body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const request = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
  const reply = await fetch(new URL(`api/games/${id}/${route}`, address), request);
  // 409 says that the game has moved on, and the next event tells how.
  if (reply.ok || reply.status === 409) return reply;
  throw new Error((await reply.json()).error);
}

const name = `Bot ${invite.slice(0, 4)}`;
const { token } = await (await call('join', null, { invite, name })).json();
const input = Readable.fromWeb((await call('events', token)).body);
for await (const line of createInterface({ input })) {
  const view = line.startsWith('data:') && JSON.parse(line.slice(5));
  if (view.outcome) process.exit();
  if (!view || view.turn !== view.seat) continue;
  const { ruleset } = parseWordSetup(view.record);
  const { lexicon } = await loadWordList({ ruleset });
  const game = words({ ruleset, lexicon, seats: view.players.length });
  const [best] = game.bestPlays(Match.restore(game, view.record).position, 1);
  await call('moves', token, { ply: view.ply, move: best?.text ?? 'pass' });
}

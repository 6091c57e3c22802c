import { decodeText, parseJson, refuseNewer, validate } from 'gridwise/internal';
import * as v from 'valibot';
import { extrasKey, gameKey, newGameId, startOf, storedGameIds, type Extras } from './games.js';
import { readItem, writeItem } from './storage.js';
import { attempt } from './tasks.js';

const FORMAT = 'gridwise-games';
const VERSION = 1;

/** As it is stored, so that even a game that this version cannot open is carried over. */
const KEPT_GAME = v.object({ id: v.string(), game: v.string(), extras: v.optional(v.string()) });
const BACKUP = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  games: v.array(KEPT_GAME),
});

type KeptGame = v.InferOutput<typeof KEPT_GAME>;

function storedGames(): KeptGame[] {
  return storedGameIds().map((id) => ({
    id,
    game: readItem(gameKey(id)) ?? '',
    extras: readItem(extrasKey(id)) ?? undefined,
  }));
}

/** A game on a server is the same one however far it has gone. */
function identityOf({ game, extras = '{}' }: KeptGame): string {
  return attempt(() => (JSON.parse(extras) as Partial<Extras>).friend?.id).value ?? game;
}

export function writeBackup(): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, games: storedGames() }, null, 2)}\n`;
}

function gamesIn(text: string): KeptGame[] {
  if (!text.includes(`"${FORMAT}"`))
    throw new Error('it is not a file from “Download all”; open a single game under Review');
  const data = parseJson(text, 'bad-backup');
  refuseNewer(data, VERSION, 'backup');
  return validate(BACKUP, data, 'bad-backup').games;
}

/** Adds the games that are not here yet, and says how many. It writes over none. */
export function restoreBackup(bytes: Uint8Array): { added: number; total: number } {
  const games = gamesIn(decodeText(bytes));
  const here = new Set(storedGames().map(identityOf));
  const missing = games.filter((game) => !here.has(identityOf(game)));
  missing.forEach(({ id: wanted, game, extras = null }, index) => {
    const id = readItem(gameKey(wanted)) === null ? wanted : newGameId(startOf(wanted));
    if (!writeItem(gameKey(id), game) || !writeItem(extrasKey(id), extras))
      throw new Error(`this browser’s storage is full or blocked, after ${index} of its games`);
  });
  return { added: missing.length, total: games.length };
}

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { decodeText, parseJson, refuseNewer, TRACKS, validate } from 'gridwise/internal';
import * as v from 'valibot';
import { entries, games, isAllStored } from './database.js';
import { listNames, readList, writeList } from './list-files.js';
import { mergeEntry, mergeGame } from './merging.js';
import { rowOfOldGame } from './migration.js';
import { isListed, type GameRow } from './rows.js';
import { askToPersist } from './safety.js';
import { changeSettings, settings, type Settings } from './settings.js';

const FORMAT = 'gridwise-games';
const VERSION = 2;

const text = v.optional(v.string());
const texts = v.array(v.string());
const count = v.pipe(v.number(), v.finite());
const flag = v.optional(v.boolean());

const FIRST_VERSION = v.object({
  games: v.array(v.object({ id: v.string(), game: v.string(), extras: text })),
});

const SEEN = v.looseObject({ seat: v.nullable(count), players: v.array(v.nullable(v.string())) });
const STORY = v.looseObject({ moments: v.array(v.looseObject({})) });

/** What the first page and the lists read is checked, so that no file can break them. A game is checked when it is opened. */
const ROW = v.looseObject({
  id: v.string(),
  started: count,
  changed: count,
  saved: v.optional(
    v.looseObject({
      game: v.string(),
      start: v.string(),
      players: texts,
      moves: texts,
      undone: texts,
      sideLines: v.optional(v.array(v.looseObject({}))),
    }),
  ),
  standing: v.optional(
    v.looseObject({ scores: v.optional(v.array(count)), winner: v.nullish(count) }),
  ),
  file: text,
  seating: v.optional(v.array(v.pipe(texts, v.length(2)))),
  friend: v.optional(v.looseObject({ id: v.string(), token: v.string(), seen: v.optional(SEEN) })),
  review: v.optional(v.looseObject({ story: STORY })),
});
const RESULT = v.object({
  misses: v.pipe(count, v.minValue(0)),
  hints: v.pipe(count, v.minValue(0)),
  isSolved: v.boolean(),
});
const TRACK = v.object({
  level: v.pipe(count, v.minValue(1), v.maxValue(5)),
  done: v.pipe(v.number(), v.safeInteger()),
});
const ENTRIES = v.looseObject({
  settings: v.optional(
    v.looseObject({
      ...{
        name: text,
        rules: text,
        ownRuleset: text,
        coach: flag,
        sound: flag,
        vibration: flag,
        allowOffensive: flag,
      },
      aliases: v.optional(texts),
      vocabulary: v.optional(v.picklist(['everyday', 'club', 'agreed', 'all'])),
    }),
  ),
  progress: v.optional(
    v.object({
      version: v.literal(1),
      days: v.record(v.string(), v.record(v.picklist(TRACKS), RESULT)),
      tracks: v.object({ words: TRACK, small: TRACK }),
      mended: texts,
    }),
  ),
  struck: v.optional(v.record(v.string(), texts)),
  deck: v.optional(v.looseObject({})),
});
const BACKUP = v.object({
  version: v.literal(VERSION),
  games: v.array(ROW),
  entries: ENTRIES,
  lists: v.array(
    v.object({
      language: v.string(),
      name: v.string(),
      skipNames: flag,
      bytes: v.pipe(v.string(), v.base64('must be base64')),
    }),
  ),
});

export async function writeBackup(): Promise<string> {
  const lists = [];
  for (const { language, name } of await listNames()) {
    const list = await readList(language, name);
    if (list) lists.push({ ...list, language, bytes: toBase64(list.bytes) });
  }
  const kept = Object.fromEntries(entries.all().map(({ id, value }) => [id, value]));
  const rows = games.all().filter((row) => isListed(row) || row.origin);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, games: rows, entries: kept, lists })}\n`;
}

async function readBackup(
  content: string,
): Promise<Omit<v.InferOutput<typeof BACKUP>, 'version' | 'games'> & { games: GameRow[] }> {
  if (!content.includes(`"${FORMAT}"`))
    throw new Error('it is not a file from “Download all”; drop single games under My games');
  const data = parseJson(content, 'bad-backup');
  refuseNewer(data, VERSION, 'backup');
  if ((data as { version?: unknown }).version !== 1) {
    const backup = validate(BACKUP, data, 'bad-backup');
    return { ...backup, games: backup.games as GameRow[] };
  }
  const old = validate(FIRST_VERSION, data, 'bad-backup').games;
  return {
    games: await Promise.all(old.map(({ id, game, extras }) => rowOfOldGame(id, game, extras))),
    entries: {},
    lists: [],
  };
}

/** Adds what is not here yet, and says how many of its games that is. It loses nothing that is here. */
export async function restoreBackup(bytes: Uint8Array): Promise<{ added: number; total: number }> {
  const backup = await readBackup(decodeText(bytes));
  const { deck, ...others } = backup.entries;
  if (deck) (await import('./deck.js')).restoreDeck(deck);
  const before = settings.read().listsChanged;
  const added = backup.games.filter(mergeGame).filter(isListed).length;
  let hasLists = true;
  for (const { language, bytes: encoded, ...list } of backup.lists)
    if (!(await readList(language, list.name)))
      hasLists &&= await writeList(language, list.name, { ...list, bytes: fromBase64(encoded) });
  for (const [id, value] of Object.entries(others)) mergeEntry(id, value);
  // In a browser that had no lists, the backup's reviews still stand.
  if (before === undefined)
    changeSettings({ listsChanged: (others.settings as Settings | undefined)?.listsChanged });
  askToPersist();
  if (!hasLists || !(await isAllStored()))
    throw new Error('this browser’s storage is full or blocked, so not all of it is stored');
  return { added, total: backup.games.filter(isListed).length };
}

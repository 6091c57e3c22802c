// One player's word games among many files, each reviewed once and then kept in the cache.
import { createHash } from 'node:crypto';
import pMap from 'p-map';
import { digestGame, type FiledGame, type GameDigest } from '../../coach.js';
import { GridwiseError } from '../../index.js';
import { counted, printable, quote } from '../../input/text.js';
import {
  choosePlayer,
  DIGEST_VERSION,
  gameKey,
  otherSpellings,
  seatingOf,
  seatOf,
  type Seating,
} from '../../internal.js';
import { cached, pruneCache, REVIEWS } from '../../node/io/cache.js';
import { readRecord } from '../../words.js';
import { messageOf, note, reportFailure } from '../output.js';
import { showProgress } from '../progress.js';
import type { Source } from '../sources.js';
import { version } from '../version.js';
import type { ListChoice, Reviewer, ReviewerOptions } from './Reviewer.js';

type Options = ReviewerOptions & { readonly player?: readonly string[] };

/** What is kept of a record between its two readings. */
export interface Entry extends ListChoice {
  readonly source: Source;
  readonly seating: Seating;
  /** Games of one group share a word list, and so their threads. */
  readonly group: string;
  readonly key: string;
  /** Of two records of one game, the one that has more says more. */
  readonly detail: number;
}

/** While one game's last turns are searched, the other threads have the next game. */
const GAMES_AT_ONCE = 3;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64');

export class Gathering {
  readonly skipped: { file: string; error: string }[] = [];
  readonly duplicates: { file: string; sameAs: string }[] = [];
  readonly #options: Options;
  readonly #reviewer: Reviewer;

  constructor(options: Options, reviewer: Reviewer) {
    this.#options = options;
    this.#reviewer = reviewer;
  }

  /** The games of the player who is named, or else of whoever is in most. */
  async gather(
    sources: readonly Source[],
    signal: AbortSignal,
  ): Promise<{
    player: string;
    own: Entry[];
    spellings: ReturnType<typeof otherSpellings>;
    games: FiledGame[];
  }> {
    const { player: given = [] } = this.#options;
    const entries = await this.#entries(sources, signal);
    if (entries.length === 0) throw new GridwiseError('empty-input', 'no word game was found');
    const seatings = entries.map(({ seating }) => seating);
    const player = choosePlayer(seatings, given);
    const names = given.length > 0 ? given : [player];
    const own = entries.filter(({ seating }) => seatOf(seating, names) >= 0);
    if (given.length === 0)
      note(`took ${quote(player)}, who is in most games; --player NAME gives another`);
    const spellings = otherSpellings(seatings, [player, ...names]);
    for (const { name, games } of spellings)
      note(
        `${quote(name)}, in ${counted(games, 'other game')}, may be the same player; if so, give each name with --player`,
      );
    for (const { file, sameAs } of this.duplicates)
      note(`${file} is the same game as ${sameAs}, and counts once`);
    if (own.length < entries.length)
      note(`left out ${counted(entries.length - own.length, 'game')} between other players`);
    return { player, own, spellings, games: await this.#digests(own, names, signal) };
  }

  /** Each different game among the sources. */
  async #entries(sources: readonly Source[], signal: AbortSignal): Promise<Entry[]> {
    const chosen = await this.#reviewer.files.chosenRuleset();
    const games = new Map<string, Entry>();
    for (const [index, source] of sources.entries()) {
      if (signal.aborted) break;
      showProgress(`Reading ${index + 1} of ${counted(sources.length, 'file')}`);
      const entry = await this.#attempt(source, (bytes): Entry => {
        const record = readRecord(bytes, { ruleset: chosen });
        const { ruleset, wordList, variant, match } = record;
        const detail = match.events.reduce(
          (sum, { position }) => sum + position.racks.flat().length,
          0,
        );
        const group = hashOf(JSON.stringify([ruleset, wordList, match.players.length]));
        return {
          source,
          seating: seatingOf(record),
          ruleset,
          wordList,
          variant,
          group,
          key: hashOf(gameKey(record)),
          detail,
        };
      });
      if (!entry) continue;
      const twin = games.get(entry.key);
      const [kept, dropped] = twin && twin.detail >= entry.detail ? [twin, entry] : [entry, twin];
      games.set(entry.key, kept);
      if (dropped) this.duplicates.push({ file: dropped.source.file, sameAs: kept.source.file });
    }
    return [...games.values()];
  }

  async #digests(
    entries: readonly Entry[],
    names: readonly string[],
    signal: AbortSignal,
  ): Promise<FiledGame[]> {
    const games: FiledGame[] = [];
    const digest = async (entry: Entry): Promise<void> => {
      const { source, seating } = entry;
      if (signal.aborted) return;
      showProgress(`Reviewed ${games.length} of ${counted(entries.length, 'game')}. Ctrl-C stops`);
      const found = await this.#attempt(source, (bytes) =>
        this.#digest(entry, bytes, seatOf(seating, names), signal),
      );
      if (found) games.push({ ...found, file: source.file });
    };
    for (const group of new Set(entries.map((entry) => entry.group)))
      await pMap(
        entries.filter((entry) => entry.group === group),
        digest,
        { concurrency: GAMES_AT_ONCE },
      );
    pruneCache(REVIEWS);
    return games;
  }

  /** There is none if the signal came first. */
  async #digest(
    entry: Entry,
    bytes: Uint8Array,
    seat: number,
    signal: AbortSignal,
  ): Promise<GameDigest | undefined> {
    const reviewer = this.#reviewer;
    const lexicon = await reviewer.lexiconFor(entry);
    const { deep, vocabulary } = this.#options;
    const settings = [
      DIGEST_VERSION,
      version(),
      seat,
      entry.ruleset,
      lexicon?.name,
      lexicon?.fingerprint,
      deep,
      vocabulary,
      await reviewer.files.leaves(),
    ];
    const stored = await cached(REVIEWS, [JSON.stringify(settings), bytes], async () => {
      const record = readRecord(bytes, { ruleset: await reviewer.files.chosenRuleset() });
      const review = await reviewer.review(record, { lexicon, seat, signal });
      return signal.aborted
        ? new Uint8Array()
        : Buffer.from(JSON.stringify(digestGame(record, review, seat)));
    });
    return stored.length > 0
      ? (JSON.parse(Buffer.from(stored).toString()) as GameDigest)
      : undefined;
  }

  async #attempt<Result>(
    source: Source,
    use: (bytes: Uint8Array) => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await source.parse(use);
    } catch (error) {
      if (!(error instanceof GridwiseError)) throw error;
      reportFailure(error);
      this.skipped.push({
        file: source.file,
        error: messageOf(error).replace(`${printable(source.file)}: `, ''),
      });
      return undefined;
    }
  }
}

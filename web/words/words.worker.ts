// One of these is the coach, which answers short questions and leads the searches. Others, loaded
// with the same list, are its helpers and do the searching.
import { expose, wrap } from 'comlink';
import {
  chooseMove,
  Match,
  type Analysis,
  type AnalysisOptions,
  type Level,
  type SavedGame,
  type Violation,
} from 'gridwise';
import englishUrl from 'gridwise/data/english.kwg?url';
import frenchUrl from 'gridwise/data/french.kwg?url';
import spanishUrl from 'gridwise/data/spanish.kwg?url';
import vocabularyUrl from 'gridwise/data/vocabulary.json?url';
import { HINT } from 'gridwise/internal';
import {
  bundledListFor,
  type Lexicon,
  parseRuleset,
  parseVocabulary,
  parseWordSetup,
  presetRuleset,
  readRecord,
  splitTiles,
  wordHelper,
  wordTeam,
  type TeamReviewOptions,
  type WordHelper,
  type WordTeam,
  type RecordReview,
  readWordList,
  wordEngine,
  words,
  type ListNote,
  type Ruleset,
  type Vocabulary,
  type WordEngine,
  type WordGame,
  type WordList,
  type WordMove,
  type WordPosition,
  type WordRating,
} from 'gridwise/words';

export interface ListFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly skipNames?: boolean;
}

export interface ListInfo {
  readonly name: string;
  readonly size: number;
  readonly fingerprint: string;
  readonly isOwn: boolean;
  readonly notes: readonly ListNote[];
}

export interface LookedUp {
  readonly word: string;
  readonly isListed: boolean;
  readonly front: readonly string[];
  readonly back: readonly string[];
}

export interface PlayQuery {
  readonly by: string;
  readonly word: string;
  readonly square: string;
  readonly top: number;
}

const BUNDLED_URLS: Record<string, string> = {
  english: englishUrl,
  french: frenchUrl,
  spanish: spanishUrl,
};

async function fetchBytes(url: string, onShare: (share: number) => void): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || !response.body)
    throw new Error('the word list could not be fetched; it needs a connection the first time');
  const total = Number(response.headers.get('content-length')) || 1e6;
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onShare(Math.min(1, (received += chunk.length) / total));
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

async function fetchBundled(ruleset: Ruleset, onShare: (share: number) => void): Promise<WordList> {
  const { name, file, preset } = bundledListFor(ruleset);
  const bytes = await fetchBytes(BUNDLED_URLS[file], onShare);
  const { lexicon } = readWordList(bytes, { name, ruleset: presetRuleset(preset) });
  return { lexicon: lexicon.forRuleset(ruleset), notes: [] };
}

let game: WordGame;
/** A level challenges only in a game that has challenges. This rule admits every kind of them. */
let gameWithChallenges: WordGame;
let lexicon: Lexicon;
let vocabulary: Vocabulary;
let helper: WordHelper | undefined;
let helpers: WordHelper[] = [];
const searches = new Map<number, AbortController>();

/** Makes one for each setting of `allowOffensive`, when it is first needed. */
function lazily<Made>(make: (allowOffensive: boolean) => Made): (allowOffensive?: boolean) => Made {
  const made: Made[] = [];
  return (allowOffensive = false) => (made[Number(allowOffensive)] ??= make(allowOffensive));
}

const engineFor = lazily<WordEngine>((allowOffensive) =>
  wordEngine(gameWithChallenges, { vocabulary, allowOffensive }),
);
const teamFor = lazily<WordTeam>((allowOffensive) =>
  wordTeam(gameWithChallenges, helpers, { vocabulary, allowOffensive }),
);

async function stoppable<Value>(
  id: number,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  searches.set(id, controller);
  return work(controller.signal).finally(() => searches.delete(id));
}

/** The page has no list, so a challenge goes back to it with its result. */
function ruled(view: WordPosition, move: WordMove): WordMove {
  if (move.kind !== 'challenge') return move;
  return { ...move, won: !gameWithChallenges.check(view, { ...move, won: true }) };
}

let lastRanking: { key: string; ratings: readonly WordRating[] } | undefined;

/** Kept, so that typing a filter does not search again. */
function rankingOf(view: WordPosition): readonly WordRating[] {
  const key = JSON.stringify(view);
  if (lastRanking?.key !== key) lastRanking = { key, ratings: engineFor().rank(view) };
  return lastRanking.ratings;
}

const api = {
  /** Call first, and once. */
  async load(
    rules: Ruleset,
    own: ListFile | undefined,
    onShare: (share: number) => void,
  ): Promise<ListInfo> {
    const ruleset = parseRuleset(rules);
    vocabulary = parseVocabulary(await fetchBytes(vocabularyUrl, (share) => onShare(0.3 * share)));
    const list = own
      ? readWordList(own.bytes, { name: own.name, ruleset, skipNames: own.skipNames })
      : await fetchBundled(ruleset, (share) => onShare(0.3 + 0.5 * share));
    lexicon = list.lexicon;
    game = words({ ruleset, lexicon });
    gameWithChallenges = words({ ruleset, lexicon, challenge: '5pt-word' });
    const { name, size, fingerprint } = lexicon;
    return { name, size, fingerprint, isOwn: own !== undefined, notes: list.notes };
  },

  ping: (): boolean => true,

  help: (request: unknown): unknown => (helper ??= wordHelper(game, { vocabulary }))(request),

  /** Call before the first search. */
  hire(ports: readonly MessagePort[]): void {
    helpers = ports.map((port) => {
      const other = wrap<{ help: WordHelper }>(port);
      return (request) => other.help(request);
    });
  },

  check: (view: WordPosition, move: WordMove): Violation | undefined => game.check(view, move),

  challenge: ruled,

  unlisted: (view: WordPosition): string[] => game.unlistedWords(view),

  lookUp(text: string): LookedUp {
    const word = splitTiles(game.ruleset, text).join('');
    return { word, isListed: lexicon.has(text), ...lexicon.hooks(text) };
  },

  /** For a level that does not look ahead. */
  choose: (view: WordPosition, level: Level, seed: number, allowOffensive: boolean): WordMove =>
    ruled(view, chooseMove(gameWithChallenges, engineFor(allowOffensive), view, { level, seed })),

  stop: (id: number): void => searches.get(id)?.abort(),

  master: (
    id: number,
    view: WordPosition,
    seed: number,
    allowOffensive: boolean,
  ): Promise<WordMove> =>
    stoppable(id, async (signal) =>
      ruled(view, await teamFor(allowOffensive).choose(view, { level: 'master', seed, signal })),
    ),

  hint: (id: number, view: WordPosition, allowOffensive: boolean): Promise<readonly WordRating[]> =>
    stoppable(id, async (signal) => {
      let best: readonly WordRating[] = [];
      for await (const { ratings } of teamFor(allowOffensive).advise(view, {
        ...HINT,
        signal,
      }))
        best = ratings;
      return best;
    }),

  analyze: (
    id: number,
    view: WordPosition,
    options: AnalysisOptions<WordMove>,
    onReport: (report: Analysis<WordRating>) => unknown,
  ): Promise<void> =>
    stoppable(id, async (signal) => {
      for await (const report of teamFor().analyze(view, { ...options, signal }))
        await onReport(report);
    }),

  /**
   * Of the line that the game was saved in. Moves that are `tried` were made with our list at hand,
   * whatever the players had, so they are judged by all of it.
   */
  review: (
    id: number,
    saved: SavedGame,
    { tried, ...options }: Pick<TeamReviewOptions, 'deep' | 'turns'> & { tried?: boolean },
    onProgress?: TeamReviewOptions['onProgress'],
  ): Promise<RecordReview> =>
    stoppable(id, (signal) => {
      const ours = { ...parseWordSetup(saved), lexicon: null, wordList: lexicon.name };
      const judged = tried ? { ...saved, setup: ours } : saved;
      const record = readRecord(judged);
      const match = Match.restore(record.match.game, judged);
      return teamFor().review({ ...record, match }, { ...options, signal, onProgress });
    }),

  /** Filters here, so that only what is shown crosses to the page. */
  find(
    view: WordPosition,
    { by, word, square, top }: PlayQuery,
  ): { matches: number; moves: WordRating[] } {
    const ranked = rankingOf(view).filter(
      ({ move }) => move.kind === 'play' || (by !== 'score' && move.kind === 'exchange'),
    );
    if (by === 'score') ranked.sort((a, b) => b.score - a.score || (a.text < b.text ? -1 : 1));
    const wanted = splitTiles(game.ruleset, word.trim()).join('');
    const fits = ({ move }: WordRating): boolean => {
      if (move.kind !== 'play')
        return !square && move.kind === 'exchange' && move.tiles.join('').includes(wanted);
      // The first word of a play is its main one, with the tiles that it runs through.
      const [main] = game.score(view, move).words;
      return main.word.includes(wanted) && (!square || main.squares.includes(square));
    };
    const moves = wanted || square ? ranked.filter(fits) : ranked;
    return { matches: moves.length, moves: moves.slice(0, top) };
  },
};

export type WordsApi = typeof api;

expose(api);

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
import { digestGame, wordStory, type GameDigest, type Moment, type Story } from 'gridwise/coach';
import definitionsUrl from 'gridwise/data/definitions.txt?url';
import vocabularyUrl from 'gridwise/data/vocabulary.json?url';
import { dictionaryFor, HINT } from 'gridwise/internal';
import {
  readDefinitions,
  searchWords,
  wordCards,
  wordPuzzler,
  type Attempt,
  type FoundWord,
  type Puzzle,
  type PuzzleOptions,
  type WordCard,
  type WordSearch,
} from 'gridwise/practice';
import {
  parseRuleset,
  parseVocabulary,
  parseWordSetup,
  readRecord,
  readWordList,
  splitTiles,
  wordEngine,
  wordHelper,
  words,
  wordTeam,
  type Knowledge,
  type Lexicon,
  type ListNote,
  type RecordReview,
  type Ruleset,
  type TeamReviewOptions,
  type Vocabulary,
  type WordEngineOptions,
  type WordGame,
  type WordHelper,
  type WordMove,
  type WordPosition,
  type WordRating,
} from 'gridwise/words';
import { fetchBundled, fetchBytes } from './bundled-lists.js';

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
  /** `undefined` if they could not be fetched. */
  readonly definitions: readonly string[] | undefined;
}

/** Which words may be played or advised. */
type Wording = Pick<WordEngineOptions, 'allowOffensive' | 'knows' | 'without'>;

export interface PlayQuery extends Pick<Wording, 'knows' | 'without'> {
  readonly by: string;
  readonly word: string;
  readonly square: string;
  readonly top: number;
}

let game: WordGame;
/** A level challenges only in a game that has challenges. This rule admits every kind of them. */
let gameWithChallenges: WordGame;
let lexicon: Lexicon;
let vocabulary: Vocabulary;
let define: ReturnType<typeof dictionaryFor> | undefined;
let ownList: ListFile | undefined;
let helper: WordHelper | undefined;
let helpers: WordHelper[] = [];
const searches = new Map<number, AbortController>();

/** Makes one for each wording, when it is first needed. */
function lazily<Made>(make: (wording: Wording) => Made): (wording?: Wording) => Made {
  const made = new Map<string, Made>();
  return ({ allowOffensive = false, knows, without } = {}) => {
    const key = [allowOffensive, knows, without].join();
    made.set(key, made.get(key) ?? make({ allowOffensive, knows, without }));
    return made.get(key) as Made;
  };
}

const engineFor = lazily((wording) => wordEngine(gameWithChallenges, { vocabulary, ...wording }));
const teamFor = lazily((wording) =>
  wordTeam(gameWithChallenges, helpers, { vocabulary, ...wording }),
);
const puzzlerFor = lazily(({ knows }) => wordPuzzler(game, { vocabulary, knows }));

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
function rankingOf(view: WordPosition, wording: Wording): readonly WordRating[] {
  const key = JSON.stringify([view, wording]);
  if (lastRanking?.key !== key) lastRanking = { key, ratings: engineFor(wording).rank(view) };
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
    ownList = own;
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

  async lookUp(text: string): Promise<LookedUp> {
    const { ruleset } = game;
    const word = splitTiles(ruleset, text).join('');
    const hooks = lexicon.hooks(text);
    define ??= dictionaryFor(
      ruleset,
      ownList ? readDefinitions(ownList.bytes, { ruleset, name: ownList.name }) : new Map(),
      () => fetchBytes(definitionsUrl),
    );
    return {
      word,
      isListed: lexicon.has(text),
      ...hooks,
      definitions: await define(word).catch(() => undefined),
    };
  },

  search: (conditions: WordSearch): FoundWord[] =>
    searchWords(lexicon, { ...conditions, ruleset: game.ruleset }),

  cards: (
    wanted: readonly string[],
    { kind, knows }: { kind?: WordCard['kind']; knows?: Knowledge },
  ): WordCard[] => wordCards(game, wanted, kind, { knows, vocabulary }),

  /** The words of a user's file, from the shortest and likeliest on, and how many of them the list lacks. */
  wordsIn({ name, bytes }: ListFile): {
    listed: string[];
    lacking: number;
    notes: readonly ListNote[];
  } {
    const { ruleset } = game;
    const { lexicon: given, notes } = readWordList(bytes, { name, ruleset });
    const listed = searchWords(given, { ruleset, by: 'probability' }).flatMap(({ word }) =>
      lexicon.has(word) ? word : [],
    );
    return { listed, lacking: given.size - listed.length, notes };
  },

  puzzle: (options: PuzzleOptions, knows: Knowledge): Puzzle => puzzlerFor({ knows }).make(options),

  puzzleOfMistake(turn: Pick<Moment, 'position' | 'move'>, knows: Knowledge): Puzzle | null {
    const view = game.notation.parsePosition(turn.position);
    return (
      puzzlerFor({ knows }).fromMistake(view, game.notation.parseMove(turn.move, view)) ?? null
    );
  },

  attempt: (puzzle: Puzzle, move: WordMove, position: WordPosition): Attempt<WordPosition> =>
    puzzlerFor(puzzle).attempt(puzzle, move, position),

  answer: (puzzle: Puzzle, position: WordPosition): WordMove =>
    puzzlerFor(puzzle).answer(puzzle, position),

  /** For a level that does not look ahead. */
  choose: (view: WordPosition, level: Level, seed: number, allowOffensive: boolean): WordMove =>
    ruled(
      view,
      chooseMove(gameWithChallenges, engineFor({ allowOffensive }), view, { level, seed }),
    ),

  stop: (id: number): void => searches.get(id)?.abort(),

  master: (
    id: number,
    view: WordPosition,
    seed: number,
    allowOffensive: boolean,
  ): Promise<WordMove> =>
    stoppable(id, async (signal) =>
      ruled(
        view,
        await teamFor({ allowOffensive }).choose(view, { level: 'master', seed, signal }),
      ),
    ),

  hint: (id: number, view: WordPosition, wording: Wording): Promise<WordMove> =>
    stoppable(id, async (signal) => {
      let best: readonly WordRating[] = [];
      for await (const { ratings } of teamFor(wording).advise(view, {
        ...HINT,
        signal,
      }))
        best = ratings;
      return best.at(0)?.move ?? { kind: 'pass' };
    }),

  analyze: (
    id: number,
    view: WordPosition,
    { knows, without, ...options }: AnalysisOptions<WordMove> & Wording,
    onReport: (report: Analysis<WordRating>) => unknown,
  ): Promise<void> =>
    stoppable(id, async (signal) => {
      // A phony would be rated as if it stood.
      const include =
        options.include && !game.check(view, options.include) ? options.include : undefined;
      for await (const report of teamFor({ knows, without }).analyze(view, {
        ...options,
        include,
        signal,
      }))
        await onReport(report);
    }),

  /**
   * Of the line that the game was saved in. Moves that are `tried` were made with our list at hand,
   * whatever the players had, so they are judged by all of it.
   */
  review: (
    id: number,
    saved: SavedGame,
    {
      tried,
      without,
      ...options
    }: Pick<TeamReviewOptions, 'deep' | 'turns' | 'knows'> &
      Pick<Wording, 'without'> & { tried?: boolean },
  ): Promise<RecordReview> =>
    stoppable(id, (signal) => {
      const ours = { ...parseWordSetup(saved), lexicon: null, wordList: lexicon.name };
      const judged = tried ? { ...saved, setup: ours } : saved;
      const record = readRecord(judged);
      const match = Match.restore(record.match.game, judged);
      return teamFor({ without }).review({ ...record, match }, { ...options, signal });
    }),

  /** What a report and a story keep of a game, for one of its players. */
  sumUp: (
    id: number,
    saved: SavedGame,
    seat: number,
    knows?: Knowledge,
  ): Promise<{ knows: Knowledge; digest: GameDigest; story: Story }> =>
    stoppable(id, async (signal) => {
      const record = readRecord(saved);
      const review = await teamFor().review(record, { seat, knows, signal });
      return {
        knows: review.knows,
        digest: digestGame(record, review, seat),
        story: wordStory(record, review, seat),
      };
    }),

  /** Filters here, so that only what is shown crosses to the page. */
  find(
    view: WordPosition,
    { by, word, square, top, ...wording }: PlayQuery,
  ): { matches: number; moves: WordRating[] } {
    const ranked = rankingOf(view, wording).filter(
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

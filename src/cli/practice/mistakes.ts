import {
  GridwiseError,
  isLevel,
  isSavedGame,
  Match,
  parseSavedGame,
  smallGame,
  type SavedGame,
} from '../../index.js';
import { mistakesOf } from '../../internal.js';
import type { Puzzle } from '../../practice/index.js';
import type { Lexicon, Ruleset } from '../../words.js';
import { batchItem } from '../batch.js';
import { exitInterrupted, untilInterrupted } from '../interrupt.js';
import { sourcesIn, type Source } from '../sources.js';
import { Gathering } from '../words/Gathering.js';
import { Reviewer, type ReviewerOptions } from '../words/Reviewer.js';
import { smallSetting, WordSettings, type Setting } from './setting.js';

export type MistakeOptions = ReviewerOptions & { readonly player?: readonly string[] };

export interface OwnPuzzle {
  readonly puzzle: Puzzle;
  readonly setting: Setting;
  readonly from: { readonly file: string; readonly turn: number; readonly move: string };
  /** The better play's word, with the list that has it. */
  readonly missed?: { readonly word: string; readonly ruleset: Ruleset; readonly lexicon: Lexicon };
}

/** Those of the seats that are named, or else of every person. */
function smallMistakes(file: string, saved: SavedGame, names: readonly string[] = []): OwnPuzzle[] {
  const setting = smallSetting(saved.game);
  const { history, players } = Match.restore(smallGame(saved.game), saved).mainLine();
  const isOwn = (player: string): boolean =>
    names.length > 0
      ? names.some((name) => name.toLowerCase() === player.toLowerCase())
      : !isLevel(player) || players.every(isLevel);
  return history.flatMap(({ seat, position, move, text }, index) => {
    const puzzle = isOwn(players[seat]) && setting.puzzler.fromMistake(position, move);
    return puzzle ? { puzzle, setting, from: { file, turn: index + 1, move: text } } : [];
  });
}

async function* wordMistakes(
  sources: readonly Source[],
  options: MistakeOptions,
): AsyncGenerator<OwnPuzzle> {
  const reviewer = new Reviewer(options);
  await reviewer.files.preload();
  const { result, stopped } = await untilInterrupted((signal) =>
    new Gathering(options, reviewer).gather(sources, signal),
  ).finally(() => reviewer.close());
  if (stopped) await exitInterrupted();
  const settings = new WordSettings(reviewer.files);
  const entries = new Map(result.own.map((entry) => [entry.source.file, entry]));
  const byOwnList = new Set(
    result.games.flatMap(({ file, isTheirList }) => (isTheirList ? file : [])),
  );
  const games = result.games.toSorted((a, b) => a.file.localeCompare(b.file));
  for (const { file, turn, position, move, word } of mistakesOf(games)) {
    const entry = entries.get(file);
    const lexicon = entry?.seating.length === 2 && (await reviewer.lexiconFor(entry));
    if (!lexicon) continue;
    const { ruleset } = entry;
    const setting = await settings.for(
      ruleset,
      lexicon,
      options.vocabulary ?? (byOwnList.has(file) ? 'all' : 'agreed'),
    );
    const { notation } = setting.puzzler.game;
    const view = notation.parsePosition(position);
    const puzzle = setting.puzzler.fromMistake(view, notation.parseMove(move, view));
    const missed = word === undefined ? undefined : { word, ruleset, lexicon };
    if (puzzle) yield { puzzle, setting, from: { file, turn, move }, missed };
  }
}

/** Puzzles of the mistakes in these records, of one game or of any. In words the costliest come first. */
export async function* ownPuzzles(
  paths: readonly string[],
  game: string | undefined,
  options: MistakeOptions,
): AsyncGenerator<OwnPuzzle> {
  const wordSources = [];
  let smallGames = 0;
  for (const source of await sourcesIn(paths)) {
    // A file that cannot be read is reported with the word games.
    const saved = await source
      .parse((bytes) => (isSavedGame(bytes) ? parseSavedGame(bytes) : undefined))
      .catch(() => undefined);
    if (!saved || saved.game === 'words') wordSources.push(source);
    else if (saved.game === (game ?? saved.game)) {
      const found: OwnPuzzle[] = [];
      smallGames++;
      await batchItem(false, () =>
        source.parse(() => void found.push(...smallMistakes(source.file, saved, options.player))),
      );
      yield* found;
    }
  }
  const takesWords = (game ?? 'words') === 'words';
  if (takesWords && (wordSources.length > 0 || smallGames === 0))
    yield* wordMistakes(wordSources, options);
  else if (smallGames === 0)
    throw new GridwiseError('empty-input', `no saved game of ${game ?? ''} was found`);
}

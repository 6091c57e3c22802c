import {
  GridwiseError,
  Match,
  smallGame,
  type Game,
  type SavedGame,
  type SetClock,
} from '../index.js';
import { quote } from '../input/text.js';
import { isListOf, listNamedBy } from '../internal.js';
import { installedLists, loadWordList, type WordListSource } from '../node/index.js';
import {
  bundledListFor,
  parseWordSetup,
  PRESET_NAMES,
  presetRuleset,
  words,
  type Lexicon,
  type Ruleset,
  type WordSetup,
} from '../words.js';
import { Refusal, refusing } from './Refusal.js';
import type { NewGame } from './requests.js';
import { shuffleBy } from './secrets.js';

export type AnyMatch = Match<unknown, unknown>;

function hasBundledList(ruleset: Ruleset): boolean {
  try {
    return Boolean(bundledListFor(ruleset));
  } catch {
    return false;
  }
}

/** Gives what `find` gave for that key before, unless that failed. */
function once<Value>(
  known: Map<string, Promise<Value>>,
  parts: unknown,
  find: () => Promise<Value>,
): Promise<Value> {
  const key = JSON.stringify(parts);
  const found = known.get(key) ?? find();
  known.set(key, found);
  found.catch(() => known.delete(key));
  return found;
}

const load = async (source: WordListSource): Promise<Lexicon> =>
  (await loadWordList(source)).lexicon;

function unlessUnusable(error: unknown): undefined {
  if (!(error instanceof GridwiseError)) throw error;
  return undefined;
}

/** Builds matches, with one word list in memory for each ruleset and list that is in play. */
export class Rulebook {
  /** The presets that have a list here: a bundled one, or one that was installed. */
  readonly offered: readonly string[];
  readonly #usualLists = new Map<string, Promise<Lexicon>>();
  readonly #ownLists = new Map<string, Promise<Lexicon | null>>();

  constructor(onSkippedList: (fault: Error) => void) {
    const installed = installedLists(onSkippedList).map(({ ruleset }) => ruleset.language);
    this.offered = PRESET_NAMES.filter((name) => {
      const ruleset = presetRuleset(name);
      return hasBundledList(ruleset) || installed.includes(ruleset.language);
    });
  }

  async start(terms: NewGame, key: string): Promise<AnyMatch> {
    const game = terms.game === 'words' ? await this.#wordGame(terms, key) : smallGameOf(terms);
    return refusing(400, () => Match.start(game, { clock: terms.clock ?? undefined }));
  }

  /** Where its word list is gone, the match has none, and `missingList` names that. */
  async restore(saved: SavedGame, key: string): Promise<{ match: AnyMatch; missingList?: string }> {
    const { game, missingList } = await this.#gameOf(saved, key);
    return { match: Match.restore(game, saved), missingList };
  }

  /** Another game on the same terms. */
  async again(saved: SavedGame, key: string): Promise<AnyMatch> {
    const { game } = await this.#gameOf(saved, key);
    const from = saved.game === 'words' ? undefined : saved.start;
    return Match.start(game, { from, clock: saved.clock as SetClock | undefined });
  }

  async #gameOf(
    saved: SavedGame,
    key: string,
  ): Promise<{ game: Game<unknown, unknown>; missingList?: string }> {
    if (saved.game !== 'words') return { game: smallGame(saved.game) };
    const setup = parseWordSetup(saved);
    if (!setup.lexicon) throw new GridwiseError('bad-save', 'setup.lexicon is missing');
    const { ruleset, challenge } = setup;
    const lexicon = await once(this.#ownLists, [ruleset, setup.lexicon], () =>
      this.#findOwnList(setup),
    );
    const seats = saved.players.length;
    return {
      game: words({ ruleset, lexicon, challenge, seats, shuffle: shuffleBy(key) }),
      missingList: lexicon ? undefined : setup.lexicon.name,
    };
  }

  async #wordGame(terms: NewGame, key: string): Promise<Game<unknown, unknown>> {
    const rules = terms.rules ?? 'classic';
    if (terms.size) throw new Refusal(400, 'bad-option', 'in words, the rules give the size');
    if (!this.offered.includes(rules))
      throw new Refusal(
        400,
        'unknown-ruleset',
        `this server has no word list for rules called ${quote(rules)}; choose from ${this.offered.join(', ')}`,
      );
    const ruleset = presetRuleset(rules);
    const lexicon = await this.#usualList(ruleset);
    const [seats, challenge] = [terms.seats ?? undefined, terms.challenge ?? undefined];
    return refusing(400, () =>
      words({ ruleset, lexicon, challenge, seats, shuffle: shuffleBy(key) }),
    );
  }

  #usualList(ruleset: Ruleset): Promise<Lexicon> {
    return once(this.#usualLists, ruleset, () => load({ ruleset }));
  }

  /** The very words that a game was begun with, under whatever name they are installed now. */
  async #findOwnList(setup: WordSetup): Promise<Lexicon | null> {
    const { ruleset } = setup;
    const usual = await this.#usualList(ruleset).catch(unlessUnusable);
    if (usual && isListOf(setup, usual)) return usual;
    const others = installedLists(() => undefined).map(({ name }) => name);
    for (const preferred of new Set([listNamedBy(setup), ...others])) {
      const list = await load({ ruleset, preferred }).catch(unlessUnusable);
      if (list && isListOf(setup, list)) return list;
    }
    return null;
  }
}

function smallGameOf({ game: id, size, seats, rules, challenge }: NewGame): Game<unknown, unknown> {
  const game = refusing(400, () => smallGame(id, size ?? undefined));
  if ((seats ?? game.seats) !== game.seats)
    throw new Refusal(400, 'bad-players', `${id} is for ${game.seats} players`);
  if (rules ?? challenge)
    throw new Refusal(400, 'bad-option', `rules and challenge apply to words, not to ${id}`);
  return game;
}

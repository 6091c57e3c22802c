import { Match, smallGame, type Game, type SavedGame } from '../index.js';
import { quote } from '../input/text.js';
import { listNamedBy } from '../internal.js';
import { installedLists, loadWordList } from '../node/index.js';
import {
  bundledListFor,
  parseWordSetup,
  PRESET_NAMES,
  presetRuleset,
  words,
  type Lexicon,
  type Ruleset,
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

/** Builds matches, with one word list in memory for each ruleset and list that is in play. */
export class Rulebook {
  /** The presets that have a list here: a bundled one, or one that was installed. */
  readonly offered: readonly string[];
  readonly #lexicons = new Map<string, Promise<Lexicon>>();

  constructor() {
    const installed = installedLists().map(({ ruleset }) => ruleset.language);
    this.offered = PRESET_NAMES.filter((name) => {
      const ruleset = presetRuleset(name);
      return hasBundledList(ruleset) || installed.includes(ruleset.language);
    });
  }

  async start(terms: NewGame, key: string): Promise<AnyMatch> {
    const game = terms.game === 'words' ? await this.#wordGame(terms, key) : smallGameOf(terms);
    return refusing(400, () => Match.start(game, { clock: terms.clock ?? undefined }));
  }

  async restore(saved: SavedGame, key: string): Promise<AnyMatch> {
    return Match.restore(await this.#gameOf(saved, key), saved);
  }

  /** Another game on the same terms. */
  async again(saved: SavedGame, key: string): Promise<AnyMatch> {
    const { game, start, clock } = saved;
    const from = game === 'words' ? undefined : start;
    return Match.start(await this.#gameOf(saved, key), { from, clock });
  }

  async #gameOf(saved: SavedGame, key: string): Promise<Game<unknown, unknown>> {
    if (saved.game !== 'words') return smallGame(saved.game);
    const setup = parseWordSetup(saved);
    const { ruleset, challenge } = setup;
    const lexicon = await this.#lexiconFor(ruleset, listNamedBy(setup));
    const seats = saved.players.length;
    return words({ ruleset, lexicon, challenge, seats, shuffle: shuffleBy(key) });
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
    const lexicon = await this.#lexiconFor(ruleset);
    const [seats, challenge] = [terms.seats ?? undefined, terms.challenge ?? undefined];
    return refusing(400, () =>
      words({ ruleset, lexicon, challenge, seats, shuffle: shuffleBy(key) }),
    );
  }

  #lexiconFor(ruleset: Ruleset, preferred?: string): Promise<Lexicon> {
    const rules = JSON.stringify([ruleset, preferred]);
    const known = this.#lexicons.get(rules);
    if (known) return known;
    const loading = loadWordList({ ruleset, preferred }).then(({ lexicon }) => lexicon);
    this.#lexicons.set(rules, loading);
    loading.catch(() => this.#lexicons.delete(rules));
    return loading;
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

import { GridwiseError } from '../../../input/errors.js';
import { Match } from '../../../core/Match.js';
import { checkSavedGame, isSavedGame, type SavedGame } from '../../../core/saved-game.js';
import { acceptContent, isFileContent, type FileContent } from '../../../input/content.js';
import { decodeText } from '../../../input/decode.js';
import { parseJson } from '../../../input/json.js';
import { LARGEST_RECORD } from '../../../input/limits.js';
import { checkOptions } from '../../../input/options.js';
import { quote } from '../../../input/text.js';
import { words } from '../game.js';
import { listNamedBy } from '../lexicon/find-list.js';
import { parseWordSetup } from '../record/setup.js';
import type { WordMove, WordPosition } from '../rules/position.js';
import type { Ruleset } from '../rules/ruleset.js';
import { refuseForeignJson } from './foreign-json.js';
import { areDistinct, distinct, playerNames } from './gcg/players.js';
import { replayGcg } from './gcg/read.js';
import type { Warning } from './gcg/types.js';

/** A word game as it was read from any kind of file. */
export interface WordRecord {
  /** On its main line. Its game has no word list. */
  readonly match: Match<WordPosition, WordMove>;
  readonly ruleset: Ruleset;
  /** By seat, a short name that no other seat has. */
  readonly players: readonly string[];
  readonly warnings: readonly Warning[];
  /** The name of the word list that it was played with, if it gives one. */
  readonly wordList?: string;
  /** Set if it is of a variant that we do not play, and so cannot judge. */
  readonly variant?: string;
}

function recordOfJson(data: unknown): WordRecord {
  refuseForeignJson(data);
  const saved = checkSavedGame(data);
  if (saved.game !== 'words')
    throw new GridwiseError('wrong-game', `this is a game of ${quote(saved.game)}, not of words`);
  const { ruleset } = parseWordSetup(saved);
  const game = words({ ruleset, lexicon: null, seats: saved.players.length });
  return recordOfMatch(Match.restore(game, saved).mainLine(), playerNames(saved.players), []);
}

function recordOfMatch(
  match: WordRecord['match'],
  players: readonly string[],
  warnings: readonly Warning[],
): WordRecord {
  const setup = parseWordSetup(match.toJSON());
  const { ruleset, variant } = setup;
  return { match, ruleset, players, warnings, wordList: listNamedBy(setup), variant };
}

/**
 * Reads a word game from GCG or a saved game, as a file's content or already parsed. A `ruleset`
 * is for GCG, since a saved game holds its own.
 */
export function readRecord(
  source: FileContent | SavedGame,
  options: { readonly ruleset?: Ruleset } = {},
): WordRecord {
  checkOptions(options, ['ruleset']);
  if (!isFileContent(source)) return recordOfJson(source);
  const content = acceptContent(source, LARGEST_RECORD, 'a game record');
  if (/^\s*[{[]/.test(decodeText(content.slice(0, 4000))) || isSavedGame(content))
    return recordOfJson(parseJson(content, 'bad-save'));
  const { replay, match } = replayGcg(content, options.ruleset);
  const nicknames = replay.players.map(({ nickname }) => nickname);
  const players = areDistinct(nicknames) ? nicknames : distinct(match.players);
  return recordOfMatch(match, players, replay.warnings);
}

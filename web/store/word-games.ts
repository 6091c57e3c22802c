import type { FileContent, Match, SavedGame } from 'gridwise';
import { beforeTurn, gameKey, listNamedBy, seatingOf, turnsOf } from 'gridwise/internal';
import {
  parseWordSetup,
  readRecord,
  words,
  type WordGame,
  type WordMove,
  type WordPosition,
  type WordRecord,
} from 'gridwise/words';
import type { ListInfo } from '../services/words.worker.js';
import { linkTo } from '../ui/route.js';
import { attempt, hashOf } from '../ui/text.js';
import { standingOf } from './games.js';
import type { GameRow } from './rows.js';
import { choiceOf, lastChosenRuleset } from './rulesets.js';

export type WordMatch = Match<WordPosition, WordMove>;

/** The rules of a saved game, without a word list. */
export function wordGameOf(saved: SavedGame): WordGame {
  const { ruleset, challenge } = parseWordSetup(saved);
  return words({ ruleset, challenge, lexicon: null, seats: saved.players.length });
}

/** The list that was chosen for a game, or else the one that it names. */
export function listNameIn({ wordList, saved }: GameRow): string | undefined {
  return wordList ?? (saved && listNamedBy(parseWordSetup(saved)));
}

/** A record that fails under the rules that it implies gets a try under the chosen ones. */
function readOwnRecord(content: FileContent | SavedGame): WordRecord {
  try {
    return readRecord(content);
  } catch (error) {
    const { value } = attempt(() => readRecord(content, { ruleset: lastChosenRuleset() }));
    if (value) return value;
    throw error;
  }
}

/** What a row keeps of a record. With `told`, the moves that were played, those after them were only tried. */
export function wordRowOf(
  content: FileContent | SavedGame,
  told?: readonly string[],
): Partial<GameRow> & { saved: SavedGame } {
  const record = readOwnRecord(content);
  const tried = turnsOf(record.match, told).find(({ isTried }) => isTried);
  const match = beforeTurn(record.match, tried);
  return {
    saved: match.toJSON(),
    standing: standingOf(match),
    key: hashOf(gameKey({ ...record, match })),
    seating: seatingOf(record),
    warnings: record.warnings,
  };
}

/** The link holds the view, and so no rack that the viewer cannot see. It names a list of the player's own. */
export function positionLink(game: WordGame, view: WordPosition, list?: ListInfo): string {
  const cgp = game.notation.formatPosition(view);
  return linkTo('best', {
    rules: choiceOf(game.ruleset),
    cgp,
    list: list?.isOwn ? list.name : undefined,
  });
}

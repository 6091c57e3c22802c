// JSON that people take for a record of a game.
import { GridwiseError } from '../../../input/errors.js';

function fieldsOf(data: unknown): Partial<Record<string, unknown>> {
  return typeof data === 'object' && data !== null ? data : {};
}

/** Its API gives one bare or under `history`, and names the other keys in either style. */
function isWooglesHistory(data: unknown): boolean {
  const { events, players } = fieldsOf(data);
  const hasNickname = (player: unknown): boolean => 'nickname' in fieldsOf(player);
  return Array.isArray(players) && (Array.isArray(events) || players.some(hasNickname));
}

function describe(data: unknown): string | undefined {
  const { format, history, document, gcg, moves, layout, tiles } = fieldsOf(data);
  if (format === 'gridwise-games')
    return 'this is a backup of all the games in the app, not one game; open it with "Restore a backup" in the app\'s settings, and review or download a game from there';
  if (format !== undefined || moves !== undefined) return undefined;
  if ([data, history, document].flat().some(isWooglesHistory))
    return 'this is a game history from Woogles, in JSON; download the game from Woogles as GCG, and open that';
  if (typeof gcg === 'string')
    return 'this is JSON with a GCG inside, as from Woogles; save the text of "gcg" as a file, and open that';
  if ((layout ?? tiles) !== undefined)
    return 'this is a ruleset, not a game; open a GCG record or a saved game';
  return 'this JSON is no saved game of Gridwise; open a GCG record or a saved game';
}

/** Throws for JSON that is no saved game, and says what it is. A damaged save is let through. */
export function refuseForeignJson(data: unknown): void {
  const message = describe(data);
  if (message) throw new GridwiseError('bad-save', message);
}

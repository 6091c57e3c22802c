// A word game in sentences. `names` are by seat.
import { does, FORFEITED, inSentence, tellResult } from '../../core/telling.js';
import { counted } from '../../input/text.js';
import { formatTiles } from './board/letters.js';
import type { WordGame } from './game.js';
import type { WordMatch, WordMatchEvent } from './record/parts.js';
import { linesOf, type SheetLine } from './record/sheet.js';
import { isLastCall } from './rules/challenges.js';
import { passesLeft, seatThatIsOut } from './rules/endings.js';
import type { PlayScore } from './rules/placement.js';
import type { WordPosition } from './rules/position.js';
import type { Ruleset } from './rules/ruleset.js';

/** A sentence in pieces, so that a screen can draw a move in its own way. */
export type Phrase = readonly (string | { readonly move: string })[];

interface Detail {
  /** Names the tiles of an exchange, which are a secret while the game goes on. */
  readonly isOpen?: boolean;
  /** Adds the parts of a score, and the words that its list lacks. */
  readonly game?: WordGame;
}

/** Such as `RETAINS 14 + full rack 50`. */
export function tellScore({ words, bonus }: PlayScore): string {
  const parts = words.map(({ word, score }) => `${word} ${score}`);
  return [...parts, ...(bonus > 0 ? [`full rack ${bonus}`] : [])].join(' + ');
}

function tellChallenge({ kind, score, position, after }: SheetLine, game?: WordGame): string {
  if (kind === 'lost-turn') return 'the play is good, and the turn is lost';
  if (kind === 'challenge-bonus')
    return `the play is good${score > 0 ? `, so its player gains ${score}` : ''}`;
  const older = game?.unlistedWords(after) ?? [];
  const phonies = game?.unlistedWords(position).filter((word) => !older.includes(word)) ?? [];
  const cause = `${phonies.join(', ')} ${phonies.length > 1 ? 'are' : 'is'} not in the list, so `;
  return `${phonies.length > 0 ? cause : ''}the play is withdrawn (${score})`;
}

/** A turn or a challenge. Any other line gives no pieces. */
export function tellLine(
  line: SheetLine,
  names: readonly string[],
  { isOpen, game }: Detail = {},
): Phrase {
  const { kind, move, text, score, position } = line;
  const name = names[position.turn];
  if (kind === 'withdrawal' || kind === 'lost-turn' || kind === 'challenge-bonus')
    return [`${does(name, 'challenge')}: ${tellChallenge(line, game)}.`];
  switch (move?.kind) {
    case 'play': {
      const parts = game?.score(position, move);
      const isSum = parts && (parts.words.length > 1 || parts.bonus > 0);
      const sum = isSum ? ` (${tellScore(parts)})` : '';
      return [`${does(name, 'play')} `, { move: text }, ` for ${score}${sum}.`];
    }
    case 'exchange': {
      const tiles = isOpen ? formatTiles(move.tiles) : counted(move.tiles.length, 'tile');
      return [`${does(name, 'exchange')} ${tiles}.`];
    }
    case 'hidden-exchange':
      return [`${does(name, 'exchange')} ${counted(move.count, 'tile')}.`];
    default:
      return kind === 'pass' ? [`${does(name, 'pass')}.`] : [];
  }
}

/** A move of a game in play, in full and as plain text. */
export function tellWordMove(
  game: WordGame,
  event: WordMatchEvent,
  names: readonly string[],
): string {
  if (event.move?.kind === 'pass' && isLastCall(event.position))
    return `${does(names[event.seat], 'let')} the last play stand.`;
  const phrase = linesOf(game, event, 0).flatMap((line) => tellLine(line, names, { game }));
  return phrase.map((piece) => (typeof piece === 'string' ? piece : piece.move)).join('');
}

/** Said once half of the scoreless turns that end a game have gone by, or only two are left. */
export function tellStall(ruleset: Ruleset, position: WordPosition): string | undefined {
  const left = passesLeft(ruleset, position);
  if (position.ending ?? left > Math.max(2, Math.min(3, position.idle))) return undefined;
  if (left === 1) return 'One more turn without a score ends the game.';
  return `${left} more turns without a score end the game.`;
}

/** How a finished game ended, and who won. It is empty while the game goes on. */
export function tellWordEnding({ position, outcome }: WordMatch, names: readonly string[]): string {
  const { ending, racks, loser = 0, idle } = position;
  if (!ending || !outcome) return '';
  const { winner } = outcome;
  if (ending !== 'out' && ending !== 'scoreless') {
    const result = winner === null ? 'it is a draw' : does(inSentence(names[winner]), 'win');
    const fault = ending === 'challenge' ? 'lost a challenge' : FORFEITED[ending];
    return `${names[loser]} ${fault}, so ${result}.`;
  }
  const out = seatThatIsOut(position);
  const cause =
    ending === 'out' && out >= 0
      ? `${does(names[out], 'play')} the last tile`
      : `The game ended after ${idle} turns without a score`;
  const left = racks.flatMap((rack, seat) =>
    rack.length > 0 ? `${names[seat]} ${formatTiles(rack)}` : [],
  );
  return `${cause}.${left.length > 0 ? ` Tiles left: ${left.join(', ')}.` : ''} ${tellResult(winner, names)}.`;
}

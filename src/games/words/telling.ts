// A word game in sentences. `names` are by seat.
import { does, FORFEITED, inSentence, tellForfeit, tellResult } from '../../core/telling.js';
import { counted } from '../../input/text.js';
import { formatTiles } from './board/letters.js';
import type { WordGame } from './game.js';
import { rulesOf, type WordMatch, type WordMatchEvent } from './record/parts.js';
import { linesOf, scoreSheet, type SheetLine } from './record/sheet.js';
import { isLastCall } from './rules/challenges.js';
import { passesLeft, seatThatIsOut, turnsLeftIn } from './rules/endings.js';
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

/** For a table of scores, in which those who have left the game are marked. */
export function namesWithDeparted({ departed }: WordPosition, names: readonly string[]): string[] {
  return names.map((name, seat) => (departed?.includes(seat) ? `${name} (left)` : name));
}

/** A turn, a challenge, or a forfeit after which the others play on. Any other line gives no pieces. */
export function tellLine(
  line: SheetLine,
  names: readonly string[],
  { isOpen, game }: Detail = {},
): Phrase {
  const { kind, move, text, score, position } = line;
  const name = names[position.turn];
  if (kind === 'withdrawal' || kind === 'lost-turn' || kind === 'challenge-bonus')
    return [`${does(name, 'challenge')}: ${tellChallenge(line, game)}.`];
  if ((kind === 'resignation' || kind === 'out-of-time') && !line.after.ending)
    return [tellForfeit(kind === 'resignation' ? kind : 'time', names[line.seat])];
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

/** Said in a last round, and once half of the scoreless turns that end a game have gone by, or only two are left. */
export function tellStall(ruleset: Ruleset, position: WordPosition): string | undefined {
  const left = passesLeft(ruleset, position);
  if (position.ending) return undefined;
  const turns = turnsLeftIn(ruleset, position);
  if (turns < Infinity)
    return turns === 1 ? 'This is the last turn.' : `The bag is empty, so ${turns} turns are left.`;
  if (left > Math.max(2, Math.min(3, position.idle))) return undefined;
  if (left === 1) return 'One more turn without a score ends the game.';
  return `${left} more turns without a score end the game.`;
}

/** How a finished game ended, and who won. It is empty while the game goes on. */
export function tellWordEnding(
  match: WordMatch,
  names: readonly string[],
  { hasResult = true } = {},
): string {
  const { position, outcome } = match;
  const { ending, racks, scores, loser = 0, idle } = position;
  if (!ending || !outcome) return '';
  const { winner } = outcome;
  const isAlone = racks.length === 1;
  if (ending === 'resignation' || ending === 'time' || ending === 'challenge') {
    const result = winner === null ? 'it is a draw' : does(inSentence(names[winner]), 'win');
    const fault = ending === 'challenge' ? 'lost a challenge' : FORFEITED[ending];
    return `${names[loser]} ${fault}${isAlone || !hasResult ? '' : `, so ${result}`}.`;
  }
  const out = seatThatIsOut(rulesOf(match).ruleset, position);
  const cause =
    ending === 'out' && out >= 0
      ? `${does(names[out], 'play')} the last tile`
      : ending === 'last-round'
        ? 'The last round is over'
        : `The game ended after ${idle} turns without a score`;
  const left = racks.flatMap((rack, seat) =>
    rack.length > 0 ? `${names[seat]} ${formatTiles(rack)}` : [],
  );
  const late = scoreSheet(match).flatMap(({ kind, seat, score }) =>
    kind === 'time-penalty' ? ` Overtime cost ${inSentence(names[seat])} ${-score} points.` : [],
  );
  const result = isAlone ? `The score is ${scores[0]}` : tellResult(winner, names);
  return `${cause}.${left.length > 0 ? ` Tiles left: ${left.join(', ')}.` : ''}${late.join('')}${hasResult ? ` ${result}.` : ''}`;
}

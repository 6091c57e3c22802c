// A player's name at the start of a line, which would otherwise pass for a rack.
import { composed } from '../../../../input/text.js';
import { parseCoordinate } from '../../notation/coordinate.js';

const wordsOf = (text: string): string[] => composed(text).toLowerCase().match(/\S+/g) ?? [];

/** Whether these fields open with a name of so many words, given that the words match. */
function standsAsName(fields: readonly string[], count: number): boolean {
  if (fields[count - 1].endsWith(':') || count > 1) return true;
  // A rack may be spelled out, and a player may be called A, P1 or Pass.
  const isSpelledOut =
    fields.length > 1 && fields.slice(0, 2).every((each) => /^[\p{L}?]$/u.test(each));
  return (
    !isSpelledOut &&
    !parseCoordinate(fields[0]) &&
    !/^(pass|challenge|exchange|resign|out|rack|overtime)$/i.test(fields[0])
  );
}

/**
 * The seat whose name, or else whose first name, opens a line, and the fields after it.
 * `undefined` if no name does, or if two players have it.
 */
export function splitName(
  fields: readonly string[],
  players: readonly string[],
): { seat: number; rest: string[] } | undefined {
  const written = fields.map((field) => wordsOf(field)[0].replace(/[:,]$/, ''));
  const found = players.flatMap((player, seat) => {
    const name = player === 'human' ? ['player', String(seat + 1)] : wordsOf(player);
    const isWhole = name.every((word, index) => word === written[index]);
    const count = isWhole ? name.length : Number(name[0] === written[0]);
    return count > 0 && standsAsName(fields, count)
      ? { seat, count, rank: count + Number(isWhole) }
      : [];
  });
  const [best, next] = found.sort((a, b) => b.rank - a.rank);
  if (found.length === 0 || (found.length > 1 && next.rank === best.rank)) return undefined;
  return { seat: best.seat, rest: fields.slice(best.count) };
}

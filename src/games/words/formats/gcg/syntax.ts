import { GridwiseError } from '../../../../input/errors.js';
import { quote } from '../../../../input/text.js';
import { parseCoordinate } from '../../notation/coordinate.js';
import type { GcgEvent, GcgPlayer, Pragma, Warning } from './types.js';

export interface PragmaLine extends Pragma {
  readonly line: number;
}

export interface EventLine extends Omit<GcgEvent, 'seat' | 'score' | 'total'> {
  readonly line: number;
  /** The players with this nickname. Where there are several, the game must tell which. */
  readonly seats: readonly number[];
  readonly score?: number;
  readonly total?: number;
  readonly pragmas: PragmaLine[];
}

/** A file's lines, sorted but not yet checked against any rules. */
export interface GcgLines {
  readonly players: GcgPlayer[];
  readonly pragmas: PragmaLine[];
  readonly events: EventLine[];
  readonly warnings: Warning[];
}

const LONGEST_EVENT = 1000;

const KIND_BY_ACTION = new Map<string, GcgEvent['kind']>([
  ['-', 'pass'],
  ['--', 'withdrawal'],
  ['(challenge)', 'challenge-bonus'],
  ['(time)', 'time-penalty'],
]);

export function badGcg(message: string, line?: number): GridwiseError {
  return new GridwiseError('bad-gcg', message, { line });
}

function kindOf(action: string, rack: string, score = ''): GcgEvent['kind'] | undefined {
  if (action.includes(' ')) return 'play';
  if (/^\([^()]+\)$/.test(action) && !KIND_BY_ACTION.has(action)) {
    const isOwnRack = rack === action.slice(1, -1);
    return score.includes('-') || (Number(score) === 0 && isOwnRack)
      ? 'rack-penalty'
      : 'rack-points';
  }
  return KIND_BY_ACTION.get(action) ?? (action.startsWith('-') ? 'exchange' : undefined);
}

/** `>nick: [rack] action [score [total [trailer]]]` */
export function parseEvent(
  text: string,
): Omit<EventLine, 'line' | 'seats' | 'pragmas'> & { nickname: string } {
  const match =
    text.length > LONGEST_EVENT
      ? null
      : (/^>\s*(\S+):\s(.*)/.exec(text) ?? /^>\s*([^:]+):(.*)/.exec(text));
  const fields = match?.[2].trim().split(/\s+/) ?? [''];
  const rack = /^[-(]/.test(fields[0]) || parseCoordinate(fields[0]) ? '' : (fields.shift() ?? '');
  const action = fields.splice(0, parseCoordinate(fields.at(0) ?? '') ? 2 : 1).join(' ');
  const [score, total] = [fields.at(0), fields.at(1)];
  const kind = kindOf(action, rack, score);
  if (
    !match ||
    !kind ||
    !/^\+?-?\d{1,9}$/.test(score ?? '0') ||
    !/^[-+]?\d{1,9}$/.test(total ?? '0')
  )
    throw badGcg(`${quote(text)} is not an event; one reads ">nick: RACK 8D WORD +20 20"`);
  const numberIn = (field?: string): number | undefined =>
    field === undefined ? undefined : Number(field.replace('+', '')) + 0;
  const trailer = fields.slice(2).join(' ');
  return {
    nickname: match[1],
    kind,
    rack,
    action,
    score: numberIn(score),
    total: numberIn(total),
    trailer,
  };
}

/** Whether a line that is no event would be one, but for a label before it or a lost `>`. */
export function holdsEvent(text: string): boolean {
  const event = /\S:\s+(\S+\s+)?(\w{2,3}\s+\S+|-\S*|\(\S+\))\s+\+?[-+]\d+(\s|$)/;
  return text.length <= LONGEST_EVENT && event.test(text);
}

// A line of a score sheet as a player types it: docs/records.md has the forms.
import { SECONDS_A_MINUTE } from '../../../../core/clock.js';
import { GridwiseError } from '../../../../input/errors.js';
import { quote } from '../../../../input/text.js';
import { parseCoordinate } from '../../notation/coordinate.js';
import { overtimePenalty } from '../../rules/endings.js';
import { splitName } from './names.js';

interface Figures {
  readonly points?: number;
  readonly total?: number;
}

export type Entry = Figures & {
  /** The player whose name opens the line. */
  readonly named?: number;
} & (
    | { readonly kind: 'turn'; readonly rack: string; readonly move: string }
    | { readonly kind: 'challenge'; readonly rack: string; readonly won: boolean }
    /** Without a player, it is the mover's. */
    | { readonly kind: 'rack'; readonly rack: string; readonly player?: string }
    | { readonly kind: 'overtime'; readonly player: string }
    | { readonly kind: 'resign'; readonly player?: string }
    | { readonly kind: 'out' }
  );

export function badSheet(message: string): GridwiseError {
  return new GridwiseError('bad-sheet', message);
}

const FIGURE = /^[-+]?\d{1,6}$/;
const EXCHANGE = /^(exchange[sd]?|exch|swap)$/i;
const RESIGN = /^(resign(s|ed|ation)?|concede[sd]?|abandon(ne)?)[.!]?$/i;
/** Words that tell of a game, in no form that we read. Each could be spelled with a rack's tiles. */
const NO_RACK =
  /^(forfeit(s|ed)?|quits?|gives up|gave up|time(out| out)?|out of time|went out|wins?|won|los[et]s?|dr[ae]wn?|tied?|(the )?end|game over|final|total|phony|passe|change|fin)$/i;

function figuresIn(fields: readonly string[]): Figures {
  const stray = fields.find((field, index) => index > 1 || !FIGURE.test(field));
  if (stray !== undefined)
    throw badSheet(`${quote(stray)} is no score or total; put # before a note`);
  const [points, total] = [fields.at(0), fields.at(1)].map((field) =>
    field === undefined ? undefined : Number(field) + 0,
  );
  return { points, total };
}

function overtimeIn(fields: readonly string[]): Entry {
  const cost = fields.at(-1) ?? '';
  const time = /^-?(\d{1,3}):([0-5]\d)$/.exec(cost);
  if (fields.length < 2 || !(time ?? /^-\d{1,6}$/.test(cost)))
    throw badSheet(
      'write the player and the time over, or its cost: overtime 2 1:30, overtime 2 -20',
    );
  const points = time
    ? 0 - overtimePenalty(-(Number(time[1]) * SECONDS_A_MINUTE + Number(time[2])))
    : Number(cost) + 0;
  return { kind: 'overtime', player: fields.slice(0, -1).join(' '), points };
}

function challengeIn(rack: string, fields: readonly string[]): Entry {
  const result = fields.at(0)?.toLowerCase() ?? '';
  const isNamed = result === 'won' || result === 'lost';
  if (!isNamed && !/^\+?\d/.test(result))
    throw badSheet(
      'write challenge won if the play came off, or else challenge lost or challenge +5',
    );
  const figures = figuresIn(fields.slice(Number(isNamed)));
  return { kind: 'challenge', rack, won: result === 'won', ...figures };
}

function rackIn(text: string): Entry {
  if (/^pass(es|ed)$/i.test(text)) return { kind: 'turn', rack: '', move: 'pass' };
  if (!NO_RACK.test(text)) return { kind: 'rack', rack: text };
  throw badSheet(
    `${quote(text)} is no turn; write pass or resign, or for a rack put its tiles in another order`,
  );
}

/** A turn or a challenge, which begins at the first field that cannot be part of a rack. */
function turnIn(fields: readonly string[]): Entry {
  const place = fields.findIndex((field) => parseCoordinate(field));
  const start =
    place >= 0
      ? place
      : fields.findIndex(
          (field) => /^(-|(pass|challenge[sd]?)$)/i.test(field) || EXCHANGE.test(field),
        );
  if (start < 0) return rackIn(fields.join(' '));
  const rack = fields.slice(0, start).join(' ');
  const [head, ...rest] = fields.slice(start);
  if (head === '--') return { kind: 'challenge', rack, won: true, ...figuresIn(rest) };
  if (/^challenge[sd]?$/i.test(head)) return challengeIn(rack, rest);
  if (place < 0 && !EXCHANGE.test(head))
    return { kind: 'turn', rack, move: head, ...figuresIn(rest) };
  const tiles = rest.shift();
  if (tiles === undefined || (place >= 0 && FIGURE.test(tiles)))
    throw badSheet(`write the ${place < 0 ? 'tiles or their number' : 'word'} after ${head}`);
  const move = place < 0 ? `-${tiles.replace(/^-/, '')}` : `${head} ${tiles}`;
  return { kind: 'turn', rack, move, ...figuresIn(rest) };
}

/** @param player The number of the player whose name stood before these fields. */
function entryIn(fields: readonly string[], player: string[] = []): Entry {
  const [first, ...rest] = fields;
  const keyword = first.toLowerCase();
  if (keyword === 'overtime') return overtimeIn([...player, ...rest]);
  // OUT and RESIGN may be racks as well.
  if (rest.some((field) => parseCoordinate(field) ?? /^(-\D|pass$)/i.test(field)))
    return turnIn(fields);
  const resigns = [0, fields.length - 1].find((index) => RESIGN.test(fields[index]));
  if (resigns !== undefined) {
    const [who = fields.toSpliced(resigns, 1).join(' ')] = player;
    return { kind: 'resign', player: who || undefined };
  }
  if (keyword === 'out' && !NO_RACK.test(fields.join(' ')))
    return { kind: 'out', ...figuresIn(rest) };
  if (keyword !== 'rack') return turnIn(fields);
  const parts = [...player, ...rest];
  if (parts.length < 2) throw badSheet('write the player and the tiles: rack 2 AEINRST');
  return { kind: 'rack', player: parts.slice(0, -1).join(' '), rack: parts[parts.length - 1] };
}

/** Reads a line without its note. An empty one gives `undefined`. */
export function parseEntry(text: string, players: readonly string[]): Entry | undefined {
  // Phones and word processors turn hyphens into dashes.
  const fields = text.replace(/—/g, '--').replace(/[–−]/g, '-').match(/\S+/g);
  if (!fields) return undefined;
  const name = splitName(fields, players);
  if (!name) return entryIn(fields);
  if (name.rest.length === 0) throw badSheet(`write the turn after the name ${quote(text.trim())}`);
  return { ...entryIn(name.rest, [String(name.seat + 1)]), named: name.seat };
}

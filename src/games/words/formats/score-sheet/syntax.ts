// A line of a score sheet as a player types it: docs/records.md has the forms.
import { SECONDS_A_MINUTE } from '../../../../core/clock.js';
import { GridwiseError } from '../../../../input/errors.js';
import { quote } from '../../../../input/text.js';
import { parseCoordinate } from '../../notation/move-text.js';
import { overtimePenalty } from '../../rules/endings.js';

interface Figures {
  readonly points?: number;
  readonly total?: number;
}

export type Entry = Figures &
  (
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
const EXCHANGE = /^(exchange|exch|swap)$/i;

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

/** A turn or a challenge, which begins at the first field that cannot be part of a rack. */
function turnIn(fields: readonly string[]): Entry {
  const place = fields.findIndex((field) => parseCoordinate(field));
  const start =
    place >= 0
      ? place
      : fields.findIndex((field) => /^(-|(pass|challenge)$)/i.test(field) || EXCHANGE.test(field));
  if (start < 0) return { kind: 'rack', rack: fields.join(' ') };
  const rack = fields.slice(0, start).join(' ');
  const [head, ...rest] = fields.slice(start);
  if (head === '--') return { kind: 'challenge', rack, won: true, ...figuresIn(rest) };
  if (/^challenge$/i.test(head)) return challengeIn(rack, rest);
  if (place < 0 && !EXCHANGE.test(head))
    return { kind: 'turn', rack, move: head, ...figuresIn(rest) };
  const tiles = rest.shift();
  if (tiles === undefined || (place >= 0 && FIGURE.test(tiles)))
    throw badSheet(`write the ${place < 0 ? 'tiles or their number' : 'word'} after ${head}`);
  const move = place < 0 ? `-${tiles.replace(/^-/, '')}` : `${head} ${tiles}`;
  return { kind: 'turn', rack, move, ...figuresIn(rest) };
}

/** Reads a line without its note. An empty one gives `undefined`. */
export function parseEntry(text: string): Entry | undefined {
  // Phones and word processors turn hyphens into dashes.
  const fields = text.replace(/—/g, '--').replace(/[–−]/g, '-').match(/\S+/g);
  if (!fields) return undefined;
  const [first, ...rest] = fields;
  const keyword = first.toLowerCase();
  if (keyword === 'overtime') return overtimeIn(rest);
  // OUT and RESIGN may be racks as well.
  if (rest.some((field) => parseCoordinate(field) ?? /^(-\D|pass$)/i.test(field)))
    return turnIn(fields);
  if (keyword === 'resign') return { kind: 'resign', player: rest.join(' ') || undefined };
  if (keyword === 'out') return { kind: 'out', ...figuresIn(rest) };
  if (keyword !== 'rack') return turnIn(fields);
  if (rest.length < 2) throw badSheet('write the player and the tiles: rack 2 AEINRST');
  return { kind: 'rack', player: rest.slice(0, -1).join(' '), rack: rest[rest.length - 1] };
}

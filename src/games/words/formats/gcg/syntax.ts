import { GridwiseError } from '../../../../input/errors.js';
import type { Content } from '../../../../input/content.js';
import { inContext } from '../../../../input/context.js';
import { linesOf } from '../../../../input/lines.js';
import { composed, quote } from '../../../../input/text.js';
import { parseCoordinate } from '../../notation/move-text.js';
import { USUAL_SEATS, MOST_SEATS } from '../../rules/position.js';
import { decodeGcg } from './encoding.js';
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

const ENCODING = 'character-encoding';
const HEADER_PRAGMAS =
  /^(player\d|title|description|id|lexicon|board-layout|tile-distribution|game-type|gridwise-rules)$/;
const LONGEST_EVENT = 1000;
/** Far beyond any real game, and few enough to replay at once. */
const MOST_EVENTS = 2000;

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
function parseEvent(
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

function declarePlayer(players: Map<number, GcgPlayer>, { name, text, line }: PragmaLine): void {
  const seat = Number(name.slice('player'.length)) - 1;
  const [nickname] = text.split(/\s/, 1);
  if (seat < 0 || seat >= MOST_SEATS)
    throw badGcg(`players are numbered from 1 to ${MOST_SEATS}`, line);
  if (!nickname) throw badGcg(`#${name} needs a nickname`, line);
  if (players.has(seat)) throw badGcg(`#${name} is given twice`, line);
  players.set(seat, { nickname, name: text.slice(nickname.length).trim() });
}

function seatPlayers(declared: Map<number, GcgPlayer>, nicknames: readonly string[]): GcgPlayer[] {
  if (declared.size === 0) {
    const seen = [...new Set(nicknames)].slice(0, MOST_SEATS);
    if (seen.length >= USUAL_SEATS) return seen.map((nickname) => ({ nickname, name: '' }));
  }
  return Array.from({ length: Math.max(USUAL_SEATS, declared.size) }, (_, seat) => {
    const player = declared.get(seat);
    if (player) return player;
    throw badGcg(`this is not a whole GCG record: it has no #player${seat + 1}`);
  });
}

function misplacement(
  name: string,
  isFirstLine: boolean,
  afterEvents: boolean,
): string | undefined {
  if (name === ENCODING && !isFirstLine) return `#${ENCODING} belongs on the first line`;
  if (name === 'note' && !afterEvents)
    return 'this #note has no event above it, so it is kept for the game';
  return afterEvents && HEADER_PRAGMAS.test(name) ? `#${name} belongs above the events` : undefined;
}

export function parseGcgLines(content: Content): GcgLines {
  const declared = new Map<number, GcgPlayer>();
  const header: PragmaLine[] = [];
  const events: (Omit<EventLine, 'seats'> & { nickname: string })[] = [];
  const warnings: Warning[] = [];
  let note: { text: string } | undefined;
  let isFirstLine = true;
  let racks = 0;
  for (const { number: line, text: whole } of linesOf(composed(decodeGcg(content)))) {
    const text = whole.trim();
    if (note && !/^[#>]/.test(whole)) {
      note.text += `\n${whole.trimEnd()}`;
      continue;
    }
    if (!text) continue;
    if (note) note.text = note.text.trimEnd();
    note = undefined;
    if (text.startsWith('>')) {
      if (events.length === MOST_EVENTS)
        throw new GridwiseError('too-large', `a record may have at most ${MOST_EVENTS} events`, {
          line,
        });
      events.push({ ...inContext(line, () => parseEvent(text)), line, pragmas: [] });
    } else if (text.startsWith('#')) {
      const [name] = text.slice(1).split(/\s/, 1);
      const pragma = { name, text: text.slice(1 + name.length).trim(), line };
      if (/^(rack\d|incomplete)$/.test(name) && ++racks > MOST_EVENTS)
        throw new GridwiseError('too-large', `a record may name at most ${MOST_EVENTS} racks`, {
          line,
        });
      const message = misplacement(name, isFirstLine, events.length > 0);
      if (message) warnings.push({ line, message });
      if (/^player\d$/.test(name)) declarePlayer(declared, pragma);
      else if (name !== ENCODING) (events.at(-1)?.pragmas ?? header).push(pragma);
      if (name === 'note') note = pragma;
    } else if (warnings.length < MOST_EVENTS) {
      warnings.push({
        line,
        message: `skipped ${quote(text)}, which is neither a pragma nor an event`,
      });
    }
    isFirstLine = false;
  }
  if (note) note.text = note.text.trimEnd();
  if (isFirstLine) throw badGcg('the file is empty');

  const players = seatPlayers(
    declared,
    events.map(({ nickname }) => nickname),
  );
  const seated = events.map(({ nickname, ...event }) => {
    const seats = players.flatMap((player, seat) => (player.nickname === nickname ? seat : []));
    if (seats.length === 0)
      throw badGcg(`${quote(nickname)} is not one of the players`, event.line);
    return { ...event, seats };
  });
  return { players, pragmas: header, events: seated, warnings };
}

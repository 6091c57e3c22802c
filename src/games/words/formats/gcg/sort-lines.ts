// Sorts a file's lines into players, header and events.
import { GridwiseError } from '../../../../input/errors.js';
import { inContext } from '../../../../input/context.js';
import { counted, quote } from '../../../../input/text.js';
import { USUAL_SEATS, MOST_SEATS } from '../../rules/position.js';
import { isDescription, parseDescription } from './description.js';
import {
  ENCODING,
  isHeaderPragma,
  isRackPragma,
  isRulePragma,
  pragmaNameIn,
} from './pragma-names.js';
import { statementsOf } from './statements.js';
import {
  badGcg,
  holdsEvent,
  parseEvent,
  type EventLine,
  type GcgLines,
  type PragmaLine,
} from './syntax.js';
import type { GcgPlayer, Warning } from './types.js';

/** Far beyond any real game, and few enough to replay at once. */
const MOST_EVENTS = 2000;
const MOST_PRAGMAS = 10_000;
const MOST_WARNINGS = 50;

function declarePlayer(players: Map<number, GcgPlayer>, { name, text, line }: PragmaLine): void {
  const seat = Number(name.slice('player'.length)) - 1;
  const [nickname] = text.split(/\s/, 1);
  if (seat < 0 || seat >= MOST_SEATS)
    throw badGcg(`players are numbered from 1 to ${MOST_SEATS}`, line);
  if (!nickname) throw badGcg(`#${name} needs a nickname`, line);
  if (players.has(seat)) throw badGcg(`#${name} is given twice`, line);
  players.set(seat, { nickname, name: text.slice(nickname.length).trim() });
}

function seatPlayers(
  declared: Map<number, GcgPlayer>,
  nicknames: readonly string[],
  fewest: number,
): GcgPlayer[] {
  if (declared.size === 0) {
    const seen = [...new Set(nicknames)].slice(0, MOST_SEATS);
    if (seen.length >= USUAL_SEATS) return seen.map((nickname) => ({ nickname, name: '' }));
  }
  return Array.from({ length: Math.max(fewest, declared.size) }, (_, seat) => {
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
  return afterEvents && isHeaderPragma(name) ? `#${name} belongs above the events` : undefined;
}

/** Further up, a lost event shows by the turns after it. A line that opens with > is our own quotation. */
function eventsInLastNote(pragmas: readonly PragmaLine[]): Warning[] {
  const note = pragmas.findLast(({ name }) => name === 'note');
  const at = (note?.text ?? '')
    .split('\n', MOST_EVENTS)
    .findIndex((text, index) => index > 0 && !/^\s*>/.test(text) && holdsEvent(text));
  const message =
    'this looks like an event, but does not begin with >, so it is a part of the note';
  return note && at > 0 ? [{ line: note.line + at, message }] : [];
}

/** Sorts a file's statements, within limits that keep any file cheap to hold. */
class Sorter {
  readonly declared = new Map<number, GcgPlayer>();
  readonly header: PragmaLine[] = [];
  readonly events: (Omit<EventLine, 'seats'> & { nickname: string })[] = [];
  isEmpty = true;
  readonly #warnings: Warning[] = [];
  #overflow: Warning | undefined;
  readonly #rules = new Map<string, string>();
  readonly #counts = { warnings: 0, racks: 0, needed: 0, others: 0 };

  get warnings(): Warning[] {
    const more = this.#counts.warnings - MOST_WARNINGS;
    const message = `stray or misplaced lines from here on are not listed: ${counted(more, 'line')}`;
    const listed = this.#warnings.map((warning, index) =>
      index === MOST_WARNINGS ? { ...warning, message } : warning,
    );
    return this.#overflow ? [...listed, this.#overflow] : listed;
  }

  take(text: string, line: number): void {
    if (text.startsWith('>')) {
      refuseBeyond(this.events.length + 1, MOST_EVENTS, 'event');
      this.events.push({ ...parseEvent(text), line, pragmas: [] });
    } else if (text.startsWith('#')) {
      const name = pragmaNameIn(text);
      this.#takePragma({ name, text: text.slice(1 + name.length).replace(/^[^\S\n]+/, ''), line });
    } else if (holdsEvent(text)) {
      throw badGcg(`${quote(text)} looks like an event, but an event must begin with >`);
    } else this.#warn(line, `skipped ${quote(text)}, which is neither a pragma nor an event`);
    this.isEmpty = false;
  }

  #warn(line: number, message: string | undefined): void {
    if (message && this.#counts.warnings++ <= MOST_WARNINGS) this.#warnings.push({ line, message });
  }

  #takePragma(pragma: PragmaLine): void {
    const { name, text, line } = pragma;
    const counts = this.#counts;
    this.#warn(line, misplacement(name, this.isEmpty, this.events.length > 0));
    if (name === ENCODING) return;
    if (/^player\d$/.test(name)) {
      declarePlayer(this.declared, pragma);
      return;
    }
    if (isRulePragma(name) && text) {
      const first = this.#rules.get(name) ?? text;
      if (first.toLowerCase() !== text.toLowerCase())
        throw badGcg(`#${name} is given twice, as ${quote(first)} and as ${quote(text)}`);
      this.#rules.set(name, first);
    }
    if (isRackPragma(name)) refuseBeyond(++counts.racks, MOST_EVENTS, 'rack');
    else if (name === 'note' || isRulePragma(name) || isDescription(pragma))
      refuseBeyond(++counts.needed, MOST_PRAGMAS, 'note or rule', 'notes and rules');
    else if (++counts.others > MOST_PRAGMAS) {
      this.#overflow ??= {
        line,
        message: `a record keeps ${counted(MOST_PRAGMAS, 'pragma')} such as this, and the rest are left out`,
      };
      return;
    }
    (this.events.at(-1)?.pragmas ?? this.header).push(pragma);
  }
}

function refuseBeyond(count: number, most: number, ...what: [string, string?]): void {
  if (count > most)
    throw new GridwiseError('too-large', `a record may have at most ${counted(most, ...what)}`);
}

/** With `quoting`, a line that is indented under a note is a part of it, whatever it looks like. */
export function parseGcgLines(text: string, quoting = false): GcgLines {
  const sorter = new Sorter();
  for (const { number, text: statement } of statementsOf(text, quoting))
    inContext(number, () => sorter.take(statement, number));
  const { declared, header, events, warnings, isEmpty } = sorter;
  if (isEmpty) throw badGcg('the file is empty');

  const isSolo = header.some(
    (pragma) =>
      isDescription(pragma) && inContext(pragma.line, () => parseDescription(pragma)).solo,
  );
  const players = seatPlayers(
    declared,
    events.map(({ nickname }) => nickname),
    isSolo ? 1 : USUAL_SEATS,
  );
  const seated = events.map(({ nickname, ...event }) => {
    const seats = players.flatMap((player, seat) => (player.nickname === nickname ? seat : []));
    if (seats.length === 0)
      throw badGcg(`${quote(nickname)} is not one of the players`, event.line);
    return { ...event, seats };
  });
  const swallowed = eventsInLastNote(events.at(-1)?.pragmas ?? header);
  return { players, pragmas: header, events: seated, warnings: [...warnings, ...swallowed] };
}

import { parseClock } from 'gridwise/internal';
import {
  CHALLENGE_CHOICES,
  describeClock,
  levelsOf,
  RULESET_NAMES,
  type Entry,
} from '../boards/catalog.js';
import type { ServerInfo } from '../services/server.js';
import type { Settings } from '../store/settings.js';
import type { Choice } from '../ui/fields.js';
import { linkTo } from '../ui/route.js';
import { capitalized, range } from '../ui/text.js';

export interface Option {
  readonly label: string;
  readonly usual: string;
  readonly choices: readonly Choice[];
}

const CLOCKS = ['1', '3', '3+2', '5', '5+3', '10', '15+10', '25'];
const SLOW_CLOCKS = ['1d', '3d', '7d'];

function optionsOf(
  { id, family, picture }: Entry,
  chosen: Settings,
  server: ServerInfo | undefined,
): Record<string, Option> {
  const opponent = chosen.options?.[id]?.opponent;
  const friends = opponent === 'friend' ? server : undefined;
  const arePeople = opponent === 'human' || friends !== undefined;
  const option = (label: string, usual: string, choices: readonly Choice[]): Option => ({
    label,
    usual,
    choices,
  });
  // A pawn game's picture has its usual size, which is square.
  const side = String(picture.split('/').length);
  const own: Choice[] = chosen.ownRuleset ? [['own', 'your own']] : [];
  const clocks = [...CLOCKS, ...(friends ? SLOW_CLOCKS : [])].map(
    (text) => [text, describeClock(id, parseClock(text))] as const,
  );
  return {
    opponent: option('Opponent', family === 'words' ? 'casual' : 'medium', [
      ...levelsOf(id).map((level) => [level, capitalized(level)] as const),
      ['human', 'A person'],
      ...(server ? [['friend', 'A friend on another device'] as const] : []),
    ]),
    ...(!arePeople && {
      first: option('Who begins', 'you', [
        ['you', 'You'],
        ['computer', 'Computer'],
      ]),
    }),
    ...(arePeople && family === 'words' && { people: option('Players', '2', range(2, 4)) }),
    ...(family === 'pawns' && {
      rows: option('Rows', side, range(3, 8)),
      columns: option('Columns', side, range(1, 8)),
    }),
    clock: option('Clock', '', [['', 'None'], ...clocks]),
    ...(family === 'words' && {
      rules: option('Ruleset', 'classic', friends?.rules ?? [...RULESET_NAMES, ...own]),
      challenge: option('Challenge rule', 'void', CHALLENGE_CHOICES),
    }),
  };
}

interface NewGame {
  readonly options: readonly (readonly [name: string, option: Option])[];
  readonly values: Partial<Record<string, string>>;
  /** Such as `medium, 4x4`. */
  readonly summary: string;
  readonly link: string;
}

/** A new game on the terms that were last chosen for it, as far as they are still on offer. */
export function newGameOf(entry: Entry, chosen: Settings, server: ServerInfo | undefined): NewGame {
  const { id } = entry;
  const last = chosen.options?.[id] ?? {};
  const options = Object.entries(optionsOf(entry, chosen, server));
  const values: Partial<Record<string, string>> = Object.fromEntries(
    options.map(([name, { usual, choices }]) => [
      name,
      choices.some((choice) => [choice].flat()[0] === last[name]) ? last[name] : usual,
    ]),
  );
  const { opponent, first, people = '2', rows, columns, clock, rules, challenge } = values;
  const seats = opponent === 'human' ? Array(Number(people)).fill('human') : ['human', opponent];
  const terms = {
    size: rows && [rows, columns].join('x'),
    rules,
    challenge: challenge === 'void' ? undefined : challenge,
    clock,
  };
  const players = (first === 'computer' ? seats.toReversed() : seats).join();
  const against = opponent === 'human' ? 'a person' : opponent === 'friend' ? 'a friend' : opponent;
  return {
    options,
    values,
    summary: [against, terms.size, clock && describeClock(id, parseClock(clock))]
      .filter(Boolean)
      .join(', '),
    link:
      opponent === 'friend'
        ? linkTo('invite', { game: id, seats: people, ...terms })
        : linkTo('new', { game: id, players, ...terms }),
  };
}

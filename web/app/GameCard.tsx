import { LEVELS, smallGame } from 'gridwise';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range, Select, type Choice } from '../ui/fields.js';
import { Picture, Rules } from '../ui/Picture.js';
import { CHALLENGE_CHOICES, RULESET_NAMES, type Entry } from './catalog.js';
import { changePreferences, readPreferences } from './preferences.js';
import { linkTo } from './route.js';
import type { ServerInfo } from './server.js';
import { capitalized } from './tasks.js';

interface Option {
  readonly label: string;
  readonly usual: string;
  readonly choices: readonly Choice[];
}

const CLOCKS: Choice[] = [
  ['', 'None'],
  ...['1', '3', '5', '10', '15', '25'].map((minutes) => [minutes, `${minutes} min each`] as const),
];

function optionsOf(
  { id, family }: Entry,
  opponent: string | undefined,
  server: ServerInfo | undefined,
): Record<string, Option> {
  const friends = opponent === 'friend' ? server : undefined;
  const arePeople = opponent === 'human' || friends !== undefined;
  const option = (label: string, usual: string, choices: readonly Choice[]): Option => ({
    label,
    usual,
    choices,
  });
  // A small game's master is its expert.
  const levels = LEVELS.filter((level) => family === 'words' || level !== 'master');
  const board = family === 'pawns' ? smallGame(id).start().board : undefined;
  const own: Choice[] = readPreferences().ownRuleset ? [['own', 'your own']] : [];
  return {
    opponent: option('Opponent', 'medium', [
      ...levels.map((level) => [level, capitalized(level)] as const),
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
    ...(board && {
      rows: option('Rows', String(board.length), range(3, 8)),
      columns: option('Columns', String(board[0].length), range(1, 8)),
    }),
    clock: option('Clock', '', CLOCKS),
    ...(family === 'words' && {
      rules: option('Ruleset', 'classic', friends?.rules ?? [...RULESET_NAMES, ...own]),
      challenge: option('Challenge rule', 'void', CHALLENGE_CHOICES),
    }),
  };
}

export function GameCard({
  entry,
  server,
}: {
  entry: Entry;
  server: ServerInfo | undefined;
}): VNode {
  const { id, title, family, blurb, picture } = entry;
  const [chosen, setChosen] = useState(() => readPreferences().options?.[id] ?? {});
  const options = Object.entries(optionsOf(entry, chosen.opponent, server));
  const values: Partial<Record<string, string>> = Object.fromEntries(
    options.map(([name, { usual, choices }]) => [
      name,
      choices.some((choice) => [choice].flat()[0] === chosen[name]) ? chosen[name] : usual,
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
  const link =
    opponent === 'friend'
      ? linkTo('invite', { game: id, seats: people, ...terms })
      : linkTo('new', { game: id, players, ...terms });
  function choose(name: string, value: string): void {
    const next = { ...chosen, [name]: value };
    setChosen(next);
    changePreferences({ options: { ...readPreferences().options, [id]: next } });
  }
  return (
    <section class="card game" aria-label={title}>
      <Picture family={family} rows={picture} />
      <div>
        <h2>{title}</h2>
        <p>{blurb}</p>
        <a class="button primary" href={link} aria-label={`Play ${title}`}>
          Play
        </a>
      </div>
      <details>
        <summary>
          Options{' '}
          <span class="aside">
            {opponent === 'human' ? 'a person' : opponent === 'friend' ? 'a friend' : opponent}
            {rows && `, ${[rows, columns].join('x')}`}
            {clock && `, ${clock} min`}
          </span>
        </summary>
        <div class="fields">
          {options.map(([name, { label, choices }]) => (
            <Select
              key={name}
              label={label}
              value={values[name] ?? ''}
              options={choices}
              onChange={(value) => choose(name, value)}
            />
          ))}
        </div>
      </details>
      <Rules entry={entry} />
    </section>
  );
}

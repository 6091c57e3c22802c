// A board for each opponent, and the question that a new one begins with.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entries } from '../../store/database.js';
import { DESK_PREFIX } from '../../store/desk.js';
import { TextField } from '../../ui/fields.js';
import { Heading } from '../../ui/messages.js';
import { linkTo, replaceVisit } from '../../ui/route.js';
import { useSource } from '../../ui/signal.js';

const SOURCES = [
  ['friends', 'Words With Friends'],
  ['wordfeud', 'Wordfeud'],
  ['crossplay', 'Crossplay'],
  ['classic', 'A table, or another app'],
];

/** One board needs no name. */
export const deskNameOf = (board: string): string => (board ? `best:${board}` : 'best');

function useBoardNames(): string[] {
  const all = useSource(entries, () => entries.all());
  const first = DESK_PREFIX + deskNameOf('');
  return all
    .flatMap(({ id }) =>
      id === first || id.startsWith(`${first}:`) ? id.slice(first.length + 1) : [],
    )
    .sort();
}

export function BoardLinks({ current }: { current?: string }): VNode {
  const names = useBoardNames();
  return (
    <nav class="actions" aria-label="Your boards">
      {names.map((board) => (
        <a
          key={board}
          class="button"
          href={linkTo('best', { board })}
          aria-current={board === current ? 'true' : undefined}
        >
          {board || 'No name'}
        </a>
      ))}
      {current !== undefined && (
        <a class="button quiet" href={linkTo('best', { new: 'board' })}>
          New board
        </a>
      )}
    </nav>
  );
}

export function NewBoard(): VNode {
  const [name, setName] = useState('');
  const taken = useBoardNames().find((each) => each.toLowerCase() === name.trim().toLowerCase());
  const board = taken ?? name.trim();
  return (
    <div class="narrow">
      <Heading>Where is your game?</Heading>
      <p>
        Each has its own squares and tile values. Other languages and rules can be chosen later.
      </p>
      <TextField
        label="Who is it against? A name keeps this board for them"
        value={name}
        onInput={setName}
      />
      <p class="aside" role="status">
        {taken !== undefined
          ? `This clears the board ${board ? `of ${board}` : 'that has no name'}. Undo brings it back.`
          : undefined}
      </p>
      <div class="tiles">
        {SOURCES.map(([rules, title]) => (
          <button
            key={rules}
            class="card pick"
            onClick={() => replaceVisit(linkTo('best', { board, rules }))}
          >
            <strong>{title}</strong>
          </button>
        ))}
      </div>
      <BoardLinks />
    </div>
  );
}

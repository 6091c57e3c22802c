import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from './catalog.js';
import { namesOf } from './matches.js';
import { linkTo } from './route.js';
import { deleteGame, GameSlot, startOf, storedGameIds } from './storage.js';
import { attempt } from './tasks.js';

const SHOWN_AT_FIRST = 8;

function describe(id: string): { title: string; detail: string } {
  const { value: saved } = attempt(() => new GameSlot(id).read());
  if (!saved)
    return {
      title: 'A game that cannot be opened',
      detail: 'It is damaged, or from a newer version.',
    };
  const progress = saved.finished ? 'finished' : `move ${saved.moves.length + 1}`;
  return {
    title: entryOf(saved.game)?.title ?? saved.game,
    detail: `${namesOf(saved.players).join(' v ')}, ${progress} · ${startOf(id).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}`,
  };
}

export function StoredGames(): VNode | null {
  const [ids, setIds] = useState(storedGameIds);
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (ids.length === 0) return null;
  const remove = (id: string, title: string): void => {
    if (!confirm(`Delete this game of ${title}?`)) return;
    deleteGame(id);
    setIds(storedGameIds());
  };
  return (
    <section class="stored" aria-labelledby="stored">
      <h2 id="stored">Your games</h2>
      <ul>
        {ids.slice(0, shown).map((id) => {
          const { title, detail } = describe(id);
          return (
            <li key={id}>
              <a href={linkTo('game', { id })}>
                <strong>{title}</strong> <span>{detail}</span>
              </a>
              <button
                class="quiet"
                aria-label={`Delete ${title}: ${detail}`}
                onClick={() => remove(id, title)}
              >
                Delete
              </button>
            </li>
          );
        })}
      </ul>
      {ids.length > shown && (
        <button onClick={() => setShown(Infinity)}>Show all {ids.length}</button>
      )}
    </section>
  );
}

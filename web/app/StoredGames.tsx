import type { SavedGame } from 'gridwise';
import { tellResult } from 'gridwise/internal';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { restoreSmallMatch } from '../small/links.js';
import { usePageEvent } from '../ui/events.js';
import { FileButton } from '../ui/fields.js';
import { restoreBackup, writeBackup } from './backup.js';
import { entryOf } from './catalog.js';
import {
  deleteGame,
  GameSlot,
  standingOf,
  startOf,
  storedGameIds,
  type FriendSeat,
  type Standing,
} from './games.js';
import { notify } from './notices.js';
import { friendNames, namesOf } from './players.js';
import { linkTo } from './route.js';
import { bytesOf, download } from './share.js';
import { attempt, messageOf, useTask } from './tasks.js';

const SHOWN_AT_FIRST = 3;
const LARGEST_BACKUP_MEGABYTES = 50;
const CATCH_UP_MILLISECONDS = 15_000;

interface Stored {
  readonly slot: GameSlot;
  readonly saved: SavedGame | undefined;
  readonly friend: FriendSeat | undefined;
}

function isOwnTurn({ saved, friend }: Stored): boolean {
  const { seat, turn, players = [null] } = friend?.seen ?? {};
  return !saved?.finished && !players.includes(null) && seat === turn;
}

/** Those where a friend is waiting come first. One here that nobody has moved in is left out. */
function storedGames(): Stored[] {
  const games = storedGameIds().flatMap((id) => {
    const slot = new GameSlot(id);
    const saved = attempt(() => slot.read()).value;
    const { friend } = slot.extras();
    const isEmpty = saved?.moves.length === 0 && saved.undone.length === 0 && !saved.recorded;
    return isEmpty && !friend ? [] : { slot, saved, friend };
  });
  return games.sort((a, b) => Number(isOwnTurn(b)) - Number(isOwnTurn(a)));
}

async function replayedStanding(saved: SavedGame): Promise<Standing> {
  if (saved.game !== 'words') return standingOf(restoreSmallMatch(saved));
  const { readReviewed } = await import('../words/words.js');
  return standingOf(readReviewed({ saved }).match);
}

function describe(
  saved: SavedGame,
  standing: Standing | undefined,
  seen: FriendSeat['seen'],
): [string, string] {
  const { game, players, finished, moves, recorded } = saved;
  const { size = '', scores, winner } = standing ?? {};
  const { title = game, family } = entryOf(game) ?? {};
  const names = seen ? friendNames(seen.players, seen.seat) : namesOf(players);
  const soFar = recorded && !seen ? 'a record' : `move ${(seen?.ply ?? moves.length) + 1}`;
  const progress = finished ? 'finished' : seen?.players.includes(null) ? 'not begun' : soFar;
  const parts = [
    names.join(' v '),
    scores?.join('–'),
    winner === undefined ? progress : tellResult(winner, names),
  ];
  return [
    family === 'letters' ? title : `${title} ${size}`.trim(),
    parts.filter(Boolean).join(', '),
  ];
}

function Row(props: Stored & { onDelete: () => void }): VNode {
  const { slot, saved, friend, onDelete } = props;
  const { id } = slot;
  const { standing, isStudy, sheet } = slot.extras();
  const replayed = useTask(
    () => (saved && !standing ? replayedStanding(saved) : undefined),
    [slot],
  );
  const [title, detail] = saved
    ? describe(saved, standing ?? replayed.value, friend?.seen)
    : ['A game that cannot be opened', 'It is damaged, or from a newer version.'];
  const date = startOf(id).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const screen = isStudy ? 'review' : sheet ? 'record' : 'game';
  return (
    <li>
      <a href={friend ? linkTo('friend', { game: friend.id }) : linkTo(screen, { id })}>
        <strong>{title}</strong>
        {isOwnTurn(props) && (
          <>
            {' '}
            <span class="badge win">Your turn</span>
          </>
        )}{' '}
        {detail} <span>{date}</span>
      </a>
      <button
        class="quiet"
        aria-label={`Delete ${title}: ${detail}, ${date}`}
        onClick={() =>
          confirm(
            `Delete this game${friend && !saved?.finished ? ', and lose your seat in it for good' : ''}? ${title}: ${detail}`,
          ) && onDelete()
        }
      >
        Delete
      </button>
    </li>
  );
}

export function useStoredGames(): { games: readonly Stored[]; refresh: () => void } {
  const [version, setVersion] = useState({});
  const refresh = (): void => setVersion({});
  usePageEvent('storage', refresh);
  const games = useMemo(storedGames, [version]);
  useEffect(() => {
    const open = games.flatMap(({ slot, saved, friend }) =>
      friend && !saved?.finished ? slot : [],
    );
    if (open.length === 0) return undefined;
    const ask = (): void => {
      if (document.hidden) return;
      import('../friend/friends.js')
        .then(async ({ catchUp }) => (await catchUp(open)) && refresh())
        .catch(() => undefined);
    };
    ask();
    const timer = setInterval(ask, CATCH_UP_MILLISECONDS);
    addEventListener('visibilitychange', ask);
    return () => {
      clearInterval(timer);
      removeEventListener('visibilitychange', ask);
    };
  }, [games]);
  return { games, refresh };
}

type Props = ReturnType<typeof useStoredGames>;

export function Backup({ games, refresh }: Props): VNode {
  async function restore(file: File): Promise<void> {
    try {
      const bytes = await bytesOf(file, LARGEST_BACKUP_MEGABYTES);
      const { added, total } = restoreBackup(bytes);
      notify(`Games restored: ${added}.${added < total ? ` Here already: ${total - added}.` : ''}`);
    } catch (error) {
      notify(`${file.name}: ${messageOf(error)}.`);
    }
    refresh();
  }
  return (
    <div class="actions backup">
      <p class="aside">Your games are kept in this browser alone.</p>
      {games.length > 0 && (
        <button onClick={() => download('gridwise-games.json', writeBackup())}>Download all</button>
      )}
      <FileButton label="Restore games" onFile={(file) => void restore(file)} />
    </div>
  );
}

export function StoredGames({ games, refresh }: Props): VNode | null {
  const [least, setShown] = useState(SHOWN_AT_FIRST);
  const shown = Math.max(least, games.filter(isOwnTurn).length);
  if (games.length === 0) return null;
  return (
    <section class="stored" aria-labelledby="stored">
      <h2 id="stored">Your games</h2>
      <ul>
        {games.slice(0, shown).map((game) => (
          <Row
            key={game.slot.id}
            {...game}
            onDelete={() => {
              deleteGame(game.slot.id);
              refresh();
            }}
          />
        ))}
      </ul>
      {games.length > shown && (
        <button class="quiet" onClick={() => setShown(Infinity)}>
          Show all {games.length}
        </button>
      )}
    </section>
  );
}

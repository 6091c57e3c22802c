import { Match, smallGame, type Game } from 'gridwise';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { GameSlot, type FriendSeat } from '../app/games.js';
import { LazyWords } from '../app/LazyWords.js';
import type { Sitting } from '../app/matches.js';
import { notify } from '../app/notices.js';
import { friendNames } from '../app/players.js';
import { rewriteAddress, visit } from '../app/route.js';
import { messageOf, sentence } from '../app/tasks.js';
import { SmallTable } from '../small/SmallPlay.js';
import { Loading, Problem } from '../ui/messages.js';
import { call, routeOf, type Ticket, type View } from './api.js';
import { useConnection, type Connection } from './connection.js';
import { Join } from './Join.js';
import { Lobby } from './Lobby.js';
import { gameLink, slotFor, takeSeat } from './seats.js';

const LOST = 'No connection. Trying again…';

function troubleOf({ heard, refusal, isLost, isSending }: Connection): string | undefined {
  if (refusal) return 'The server no longer has this game';
  if (heard?.view.missingList) return 'The server no longer has this game’s word list';
  if (!isLost) return undefined;
  return isSending ? 'No connection. Your move will be sent when it is back.' : LOST;
}

function Rematch({ view, friend }: { view: View; friend: FriendSeat | undefined }): VNode | null {
  const { record, rematchBy, seat, players } = view;
  if (!friend || !record.finished) return null;
  const ask = (): void =>
    void call<Ticket>(routeOf(friend.id, '/rematch'), friend.token, {}).then(
      (ticket) => {
        takeSeat(ticket);
        visit(gameLink(ticket.id));
      },
      (error: unknown) => notify(sentence(messageOf(error))),
    );
  const asker = rematchBy === null || rematchBy === seat ? undefined : players[rematchBy];
  return (
    <button class={asker ? 'primary' : ''} onClick={ask}>
      {asker ? `Accept a rematch from ${asker}` : 'Rematch'}
    </button>
  );
}

interface SeatedProps<Position, Move> {
  gameOf: () => Game<Position, Move>;
  connection: Connection;
  heard: Required<Connection>['heard'];
  slot: GameSlot;
  children: (sitting: Sitting<Position, Move>) => VNode;
}

/** Turns the server's views into what a table shows. */
function Seated<Position, Move>(props: SeatedProps<Position, Move>): VNode {
  const { connection, heard, slot } = props;
  const { refusal, isSending, send } = connection;
  const { view, at } = heard;
  const [game] = useState(props.gameOf);
  const match = useMemo(
    () => Match.restore(game, view.record).mainLine(),
    [view.ply, view.record.moves.length],
  );
  // Before the server has been heard, the time that has run is not known.
  const ran =
    view.secondsLeft && (match.secondsLeft?.[view.turn] ?? 0) - view.secondsLeft[view.turn];
  const remote = {
    seat: view.seat ?? -1,
    names: friendNames(view.players, view.seat),
    timing: {
      now: () =>
        ran === null ? match : match.spend(Math.max(0, ran) + (performance.now() - at) / 1000),
      play: (move: Move) => send(game.notation.formatMove(move, match.position)),
      resign: () => void send('resign'),
    },
    isSending: isSending || Boolean(refusal ?? view.missingList),
    trouble: match.outcome ? undefined : troubleOf(connection),
    rematch: <Rematch view={view} friend={slot.extras().friend} />,
  };
  return props.children({ match, setMatch: () => undefined, slot, remote });
}

/** A game on the server: to join by its invite, to play from this browser's seat, or else to watch. */
export function FriendGame({ params }: { params: URLSearchParams }): VNode {
  const id = params.get('game') ?? '';
  const invite = params.get('invite');
  const [slot] = useState(() => {
    const own = slotFor(id);
    if (own) rewriteAddress(gameLink(id));
    return own ?? new GameSlot();
  });
  const connection = useConnection(id, slot);
  const { heard, refusal, isLost } = connection;
  const { friend } = slot.extras();

  const isWaiting = heard?.view.players.includes(null) && !heard.view.record.finished;
  if (refusal && (!heard || isWaiting))
    return <Problem title="This game cannot be opened" message={refusal} />;
  if (!heard) return <Loading label={isLost ? LOST : 'Opening the game'} />;
  const { view } = heard;
  const { record } = view;
  if (invite && !friend) return <Join id={id} invite={invite} view={view} />;
  if (isWaiting) return <Lobby view={view} friend={friend} trouble={isLost ? LOST : undefined} />;
  const shared = { connection, heard, slot };
  if (record.game !== 'words')
    return (
      <Seated {...shared} gameOf={() => smallGame(record.game)}>
        {(sitting) => <SmallTable {...sitting} />}
      </Seated>
    );
  return (
    <LazyWords>
      {({ RemoteWordTable, wordGameOf }) => (
        <Seated {...shared} gameOf={() => wordGameOf(record)}>
          {(sitting) => <RemoteWordTable {...sitting} />}
        </Seated>
      )}
    </LazyWords>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { friendNames } from '../../boards/players.js';
import type { Remote } from '../../panels/remote.js';
import { call, routeOf, type Ticket, type View } from '../../services/api.js';
import { games } from '../../store/database.js';
import { friendLink } from '../../store/links.js';
import type { FriendSeat } from '../../store/rows.js';
import { changeSeat, rowOfSeat, takeSeat } from '../../store/seats.js';
import { Loading, Problem } from '../../ui/messages.js';
import { notify } from '../../ui/notices.js';
import { rewriteAddress, visit } from '../../ui/route.js';
import { useSource } from '../../ui/signal.js';
import { messageOf, sentence } from '../../ui/text.js';
import { useConnection, type Connection } from './connection.js';
import { GameLinks } from './Invitation.js';
import { Join, TakeSeat } from './Join.js';
import { Lobby } from './Lobby.js';

const LOST = 'No connection. Trying again…';

interface Props {
  params: URLSearchParams;
  /** The table for a game that has begun. */
  children: (remote: Remote) => VNode;
}

function troubleOf({ heard, refusal, isLost, unsent }: Connection): string | undefined {
  if (refusal) return 'The server no longer has this game';
  if (heard?.view.missingList) return 'The server no longer has this game’s word list';
  if (!isLost) return undefined;
  return unsent
    ? `No connection. Your ${unsent === 'resign' ? 'resignation' : 'move'} will be sent when it is back.`
    : LOST;
}

function Rematch({
  view: { rematchBy, seat, players },
  friend,
}: {
  view: View;
  friend: FriendSeat;
}): VNode {
  if (friend.next)
    return (
      <a class="button" href={friendLink(friend.next)}>
        Go to the rematch
      </a>
    );
  const ask = (): void =>
    void call<Ticket>(routeOf(friend.id, '/rematch'), friend.token, {}).then(
      (ticket) => {
        takeSeat(ticket);
        changeSeat(friend.id, { next: ticket.id });
        visit(friendLink(ticket.id));
      },
      (error: unknown) => notify(sentence(messageOf(error))),
    );
  const asker = rematchBy === null || rematchBy === seat ? undefined : players[rematchBy];
  return <button onClick={ask}>{asker ? `Accept a rematch from ${asker}` : 'Rematch'}</button>;
}

function Followed({
  id,
  invite,
  children,
}: Pick<Props, 'children'> & { id: string; invite: string | null }): VNode {
  const row = useSource(games, () => rowOfSeat(id));
  const friend = row?.friend;
  const connection = useConnection(id, row);
  const { heard, refusal, isLost, unsent, send } = connection;
  useLayoutEffect(() => {
    if (friend) rewriteAddress(friendLink(id));
  }, []);
  const isWaiting = heard?.view.players.includes(null) && !heard.view.record.finished;

  if (refusal && (!heard || isWaiting))
    return <Problem title="This game cannot be opened" message={refusal} />;
  if (!heard) return <Loading label={isLost ? LOST : 'Opening the game'} />;
  const { view, at } = heard;
  if (invite && !friend) return <Join id={id} invite={invite} view={view} />;
  if (isWaiting) return <Lobby view={view} row={row} trouble={isLost ? LOST : undefined} />;
  const left = view.secondsLeft?.[view.turn];
  return children({
    id: row?.id,
    record: view.record,
    seat: view.seat ?? -1,
    names: friendNames(view.players, view.seat),
    secondsLeft: () => (left === undefined ? undefined : left - (performance.now() - at) / 1000),
    send,
    unsent,
    isBlocked: Boolean(unsent ?? refusal ?? view.missingList),
    trouble: view.record.finished ? undefined : troubleOf(connection),
    rematch: friend && <Rematch view={view} friend={friend} />,
    links: <GameLinks id={id} token={friend?.token} />,
  });
}

/** A game on the server: to join by its invite, to play from this browser's seat, or else to watch. */
export function FriendGame({ params, children }: Props): VNode {
  const [id, token] = [params.get('game'), params.get('seat')];
  if (!id)
    return (
      <Problem title="This link is damaged" message="it names no game; ask for the whole link" />
    );
  if (token) return <TakeSeat id={id} token={token} />;
  return (
    <Followed id={id} invite={params.get('invite')}>
      {children}
    </Followed>
  );
}

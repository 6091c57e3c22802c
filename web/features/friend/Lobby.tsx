import type { SavedGame } from 'gridwise';
import type { VNode } from 'preact';
import type { View } from '../../services/api.js';
import { friendLink } from '../../store/links.js';
import type { GameRow } from '../../store/rows.js';
import { canWithdraw, discard } from '../../store/seats.js';
import { Confirmed } from '../../ui/Dialog.js';
import { Fault, Heading } from '../../ui/messages.js';
import { notify } from '../../ui/notices.js';
import { linkTo, replaceVisit } from '../../ui/route.js';
import { messageOf, sentence } from '../../ui/text.js';
import { Invitation, useFarLinks } from './Invitation.js';
import { describeTerms, termsOfGame } from './terms.js';

function waitingNote({ clock }: SavedGame): string {
  return clock && !clock.days
    ? 'The clock starts as soon as all have joined, so stay on this page.'
    : 'You can leave this page: the game is on the first page.';
}

/** Where the players wait until every seat is taken. The one who began the game has its invites. */
export function Lobby({
  view,
  row,
  trouble,
}: {
  view: View;
  row: GameRow | undefined;
  trouble?: string;
}): VNode {
  const { far, warning } = useFarLinks(trouble);
  const friend = row?.friend;
  const here = view.players.filter((name) => name !== null);
  const free = view.players.length - here.length;
  const isRematch = view.players[0] === null || (view.seat === 0 && !friend?.invites);
  const invites = (friend?.invites ?? []).flatMap((invite, index) =>
    view.players[index + 1] === null ? { invite, seat: index + 1 } : [],
  );
  const withdraw = (doomed: GameRow): void =>
    void discard(doomed).then(
      () => replaceVisit(linkTo('')),
      (error: unknown) => notify(sentence(messageOf(error))),
    );

  return (
    <div class="narrow">
      <Heading>
        {!friend
          ? 'This game has not begun'
          : invites.length > 0
            ? 'Send a link to play'
            : 'Waiting for the others'}
      </Heading>
      <p>{describeTerms(termsOfGame(view.record))}</p>
      {!friend && (
        <p class="warning">
          This link is only for watching. If you were invited to play, it was cut short: ask for it
          again.
        </p>
      )}
      <p role="status">
        Here: {here.join(', ')}. The game begins when{' '}
        {free === 1 ? 'one more has' : `${free} more have`} joined.
      </p>
      <Fault>{trouble}</Fault>
      {warning && invites.length > 0 && <p class="warning">{warning}</p>}
      {friend &&
        far &&
        invites.map(({ invite, seat }) => (
          <Invitation
            key={seat}
            label={view.players.length > 2 ? `Link for player ${seat + 1}` : 'Link for your friend'}
            link={far(friendLink(friend.id, { invite }))}
          />
        ))}
      {friend && (
        <p class="aside">
          {invites.length > 0 && 'A link works once. '}
          {isRematch && 'The others accept from the finished game, on their first page. '}
          {waitingNote(view.record)}
        </p>
      )}
      {row && canWithdraw(row) && (
        <Confirmed
          question="Call this game off?"
          detail="Its links stop working."
          answer="Yes, withdraw"
          onConfirm={() => withdraw(row)}
        >
          Withdraw
        </Confirmed>
      )}
    </div>
  );
}

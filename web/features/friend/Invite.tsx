import { parseClock } from 'gridwise/internal';
import type { VNode } from 'preact';
import { call, type Ticket } from '../../services/api.js';
import { useServer } from '../../services/server.js';
import { friendLink } from '../../store/links.js';
import { takeSeat } from '../../store/seats.js';
import { Loading, Problem } from '../../ui/messages.js';
import { replaceVisit } from '../../ui/route.js';
import { attempt } from '../../ui/text.js';
import { NameForm } from './NameForm.js';
import { describeTerms } from './terms.js';

/** Begins a game on the server, on the terms of a link. */
export function Invite({ params }: { params: URLSearchParams }): VNode {
  const { server, isKnown } = useServer();
  const text = (name: string): string | undefined => params.get(name) ?? undefined;
  const clock = attempt(() => (params.has('clock') ? parseClock(text('clock') ?? '') : undefined));
  const terms = {
    game: text('game') ?? '',
    seats: params.has('seats') ? Number(text('seats')) : undefined,
    size: text('size'),
    rules: text('rules'),
    challenge: text('challenge'),
    clock: clock.value,
  };
  async function create(name: string): Promise<void> {
    const ticket = await call<Ticket>('', undefined, { ...terms, name });
    takeSeat(ticket);
    replaceVisit(friendLink(ticket.id));
  }
  if (clock.error) return <Problem title="This link is damaged" message={clock.error} />;
  if (!isKnown) return <Loading label="Looking for the server" />;
  if (!server)
    return (
      <Problem
        title="There is no server here"
        message="a game between devices needs gridwise serve, and a connection to it"
      />
    );
  return (
    <NameForm title="Play a friend" action="Get a link" onName={create}>
      {describeTerms(terms)} You begin.
    </NameForm>
  );
}

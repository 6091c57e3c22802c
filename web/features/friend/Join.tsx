import type { VNode } from 'preact';
import { call, Refused, routeOf, type View } from '../../services/api.js';
import { isAllStored } from '../../store/database.js';
import { joining } from '../../store/entries.js';
import { friendLink } from '../../store/links.js';
import { keepView, rowOfSeat, takeSeat } from '../../store/seats.js';
import { Awaited } from '../../ui/Awaited.js';
import { Loading, Problem } from '../../ui/messages.js';
import { replaceVisit } from '../../ui/route.js';
import { useTask } from '../../ui/task.js';
import { NameForm } from './NameForm.js';
import { describeTerms, termsOfGame } from './terms.js';

function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** What an invite opens in a browser that has no seat in its game. */
export function Join({ id, invite, view }: { id: string; invite: string; view: View }): VNode {
  const { record, players } = view;
  const attempted = joining.use();
  const tried = attempted.invite === invite ? attempted.token : undefined;
  // Nobody should type a name for an invite that is of no use.
  const check = useTask(
    () =>
      tried
        ? undefined
        : call(routeOf(id, '/invite'), undefined, { invite }).then(
            () => '',
            (error: unknown) => (error instanceof Refused ? error.message : ''),
          ),
    [],
  );

  async function join(name: string): Promise<void> {
    const token = tried ?? newToken();
    joining.change(() => ({ invite, token }));
    await isAllStored();
    await call(routeOf(id, '/join'), undefined, { invite, name, token });
    takeSeat({ id, token });
    joining.remove();
    replaceVisit(friendLink(id));
  }

  if (check.value)
    return (
      <Problem
        title="This link gives no seat"
        message={`${check.value}. If you used it yourself, go on in the browser where you opened it`}
      >
        <a class="button" href={friendLink(id)}>
          Watch the game
        </a>
      </Problem>
    );
  if (!tried && check.value === undefined) return <Loading label="Opening the game" />;
  return (
    <NameForm
      title={`${players[0] ?? 'A friend'} invites you`}
      action="Join the game"
      onName={join}
    >
      {describeTerms(termsOfGame(record))}
    </NameForm>
  );
}

/** Takes the seat that a link brings from another device. */
export function TakeSeat({ id, token }: { id: string; token: string }): VNode {
  const task = useTask(async (signal) => {
    const { friend } = rowOfSeat(id) ?? {};
    if (friend && friend.token !== token)
      throw new Error('this browser has another seat in that game');
    const view = await call<View>(routeOf(id), token);
    takeSeat({ id, token });
    keepView(id, view);
    if (!signal.aborted) replaceVisit(friendLink(id));
  }, []);
  return (
    <Awaited task={task} label="Taking your seat">
      {() => null}
    </Awaited>
  );
}

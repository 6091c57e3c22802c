import { Grid2x2, History, Settings as Cog, Target, Wrench } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useUpdateWaiting } from '../services/offline.js';
import { games, useStorageFault } from '../store/database.js';
import { useGames } from '../store/games.js';
import { unreviewed } from '../store/reviews.js';
import { waitsFor } from '../store/rows.js';
import { catchUp } from '../store/seats.js';
import { settings } from '../store/settings.js';
import { usePageEvent } from '../ui/events.js';
import { Icon } from '../ui/Icon.js';
import { nameTab, Problem } from '../ui/messages.js';
import { Notices } from '../ui/notices.js';
import { linkTo, useRoute, type Route } from '../ui/route.js';
import { useSource } from '../ui/signal.js';
import { useTask } from '../ui/task.js';
import { messageOf } from '../ui/text.js';
import { CODE, screenAt, sectionOf } from './screens.js';

const SECTIONS = [
  ['', 'Play', Grid2x2],
  ['practice', 'Practice', Target],
  ['games', 'Games', History],
  ['tools', 'Tools', Wrench],
  ['settings', 'Settings', Cog],
] as const;

/** These need no engine of their own, so games can be reviewed behind them. */
const QUIET_SCREENS = ['', 'practice', 'games', 'report', 'tools'];

const MILLISECONDS_BETWEEN_ASKING = 15_000;

const UPDATE = 'A new version is ready. It starts once every tab of Gridwise has been closed.';

/** Keeps up with the games on the server from any screen, and gives the count of those that wait for the player. */
function useFriends({ screen, params }: Route): number {
  const shown = screen === 'friend' ? params.get('game') : null;
  const ask = (): void => void catchUp(shown);
  const waiting = useSource(games, () => games.all().filter(waitsFor).length);
  usePageEvent('online', ask);
  usePageEvent('visibilitychange', ask);
  useEffect(() => {
    ask();
    const timer = setInterval(ask, MILLISECONDS_BETWEEN_ASKING);
    return () => clearInterval(timer);
  }, [shown, screen === '']);
  useEffect(() => {
    nameTab({ count: waiting });
    if ('setAppBadge' in navigator) navigator.setAppBadge(waiting).catch(() => undefined);
  }, [waiting]);
  return waiting;
}

function Shown({ route }: { route: Route }): VNode {
  const [crash] = useErrorBoundary() as [unknown, () => void];
  const [screen] = useState(() => screenAt(route.screen, route.params));
  return crash ? <Problem title="Something went wrong" message={messageOf(crash)} /> : screen;
}

function Reviews(): VNode | null {
  const isDue = unreviewed(useGames(), settings.use()).length > 0;
  const { value } = useTask(() => (isDue ? CODE.reviewer() : undefined), [isDue]);
  return value ? <value.Reviewer /> : null;
}

export function App(): VNode {
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  const waiting = useFriends(route);
  const storageFault = useStorageFault();
  const isUpdateWaiting = useUpdateWaiting() && route.screen === '';

  useLayoutEffect(() => {
    if (route.visit === 0) return;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [route]);

  return (
    <>
      <main ref={main} tabIndex={-1}>
        <Shown key={route.visit} route={route} />
      </main>
      <nav class="sections" aria-label="Main">
        <img src="./icon.svg" alt="" width="36" height="36" />
        {SECTIONS.map(([screen, label, icon]) => (
          <a
            key={screen}
            href={linkTo(screen)}
            aria-current={sectionOf(route.screen) === screen ? 'true' : undefined}
          >
            <Icon of={icon} />
            <span>{label}</span>
            {screen === '' && waiting > 0 && <i aria-hidden="true">{waiting}</i>}
          </a>
        ))}
      </nav>
      <Notices lasting={storageFault ?? (isUpdateWaiting ? UPDATE : undefined)} />
      {QUIET_SCREENS.includes(route.screen) && <Reviews />}
    </>
  );
}

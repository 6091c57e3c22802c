import { useEffect, useState } from 'preact/hooks';
import { attempt } from './tasks.js';

export interface Route {
  readonly screen: string;
  readonly params: URLSearchParams;
  /** Differs for each visit, so that a screen starts afresh. */
  readonly visit: number;
}

/** Routes live in the fragment, so they work under any path and never reach a server. */
export function linkTo(screen: string, params: Record<string, string | undefined> = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  const query = new URLSearchParams(given).toString().replace(/%2F|%40|%2C/g, decodeURIComponent);
  return `#/${screen}${query && `?${query}`}`;
}

/** Changes the address for a reload or a bookmark, without leaving the screen. */
export function rewriteAddress(link: string): void {
  // Safari throws when the address changes very often, as it may under fast typing.
  if (location.hash !== link) attempt(() => history.replaceState(null, '', link));
}

let visits = 0;

function currentRoute(): Route {
  const [, screen = '', query = ''] = /^#\/?([^?]*)\??(.*)/.exec(location.hash) ?? [];
  return { screen, params: new URLSearchParams(query), visit: visits++ };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

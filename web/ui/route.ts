import { useLayoutEffect, useState } from 'preact/hooks';
import { notify } from './notices.js';
import { attempt } from './text.js';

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

/** Raise it when a screen's notes change their shape, so that older ones are passed over. */
const NOTES_VERSION = 2;

/** What the screen left with this entry of the history. Notes last through a reload, and Back. */
export function readNotes(): unknown {
  const state = history.state as { version?: number; notes?: unknown } | null;
  return state?.version === NOTES_VERSION ? state.notes : undefined;
}

/** Changes the address and its notes, without leaving the screen. */
export function rewriteAddress(link: string, notes?: unknown): void {
  // Safari throws when the address changes very often, as it may under fast typing.
  if (location.hash !== link || notes !== undefined)
    attempt(() => history.replaceState({ version: NOTES_VERSION, notes }, '', link));
}

/** Opens a screen afresh, even at the present address. */
export function visit(link: string, notes?: unknown): void {
  history.pushState({ version: NOTES_VERSION, notes }, '', link);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** The same in place of the present screen, which Back then passes over. */
export function replaceVisit(link: string): void {
  rewriteAddress(link);
  dispatchEvent(new PopStateEvent('popstate'));
}

export function parseLink(link: string): Omit<Route, 'visit'> {
  const [, screen = '', query = ''] = /#\/?([^?]*)\??(.*)/.exec(link) ?? [];
  return { screen, params: new URLSearchParams(query) };
}

let visits = 0;

function currentRoute(): Route {
  return { ...parseLink(location.hash), visit: visits++ };
}

/** A browser would pass over a link to the present address, such as a second rematch. */
function followSameLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (
    link?.href !== location.href ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey
  )
    return;
  event.preventDefault();
  visit(link.hash);
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = (): void => {
      notify('');
      setRoute(currentRoute());
    };
    addEventListener('popstate', follow);
    addEventListener('click', followSameLink);
    return () => {
      removeEventListener('popstate', follow);
      removeEventListener('click', followSameLink);
    };
  }, []);
  return route;
}

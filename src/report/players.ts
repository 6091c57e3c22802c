// Who is who over many records.
import { GridwiseError } from '../input/errors.js';
import { composed, listed, quote } from '../input/text.js';

/** By seat, a player's full name and then their nickname. */
export type Seating = readonly (readonly string[])[];

const MOST_NAMES_LISTED = 8;

/** Case is no difference, and a nickname has `_` for a space. */
export function keyOf(name: string): string {
  return composed(name)
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/** The seat of the player who has one of these names, or -1. */
export function seatOf(seating: Seating, names: readonly string[]): number {
  const keys = names.map(keyOf);
  const seatBy = (form: number): number =>
    seating.findIndex((own) => keys.includes(keyOf(own[form])));
  return seatBy(0) >= 0 ? seatBy(0) : seatBy(1);
}

/** Each name with its count of games, the most first. */
export function byGames(seatings: readonly Seating[]): { name: string; games: number }[] {
  const counts = new Map<string, { name: string; games: number }>();
  for (const [name] of seatings.flat()) {
    const known = counts.get(keyOf(name)) ?? { name, games: 0 };
    counts.set(keyOf(name), { ...known, games: known.games + 1 });
  }
  return [...counts.values()].sort((a, b) => b.games - a.games);
}

/** The player's name as the records most often have it: of those `given`, or with none, whoever is in most games. */
export function choosePlayer(seatings: readonly Seating[], given: readonly string[]): string {
  const all = byGames(seatings);
  const own =
    given.length === 0
      ? all
      : byGames(
          seatings.map((seating) => seating.filter((_, seat) => seat === seatOf(seating, given))),
        );
  if (own.length > 0) return own[0].name;
  const names = all.slice(0, MOST_NAMES_LISTED).map(({ name }) => quote(name));
  throw new GridwiseError(
    'bad-players',
    `no game has ${listed(given.map(quote), 'or')}; the players are ${listed(all.length > names.length ? [...names, 'others'] : names)}`,
  );
}

/** Whether one edit, or a swap of two neighbours, turns one text into the other. */
function isOneSlipApart(one: string, other: string): boolean {
  let start = 0;
  while (start < one.length && one[start] === other[start]) start++;
  const [a, b] = [one.slice(start), other.slice(start)];
  return (
    a.slice(1) === b.slice(1) ||
    a.slice(1) === b ||
    a === b.slice(1) ||
    a === b.charAt(1) + b.charAt(0) + b.slice(2)
  );
}

function mayBeSame(one: string, other: string): boolean {
  const [a, b] = [one, other]
    .map(
      (name): string[] =>
        keyOf(name)
          .normalize('NFD')
          .replace(/\p{M}/gu, '')
          .match(/[\p{L}\p{N}]+/gu) ?? [],
    )
    .sort((x, y) => x.length - y.length);
  if (a.length === 0) return false;
  const isInLonger = (part: string): boolean =>
    b.some(
      (each) =>
        each === part ||
        (part.length === 1 && each.startsWith(part)) ||
        (each.length === 1 && part.startsWith(each)),
    );
  const [joinedA, joinedB] = [a.join(''), b.join('')];
  const digitsOf = (text: string): string => text.replace(/\D/g, '');
  return (
    (a.every(isInLonger) && a.some((part) => part.length > 1 && b.includes(part))) ||
    joinedA === joinedB ||
    (joinedA.length > 4 &&
      digitsOf(joinedA) === digitsOf(joinedB) &&
      isOneSlipApart(joinedA, joinedB))
  );
}

/** Names in the games without this player that look like one of theirs, and that none of their opponents has. */
export function otherSpellings(
  seatings: readonly Seating[],
  names: readonly string[],
): { name: string; games: number }[] {
  const theirs = seatings.filter((seating) => seatOf(seating, names) >= 0);
  const met = new Set(theirs.flat().map(([name]) => keyOf(name)));
  return byGames(seatings.filter((seating) => seatOf(seating, names) < 0)).filter(
    ({ name }) => !met.has(keyOf(name)) && names.some((own) => mayBeSame(own, name)),
  );
}

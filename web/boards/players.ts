import { isLevel } from 'gridwise';
import { YOU } from 'gridwise/internal';
import { capitalized } from '../ui/text.js';

/** By seat: "You" for a lone person, "Player 2" among several, and the level for the computer. */
export function namesOf(players: readonly string[]): string[] {
  const people = players.filter((player) => !isLevel(player)).length;
  return players.map((player, seat) => {
    if (player === 'human') return people === 1 ? YOU : `Player ${seat + 1}`;
    if (!isLevel(player)) return player;
    return (
      capitalized(player) +
      (players.indexOf(player) === players.lastIndexOf(player) ? '' : ` ${seat + 1}`)
    );
  });
}

/** The names at a game on a server, for the player in that seat. */
export function friendNames(players: readonly (string | null)[], own: number | null): string[] {
  return players.map((name, seat) => {
    if (seat === own) return YOU;
    return name === null || name === YOU ? `Player ${seat + 1}` : name;
  });
}

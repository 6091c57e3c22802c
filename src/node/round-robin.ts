import { GridwiseError } from '../input/errors.js';
import { shareOf, type ArenaResult } from '../players/arena.js';
import { arena, type ArenaOptions } from './arena.js';
import { contestOf, type ArenaSeat } from './contest.js';

/** `games` is for each pair, and every pair gets the same deals. */
export interface RoundRobinOptions<Position = unknown, Move = unknown> extends Omit<
  ArenaOptions<Position, Move>,
  'players' | 'onProgress'
> {
  /** From 2 to 32. */
  readonly players: readonly ArenaSeat<Position, Move>[];
  readonly onProgress?: (soFar: RoundRobinResult) => void;
}

/** A player is a place in `players`, from 0. */
export interface RoundRobinResult {
  /** The best share first. */
  readonly standings: readonly (Pick<
    ArenaResult,
    'games' | 'wins' | 'losses' | 'draws' | 'share' | 'interval'
  > & {
    readonly player: number;
    /** How many of its losses came by failing. */
    readonly forfeits: number;
  })[];
  /** Each result is for the first of its two players. */
  readonly pairings: readonly (ArenaResult & { readonly players: readonly [number, number] })[];
  readonly stopped?: boolean;
}

const MOST_PLAYERS = 32;

function withStandings(count: number, pairings: RoundRobinResult['pairings']): RoundRobinResult {
  const standings = Array.from({ length: count }, (_, player) => {
    const sum = (valueOf: (result: ArenaResult, side: number) => number): number =>
      pairings
        .filter(({ players }) => players.includes(player))
        .reduce((total, result) => total + valueOf(result, result.players.indexOf(player)), 0);
    const counts = {
      games: sum(({ games }) => games),
      wins: sum(({ wins, losses }, side) => (side === 0 ? wins : losses)),
      losses: sum(({ wins, losses }, side) => (side === 0 ? losses : wins)),
      draws: sum(({ draws }) => draws),
    };
    const forfeits = sum((result, side) => result.forfeits?.[side].games ?? 0);
    return { player, ...counts, ...shareOf(counts), forfeits };
  });
  return { standings: standings.sort((a, b) => (b.share || 0) - (a.share || 0)), pairings };
}

/** An `arena` for every pair of the players. */
export async function roundRobin<Position, Move>(
  options: RoundRobinOptions<Position, Move>,
): Promise<RoundRobinResult> {
  const { players: seats, onProgress, ...terms } = options;
  const given: unknown = seats;
  if (!Array.isArray(given) || seats.length < 2 || seats.length > MOST_PLAYERS)
    throw new GridwiseError('bad-players', `give 2 to ${MOST_PLAYERS} players`);
  // A misspelt level is refused before the first pair has played.
  contestOf(options.game, seats as ArenaSeat<unknown, unknown>[], {});
  let pairings: RoundRobinResult['pairings'] = [];
  for (let second = 1; second < seats.length; second++) {
    for (let first = 0; first < second; first++) {
      const soFar = (result: ArenaResult): RoundRobinResult =>
        withStandings(seats.length, [...pairings, { players: [first, second], ...result }]);
      const result = await arena({
        ...terms,
        players: [seats[first], seats[second]],
        onProgress: (each) => onProgress?.(soFar(each)),
      });
      if (result.stopped) return { ...soFar(result), stopped: true };
      pairings = soFar(result).pairings;
    }
  }
  return withStandings(seats.length, pairings);
}

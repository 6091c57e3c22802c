import type { Engine, Level } from '../core/engine.js';
import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import { deriveSeed, randomIndexes } from '../core/random.js';
import { newSave, type SavedGame } from '../core/saved-game.js';
import { outcomeOfForfeit } from '../core/steps.js';
import { quote } from '../input/text.js';
import { chooseMove } from './levels.js';
import { addSums, lessLuck, NO_DEALS, oneDeal, type LuckSums } from './luck-sums.js';

/**
 * A player of your own. It gets the mover's view, and gives a move or its text. The seed is new for
 * each move, and the same on every run.
 */
export type Player<Position, Move> = (
  view: Position,
  context: { readonly game: Game<Position, Move>; readonly seed: number },
) => Move | string | Promise<Move | string>;

/** One of the two in an arena. It is given the whole position, and the game's seed. */
export interface Contestant<Position, Move> {
  readonly name: string;
  readonly choose: (position: Position, seed: number) => Move | Promise<Move>;
  /** Whether a failure costs it only that game. */
  readonly forfeits?: boolean;
}

/** A game that a contestant could not go on with. */
export interface Failure {
  /** From 0. */
  readonly number: number;
  readonly message: string;
  readonly saved: SavedGame;
}

/** Results for the first of two players. */
export interface Tally extends Pick<ArenaResult, 'games' | 'wins' | 'losses' | 'draws'> {
  /** The sum of each player's final scores. */
  readonly totals: readonly [number, number];
  /** Of no deals, unless luck is measured. */
  readonly luck: LuckSums;
  readonly forfeits: readonly [Forfeits, Forfeits];
}

/** The games that one player lost by failing. */
export interface Forfeits {
  readonly games: number;
  /** What went wrong in the first of them. */
  readonly first?: string;
}

/** For the first of two players. */
export interface ArenaResult {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** The first player's share of the points, from 0 to 1, with a draw as half. */
  readonly share: number;
  /** The 95% Wilson interval of that share. */
  readonly interval: readonly [number, number];
  /** Where it was asked for: the share less the luck of the draws, which estimates the same more surely. */
  readonly adjusted?: { readonly share: number; readonly interval: readonly [number, number] };
  /** Each player's mean final score. */
  readonly meanScores: readonly [number, number];
  /** For each player, if either lost a game by failing. */
  readonly forfeits?: readonly [Forfeits, Forfeits];
  /** Set if a signal ended it early. If no game had ended, the shares and means are `NaN`. */
  readonly stopped?: boolean;
}

/** A run of consecutive games in an arena. */
export interface Bout {
  readonly seed: number;
  /** Whether each deal is played twice, with the seats swapped. */
  readonly paired?: boolean;
  /** How many plies each game begins with at random. */
  readonly opening?: number;
  readonly first: number;
  readonly count: number;
}

const NO_FORFEITS = [{ games: 0 }, { games: 0 }] as const;

export const NO_GAMES: Tally = {
  games: 0,
  wins: 0,
  losses: 0,
  draws: 0,
  totals: [0, 0],
  luck: NO_DEALS,
  forfeits: NO_FORFEITS,
};

const Z_95 = 1.959964;
const MOST_PLIES = 100_000;

export function addTallies(a: Tally, b: Tally): Tally {
  const forfeitsOf = (player: number): Forfeits => ({
    ...b.forfeits[player],
    ...a.forfeits[player],
    games: a.forfeits[player].games + b.forfeits[player].games,
  });
  return {
    games: a.games + b.games,
    wins: a.wins + b.wins,
    losses: a.losses + b.losses,
    draws: a.draws + b.draws,
    totals: [a.totals[0] + b.totals[0], a.totals[1] + b.totals[1]],
    luck: addSums(a.luck, b.luck),
    forfeits: [forfeitsOf(0), forfeitsOf(1)],
  };
}

export function levelContestant<Position, Move>(
  game: Game<Position, Move>,
  engine: Engine<Position, Move>,
  level: Level,
): Contestant<Position, Move> {
  return {
    name: level,
    choose: (position, seed) => chooseMove(game, engine, position, { level, seed }),
  };
}

/** Gives a user's player its own copy of the view, and no seed that tells of the bag. */
export function contestantOf<Position, Move>(
  game: Game<Position, Move>,
  player: Player<Position, Move>,
  name: string,
): Contestant<Position, Move> {
  const { notation } = game;
  return {
    name,
    async choose(position, gameSeed) {
      const view = game.view(position, game.turn(position));
      const seed = deriveSeed(gameSeed, `player ${notation.formatPosition(view)}`);
      const answer = await player(structuredClone(view), { game, seed });
      const given: unknown = answer;
      if (given === undefined || given === null)
        throw new GridwiseError('bad-move', 'it gave no move');
      const isText = typeof answer === 'string' && !game.moves(position).includes(answer as Move);
      const move = isText ? notation.parseMove(answer, position) : (answer as Move);
      const fault = game.check(position, move);
      if (!fault) return move;
      const text = quote(isText ? answer : JSON.stringify(answer));
      throw new GridwiseError(fault.code, `its move ${text} is illegal: ${fault.message}`);
    },
  };
}

function failureOf<Position, Move>(
  game: Game<Position, Move>,
  { number, seed, names }: { number: number; seed: number; names: readonly string[] },
  played: readonly Move[],
  error: unknown,
): Failure {
  const { notation } = game;
  let position = game.start(seed);
  const start = notation.formatPosition(position);
  const moves = played.map((move) => {
    const text = notation.formatMove(move, position);
    position = game.play(position, move);
    return text;
  });
  const seat = game.turn(position);
  const cause = error instanceof GridwiseError ? error.message : `it threw ${String(error)}`;
  const seen = notation.formatPosition(game.view(position, seat));
  const message = `${names[seat]} failed in game ${number + 1}, at move ${moves.length + 1}: ${cause}. It saw ${seen} (moves so far: ${moves.join(', ') || 'none'})`;
  return { number, message, saved: { ...newSave(game.id, game.setup, names, start), seed, moves } };
}

/** The luck of a game's draws, as the first seat's chance to win. Each move comes with the position before it. */
export type LuckMeter<Position, Move> = (
  turns: readonly { position: Position; move: Move }[],
) => number;

/** Each game's seats and seed follow from its number, so bouts can be split in any way. */
export async function playBout<Position, Move>(
  game: Game<Position, Move>,
  contestants: readonly Contestant<Position, Move>[],
  { seed: arenaSeed, paired, opening = 0, first, count }: Bout,
  luckOf?: LuckMeter<Position, Move>,
): Promise<Tally | Failure> {
  let tally = NO_GAMES;
  /** The games of a deal that has not ended. */
  let deal = { share: 0, luck: 0 };
  for (let number = first; number < first + count; number++) {
    const seat = number % 2;
    const seed = deriveSeed(arenaSeed, `game ${paired ? number - seat : number}`);
    const seated = seat === 0 ? contestants : contestants.toReversed();
    const nextIndex = randomIndexes(deriveSeed(seed, 'opening'));
    const played: Move[] = [];
    const positions: Position[] = [];
    let position = game.start(seed);
    let outcome;
    let forfeits: Tally['forfeits'] = NO_FORFEITS;
    while (!(outcome = game.outcome(position))) {
      if (played.length === MOST_PLIES)
        throw new GridwiseError(
          'endless-game',
          `game ${number + 1} has not ended in ${MOST_PLIES} plies`,
        );
      const choices = played.length < opening ? game.moves(position) : undefined;
      try {
        played.push(
          choices?.[nextIndex(choices.length)] ??
            (await seated[game.turn(position)].choose(position, seed)),
        );
      } catch (error) {
        const names = seated.map(({ name }) => name);
        const failure = failureOf(game, { number, seed, names }, played, error);
        const mover = game.turn(position);
        if (!seated[mover].forfeits) return failure;
        const lost = { games: 1, first: failure.message };
        forfeits = mover === seat ? [lost, NO_FORFEITS[1]] : [NO_FORFEITS[0], lost];
        outcome = outcomeOfForfeit(game, position);
        break;
      }
      if (luckOf) positions.push(position);
      position = game.play(position, played[played.length - 1]);
    }
    const { winner, scores } = outcome;
    const luck =
      luckOf?.(positions.map((before, ply) => ({ position: before, move: played[ply] }))) ?? 0;
    const weight = paired ? 0.5 : 1;
    deal = {
      share: deal.share + weight * (winner === null ? 0.5 : Number(winner === seat)),
      luck: deal.luck + weight * (seat === 0 ? luck : -luck),
    };
    const endsDeal = !paired || seat === 1;
    tally = addTallies(tally, {
      luck: luckOf && endsDeal ? oneDeal(deal.share, deal.luck) : NO_DEALS,
      games: 1,
      wins: Number(winner === seat),
      losses: Number(winner === 1 - seat),
      draws: Number(winner === null),
      totals: [scores[seat], scores[1 - seat]],
      forfeits,
    });
    if (endsDeal) deal = { share: 0, luck: 0 };
  }
  return tally;
}

const within = (share: number): number => Math.max(0, Math.min(1, share));

/** The share of the points, with its Wilson interval. */
export function shareOf({
  games,
  wins,
  draws,
}: Pick<Tally, 'games' | 'wins' | 'draws'>): Pick<ArenaResult, 'share' | 'interval'> {
  const share = (wins + draws / 2) / games;
  const pull = Z_95 ** 2 / games;
  const centre = (share + pull / 2) / (1 + pull);
  const radius = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { share, interval: [within(centre - radius), within(centre + radius)] };
}

export function summarize({ totals, luck, forfeits, ...counts }: Tally): ArenaResult {
  const { games } = counts;
  const plain = shareOf(counts);
  const fit = lessLuck(luck);
  const adjusted = fit
    ? {
        share: within(fit.share),
        interval: [
          within(fit.share - Z_95 * fit.error),
          within(fit.share + Z_95 * fit.error),
        ] as const,
      }
    : plain;
  return {
    ...counts,
    ...plain,
    ...(luck.deals > 0 && { adjusted }),
    meanScores: [totals[0] / games, totals[1] / games],
    ...(forfeits.some((each) => each.games > 0) && { forfeits }),
  };
}

import { deriveSeed } from '../../../../core/random.js';
import type { WordGame } from '../../game.js';
import { bagSize, type WordPosition } from '../../rules/position.js';
import type { WordRating } from '../rating.js';
import { LOG_ODDS, type WinRows } from '../simulation/WinTable.js';
import { leadOf } from '../study.js';

/** One turn of self-play, for the player to move. */
export interface Standing {
  readonly bag: number;
  /** With the value of each player's last leave. */
  readonly lead: number;
  readonly finalLead: number;
}

/** A row takes in its neighbours' turns until it has so many. */
const FEWEST_TURNS = 4000;

export function* selfPlayStandings(
  game: WordGame,
  engine: { best(view: WordPosition, top: number): readonly WordRating[] },
  seed: number,
  games: number,
): Generator<Standing> {
  for (let number = 0; number < games; number++) {
    let position = game.start(deriveSeed(seed, `win table game ${number}`));
    const leaves = [0, 0];
    const turns = [];
    while (!position.ending) {
      const { turn } = position;
      const lead = leadOf(position) + leaves[turn] - leaves[1 - turn];
      if (bagSize(position) > 0) turns.push({ turn, bag: bagSize(position), lead });
      const [{ move, score, equity }] = engine.best(game.view(position, turn), 1);
      leaves[turn] = equity - score;
      position = game.play(position, move);
    }
    for (const { turn, bag, lead } of turns)
      yield { bag, lead, finalLead: leadOf({ ...position, turn }) };
  }
}

/**
 * A player wins if the lead covers what they go on to lose. So the lead that gives a 90% chance is
 * the loss that 90% of the games stay under, and each game tells something of every lead.
 */
export function fitWinRows(standings: Iterable<Standing>): WinRows {
  const losses: number[][] = [];
  for (const { bag, lead, finalLead } of standings) {
    while (losses.length < bag) losses.push([]);
    losses[bag - 1].push(lead - finalLead);
  }
  return losses.map((_, row) => {
    let pooled = losses[row];
    for (let reach = 1; pooled.length < FEWEST_TURNS && reach < losses.length; reach++)
      pooled = losses.slice(Math.max(0, row - reach), row + reach + 1).flat();
    const sorted = Float64Array.from(pooled).sort();
    let least = -Infinity;
    return LOG_ODDS.map((logOdds) => {
      const lead = Math.round(sorted[Math.floor(sorted.length / (1 + Math.exp(-logOdds)))]);
      return (least = Math.max(lead, least + 1));
    });
  });
}

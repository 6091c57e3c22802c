import type { Grade } from '../../../core/engine.js';
import type { Luck } from '../engine/luck.js';
import { rounded } from '../engine/study.js';
import type { Both } from './facts.js';
import { isDecided, isFault, pointsLost, type Pair } from './grades.js';

/** What a summary reads of a reviewed turn. */
export interface SummedTurn {
  readonly ratings?: Pair;
  readonly withdrawn?: boolean;
  readonly grade?: Grade | null;
  readonly loss?: number | null;
  readonly winLoss?: number;
  readonly chances?: Both<number>;
  readonly luck?: Luck | null;
}

/** How one player did, over one game or many. */
export interface PlayerSummary<Turn> {
  /** How many turns could be graded. */
  readonly graded: number;
  /** The mean points lost on those, or `null` if there are none. */
  readonly meanLoss: number | null;
  readonly fullRacksFound: number;
  readonly fullRacksMissed: number;
  /** Up to three, as a game's moments are chosen. */
  readonly costliest: readonly (Turn & { readonly loss: number })[];
  /** The highest score among the plays that were best or good. */
  readonly bestFind?: Turn;
  /** The sums over all turns: of the chance to win that the moves gave up, and of the luck that is known. */
  readonly winLost: number;
  readonly luck: Luck;
}

const MOST_MOMENTS = 3;

export function chanceLost({ chances, winLoss = 0 }: SummedTurn): number {
  return chances ? rounded(chances.best - chances.played, 4) : winLoss;
}

function gradedOf<Turn extends SummedTurn>(turns: readonly Turn[]): (Turn & { loss: number })[] {
  return turns.flatMap((turn) =>
    turn.ratings ? [{ ...turn, loss: turn.loss ?? pointsLost(turn.ratings) }] : [],
  );
}

/** The faults that gave up most of the chance to win. Points lost in a decided game count only where there is nothing else. */
export function momentsOf<Turn extends SummedTurn>(
  turns: readonly Turn[],
): (Turn & { loss: number })[] {
  const faults = gradedOf(turns).filter(({ grade, loss }) =>
    grade === undefined ? loss > 0 : isFault(grade),
  );
  const open = faults.filter(
    (turn) => chanceLost(turn) > 0 && !(turn.chances && isDecided(turn.chances)),
  );
  const worthOf = open.length > 0 ? chanceLost : () => 0;
  return (open.length > 0 ? open : faults)
    .sort((a, b) => worthOf(b) - worthOf(a) || b.loss - a.loss)
    .slice(0, MOST_MOMENTS);
}

/** Sums up one player's turns from `review`. A full-rack play that was a phony is not a find. */
export function summarizePlayer<Turn extends SummedTurn>(
  turns: readonly Turn[],
): PlayerSummary<Turn> {
  const graded = gradedOf(turns);
  const sum = (valueOf: (turn: Turn) => number | undefined): number =>
    turns.reduce((total, turn) => total + (valueOf(turn) ?? 0), 0);
  const scoreOf = ({ ratings }: Turn): number => ratings?.played.score ?? 0;
  const finds = turns.filter((turn) => turn.grade && !isFault(turn.grade) && scoreOf(turn) > 0);
  return {
    graded: graded.length,
    meanLoss:
      graded.length > 0
        ? rounded(graded.reduce((total, { loss }) => total + loss, 0) / graded.length, 2)
        : null,
    fullRacksFound: graded.filter(
      ({ ratings, withdrawn }) => ratings?.played.isFullRack && !withdrawn,
    ).length,
    fullRacksMissed: graded.filter(missesFullRack).length,
    costliest: momentsOf(turns),
    bestFind: finds.sort((a, b) => scoreOf(b) - scoreOf(a)).at(0),
    winLost: rounded(sum(chanceLost), 4),
    luck: {
      points: rounded(
        sum(({ luck }) => luck?.points),
        1,
      ),
      win: rounded(
        sum(({ luck }) => luck?.win),
        4,
      ),
    },
  };
}

export function missesFullRack({ ratings, grade }: SummedTurn): boolean {
  return (
    ratings?.best.isFullRack === true &&
    !ratings.played.isFullRack &&
    (grade === undefined || isFault(grade))
  );
}

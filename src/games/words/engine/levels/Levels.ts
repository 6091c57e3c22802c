import type { Level } from '../../../../core/engine.js';
import { isLastCall, phoniesIn } from '../../rules/challenges.js';
import { passesLeft } from '../../rules/endings.js';
import type { WordMove, WordPosition } from '../../rules/position.js';
import type { Ruleset } from '../../rules/ruleset.js';
import { withdraw } from '../../rules/turns.js';
import { endingOutlooks } from '../equity/final-count.js';
import type { LowerLevel, MoveFilter } from '../WordPolicy.js';
import type { Workbench } from '../Workbench.js';
import type { Workshop } from '../Workshop.js';
import { suspicionOf } from './suspicion.js';

/** The most of its rack that a lower level plays at once. */
const RACK_SHARES: Record<LowerLevel, number> = {
  random: 1,
  easy: 0.5,
  casual: 0.5,
  medium: 1,
  club: 1,
};

function isLowerLevel(level: Level): level is LowerLevel {
  return level in RACK_SHARES;
}

/** How each level moves without looking ahead. For `master` that is as `expert` does. */
export class Levels {
  readonly #shop: Workshop;
  readonly #allowOffensive: boolean | undefined;
  readonly #suspicions: Partial<Record<LowerLevel, ReturnType<typeof suspicionOf>>> = {};

  constructor(shop: Workshop, allowOffensive?: boolean) {
    this.#shop = shop;
    this.#allowOffensive = allowOffensive;
  }

  candidates(view: WordPosition, level: Level, seed = 0): WordMove[] {
    if (view.ending) return [];
    const knows = isLowerLevel(level) ? level : undefined;
    return this.#shop.use(
      { level: knows, allowOffensive: this.#allowOffensive },
      ({ bench, admits }) => {
        if (this.#challenges(bench, view, knows, seed)) return [{ kind: 'challenge' }];
        if (isLastCall(view)) return [{ kind: 'pass' }];
        if (level === 'expert' || level === 'master')
          return [bench.ranker.best(view, 1, admits)[0].move];
        const { ranker, ruleset } = bench;
        const share = level === 'hard' ? 1 : RACK_SHARES[level];
        const mostTiles = Math.max(2, Math.ceil(share * ruleset.rackSize));
        const sees: MoveFilter = (board, move) =>
          (move.kind !== 'play' || move.tiles.length <= mostTiles) &&
          (admits?.(board, move) ?? true);
        if (level !== 'random' && ranker.endingsOf(view).mayDecide) {
          const [{ move, win }] = ranker.best(view, 1, sees);
          if (win === 1) return [move];
        }
        const top = level === 'hard' ? this.#shop.game.bestPlays(view, 1).at(0)?.move : undefined;
        if (top && sees(view.board, top)) return [top];
        const plays = playsSeen(bench, view, mostTiles, sees, level === 'random' ? Infinity : 1);
        return plays.length > 0 ? plays : [ranker.withoutPlaying(view)[0].move];
      },
    );
  }

  /** No level challenges a good play, and the lower ones let some phonies go. */
  #challenges(
    { ruleset, lexicon }: Workbench,
    view: WordPosition,
    level: LowerLevel | undefined,
    seed: number,
  ): boolean {
    const { game, policy } = this.#shop;
    const phonies = game.challenge === 'void' ? [] : phoniesIn(lexicon, view);
    if (phonies.length === 0 || (game.challenge !== 'triple' && losesByWithdrawal(ruleset, view)))
      return false;
    if (!level) return true;
    const knows = policy.wordFilter({ level, allowOffensive: this.#allowOffensive });
    return (this.#suspicions[level] ??= suspicionOf(level, ruleset, lexicon, knows))(phonies, seed);
  }
}

/** The top-scoring plays that a level can see. */
function playsSeen(
  { ranker: { finder } }: Workbench,
  view: WordPosition,
  mostTiles: number,
  sees: MoveFilter,
  count: number,
): WordMove[] {
  const plays: WordMove[] = [];
  finder.load(view.board, view.racks[view.turn]);
  finder.findAll(Infinity, mostTiles);
  for (const index of finder.list.ranking()) {
    const { move } = finder.read(index);
    if (sees(view.board, move) && plays.push(move) === count) break;
  }
  return plays;
}

/** A withdrawn play is a scoreless turn, so a challenge that is won may end the game, and lose it. */
function losesByWithdrawal(ruleset: Ruleset, view: WordPosition): boolean {
  const { lastPlay, scores } = view;
  if (!lastPlay || lastPlay.endsGame) return false;
  const after = {
    ...withdraw(ruleset, view, lastPlay),
    scores: scores.with(lastPlay.seat, scores[lastPlay.seat] - lastPlay.score),
  };
  const asItStands = { move: { kind: 'pass' }, score: 0, leave: after.racks[after.turn] } as const;
  return passesLeft(ruleset, after) === 0 && endingOutlooks(ruleset, after)(asItStands).win === 0;
}

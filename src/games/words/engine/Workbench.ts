import type { Work } from '../../../core/work.js';
import { requireLexicon, type WordGame } from '../game.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import type { WordPosition } from '../rules/position.js';
import { BLANKED } from '../rules/sizes.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { EndgameSearch } from './endgame/EndgameSearch.js';
import { ScorelessTurns } from './endgame/ScorelessTurns.js';
import { leavesForList } from './equity/default-leaves.js';
import type { LeaveValues } from './equity/LeaveModel.js';
import { Ranker } from './equity/Ranker.js';
import { winTableOf, type WinTable } from './simulation/WinTable.js';
import type { WordFilter } from './WordPolicy.js';

/** Finding a best play takes as long as so many nodes of an endgame. */
export const NODES_A_SEARCH = 11;

/** The board and the searches on it, for one piece of work at a time. */
export class Workbench {
  readonly ruleset: Ruleset;
  readonly lexicon: Lexicon;
  readonly ranker: Ranker;
  readonly endgame: EndgameSearch;
  readonly winTable: WinTable;
  /** The work of the turns that rollouts have played here. */
  rolloutNodes = 0;
  /** If set, an endgame search keeps the player who is being advised to these words. */
  knownWords: WordFilter | undefined;

  constructor(
    game: Pick<WordGame, 'ruleset' | 'lexicon'>,
    leaves: LeaveValues = leavesForList(game.ruleset, requireLexicon(game).size),
  ) {
    const { ruleset } = game;
    this.ruleset = ruleset;
    this.lexicon = requireLexicon(game);
    this.winTable = winTableOf(ruleset);
    this.ranker = new Ranker(ruleset, this.lexicon, leaves, this.winTable);
    this.endgame = new EndgameSearch(ruleset, this.lexicon.data.graph, this.ranker.finder.lanes);
  }

  /** All the searching that has been done here. */
  get nodes(): number {
    return this.rolloutNodes + this.endgame.totalNodes;
  }

  /** Sets the endgame search on a view with an empty bag, where the unseen tiles are the other rack. */
  loadEndgame(view: WordPosition, bytes: number): Work<void> {
    const racks = [view.racks[view.turn], [...view.racks[1 - view.turn], ...view.pool]];
    const [mine, theirs] = racks.map((rack) => this.countsOf(rack));
    this.ranker.finder.lanes.load(view.board);
    this.endgame.limitWords(0, this.knownWords);
    return this.endgame.load(mine, theirs, new ScorelessTurns(this.ruleset).of(view), bytes);
  }

  /** By code, how many of each there are among these rack tiles. */
  countsOf(tiles: readonly string[]): Int32Array {
    const { alphabet } = tablesOf(this.ruleset);
    const counts = new Int32Array(BLANKED);
    for (const tile of tiles) counts[alphabet.code(tile)]++;
    return counts;
  }
}

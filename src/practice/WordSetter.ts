import { deriveSeed } from '../core/random.js';
import { wordHints } from '../games/words/coach/hints.js';
import { named } from '../games/words/coach/naming.js';
import { soleWins } from '../games/words/engine/endgame/sole-wins.js';
import { methodFor } from '../games/words/engine/method.js';
import { isContest, leadOf } from '../games/words/engine/study.js';
import {
  ANY_WORD,
  limitsOn,
  type Knowledge,
  type WordLimits,
} from '../games/words/engine/WordPolicy.js';
import type { Workshop } from '../games/words/engine/Workshop.js';
import type { WordGame } from '../games/words/game.js';
import type { FoundPlay } from '../games/words/plays/PlayList.js';
import { wordsFormed } from '../games/words/rules/placement.js';
import { bagSize, type WordMove, type WordPosition } from '../games/words/rules/position.js';
import { presetRuleset } from '../games/words/rules/presets.js';
import { areSameRules, letterOf } from '../games/words/rules/ruleset.js';
import { counted } from '../input/text.js';
import { difficultyOf, type Puzzle, type PuzzleKind } from './puzzle.js';

/** How far the top score must be clear of any other word's. */
const CLEAR_BY = 10;
const MOST_BINGO_WORDS = 3;
const MOST_ENDGAME_ANSWERS = 3;
const MOST_GAMES = 150;
/** The board of a puzzle has had at least so many turns. */
const OPENING_TURNS = 3;
/** The sparring partners choose among so many of their top plays. */
const CHOICES = 12;
/** An endgame that takes more to prove is too deep for a person. */
const ENDGAME_NODES = 6000;
/** From the commonest words on. */
const LEVELS_BY_WORDS = ['casual', 'medium', 'club'] as const;
/** The level that knows every word but those that may offend. */
const POLITE = { level: 'random' } as const;

/** With enough tiles for a choice, and few enough to count them out. */
function isShortEndgame({ racks, turn }: WordPosition): boolean {
  return racks[turn].length >= 3 && racks.flat().length <= 11;
}

/** Sets word puzzles: finds them in games of its own, or tells whether a position is one. */
export class WordSetter {
  readonly #shop: Workshop;
  readonly #game: WordGame;
  readonly #knows: Knowledge;

  constructor(shop: Workshop, knows: Knowledge) {
    this.#shop = shop;
    this.#game = shop.game;
    this.#knows = knows;
  }

  *puzzles(seed: number, kind: PuzzleKind): Generator<Puzzle> {
    const game = this.#game;
    for (let number = 0; number < MOST_GAMES; number++) {
      let position = game.start(deriveSeed(seed, `puzzle ${kind} ${number}`));
      for (let turn = 1; !position.ending; turn++) {
        const before = position;
        const choices = this.#sparringMoves(before, kind === 'endgame' ? CHOICES : 1);
        position = game.play(before, choices[0]);
        // Each way to reach an endgame gives another, at little cost.
        const isAtEnd = kind === 'endgame' && bagSize(position) === 0;
        for (const next of isAtEnd ? choices.map((move) => game.play(before, move)) : [position]) {
          const isRipe = kind === 'endgame' ? isShortEndgame(next) : turn >= OPENING_TURNS;
          const puzzle = isRipe && this.puzzleAt(game.view(next, next.turn), kind);
          if (puzzle && !(kind === 'score' && this.#isObvious(next, puzzle))) yield puzzle;
        }
      }
    }
  }

  /** The puzzle of that kind, if the mover's view is one. */
  puzzleAt(view: WordPosition, kind: PuzzleKind, nodes = ENDGAME_NODES): Puzzle | undefined {
    if (view.ending) return undefined;
    if (kind === 'endgame') return this.#endgame(view, nodes);
    if (bagSize(view) === 0) return undefined;
    return kind === 'bingo' ? this.#bingo(view) : this.#topScore(view);
  }

  /** By default it is as hard as its easiest answer is to see. */
  puzzle(
    view: WordPosition,
    { kind, goal, difficulty }: Pick<Puzzle, 'kind' | 'goal'> & { readonly difficulty?: number },
    answers: readonly WordMove[],
  ): Puzzle {
    const { ruleset, notation } = this.#game;
    const ranked = answers
      .map((move) => ({ move, points: this.#hardness(view, move) }))
      .sort((a, b) => a.points - b.points);
    const other = 1 - view.turn;
    // With the bag empty, the unseen tiles are the other rack.
    const isOpen = bagSize(view) === 0 && view.racks.length === 2;
    const shown = isOpen
      ? { ...view, racks: view.racks.with(other, [...view.racks[other], ...view.pool]) }
      : view;
    return {
      game: 'words',
      kind,
      position: notation.formatPosition(shown),
      goal,
      difficulty: difficultyOf(difficulty ?? ranked[0].points),
      answers: ranked.map(({ move }) => notation.formatMove(move, view)),
      hints: wordHints(ruleset, view.board, ranked[0].move).map(({ text }) => text),
      knows: this.#knows,
      ...(!areSameRules(ruleset, presetRuleset()) && { ruleset }),
    };
  }

  /** From the top score down, for as long as `goesOn` holds of a play and those before it. */
  #plays(
    view: WordPosition,
    limits: WordLimits,
    goesOn: (play: FoundPlay, found: readonly FoundPlay[]) => boolean,
  ): FoundPlay[] {
    return this.#shop.use(limits, ({ bench: { ranker }, admits }) => {
      const found: FoundPlay[] = [];
      ranker.finder.load(view.board, view.racks[view.turn]);
      ranker.finder.findAll();
      for (const index of ranker.finder.list.ranking()) {
        const play = ranker.finder.read(index);
        if (!goesOn(play, found)) break;
        if (admits?.(view.board, play.move) ?? true) found.push(play);
      }
      return found;
    });
  }

  /** Plays of everyday words. Those that keep the game closest come first, so that its end is worth solving. */
  #sparringMoves(position: WordPosition, count: number): WordMove[] {
    const gapAfter = ({ score }: FoundPlay): number => Math.abs(leadOf(position) + score - 10);
    const plays = this.#plays(position, { level: 'medium' }, (_, found) => found.length < count);
    return plays.length > 0
      ? plays.sort((a, b) => gapAfter(a) - gapAfter(b)).map(({ move }) => move)
      : [{ kind: 'pass' }];
  }

  /** Offensive words count here, so that a puzzle that they would spoil is passed over. */
  #vocabulary({ board }: WordPosition): WordLimits {
    return limitsOn(this.#game.ruleset, board, { ...ANY_WORD, knows: this.#knows });
  }

  #arePolite({ board }: WordPosition, moves: readonly WordMove[]): boolean {
    const admits = this.#shop.policy.moveFilter(POLITE);
    return moves.every((move) => admits?.(board, move) ?? true);
  }

  #mainWords({ board }: WordPosition, plays: readonly FoundPlay[]): number {
    return new Set(
      plays.map((play) => named(this.#game.ruleset, board, { ...play, text: '' }).word),
    ).size;
  }

  #topScore(view: WordPosition): Puzzle | undefined {
    const near = this.#plays(
      view,
      this.#vocabulary(view),
      ({ score }, found) => score > (found.at(0)?.score ?? 0) - CLEAR_BY,
    );
    const answers = near.filter(({ score }) => score === near[0].score).map(({ move }) => move);
    const isSound = answers.every(
      ({ tiles }) => tiles.length > 1 && tiles.length < this.#game.ruleset.rackSize,
    );
    if (this.#mainWords(view, near) !== 1 || !isSound || !this.#arePolite(view, answers))
      return undefined;
    return this.puzzle(
      view,
      { kind: 'score', goal: `Find the top score: ${near[0].score}.` },
      answers,
    );
  }

  /** Whether a beginner, who sees short plays of the commonest words, would solve it. */
  #isObvious(position: WordPosition, { answers }: Puzzle): boolean {
    const admits = this.#shop.policy.moveFilter({ level: 'easy' });
    return answers
      .map((text) => this.#game.notation.parseMove(text, position))
      .some((move) => !this.#isLong(move) && admits?.(position.board, move));
  }

  #bingo(view: WordPosition): Puzzle | undefined {
    const { bonus, rackSize } = this.#game.ruleset;
    const bingos = this.#plays(view, this.#vocabulary(view), ({ score }) => score >= bonus).filter(
      ({ move }) => move.tiles.length === rackSize,
    );
    const answers = bingos.map(({ move }) => move);
    const words = this.#mainWords(view, bingos);
    if (words === 0 || words > MOST_BINGO_WORDS || !this.#arePolite(view, answers))
      return undefined;
    return this.puzzle(view, { kind: 'bingo', goal: `Play all ${rackSize} tiles.` }, answers);
  }

  /** A try is marked by the whole list, so the same first moves must win whatever words follow them. */
  #endgame(view: WordPosition, nodes: number): Puzzle | undefined {
    if (methodFor(this.#game.ruleset, view) !== 'endgame' || !isContest(view)) return undefined;
    const terms = { nodes, most: MOST_ENDGAME_ANSWERS };
    const known = this.#shop.use(this.#vocabulary(view), (loan) => soleWins(loan, view, terms));
    if (!known || !this.#arePolite(view, known.moves)) return undefined;
    const admits = this.#shop.policy.moveFilter(this.#vocabulary(view));
    const all = this.#shop.use(ANY_WORD, ({ bench }) =>
      soleWins({ bench, admits }, view, { nodes, most: known.moves.length }),
    );
    if (!all) return undefined;
    const lead = leadOf(view);
    const standing =
      lead === 0 ? 'level' : `${counted(Math.abs(lead), 'point')} ${lead > 0 ? 'ahead' : 'behind'}`;
    // It is harder the further down the scores one must look, and with only one way to win.
    const difficulty =
      Math.round(Math.log(known.outscoredBy) / Math.log(3)) + Number(known.moves.length === 1) + 1;
    const goal = `The bag is empty, and you are ${standing}. Win the game.`;
    return this.puzzle(view, { kind: 'endgame', goal, difficulty }, known.moves);
  }

  #isLong(move: WordMove): boolean {
    return move.kind === 'play' && 2 * move.tiles.length > this.#game.ruleset.rackSize + 1;
  }

  /** A point for each thing that hides a play: many tiles, a blank, words across it, and each step to rarer words. */
  #hardness({ board }: WordPosition, move: WordMove): number {
    if (move.kind !== 'play') return 3;
    const { ruleset } = this.#game;
    const [main, ...across] = wordsFormed(board, move.tiles);
    const isFull = move.tiles.length === ruleset.rackSize;
    const signs = [
      isFull ? main.tiles.length > ruleset.rackSize : this.#isLong(move),
      move.tiles.some(({ tile }) => tile !== letterOf(ruleset, tile)),
      across.length > 1,
      ...LEVELS_BY_WORDS.map(
        (level) => this.#shop.policy.moveFilter({ level })?.(board, move) === false,
      ),
    ];
    return 1 + signs.filter(Boolean).length;
  }
}

import { spokenMove } from '../games/words/notation/move-pieces.js';
import { finish } from '../core/work.js';
import { isFault } from '../games/words/coach/grades.js';
import { wordHints } from '../games/words/coach/hints.js';
import type { Named } from '../games/words/coach/facts.js';
import { judge, type WordJudgement } from '../games/words/coach/judge.js';
import { named } from '../games/words/coach/naming.js';
import { describeLoss, describeRefutation, type Refutation } from '../games/words/coach/wording.js';
import type { LeaveValues } from '../games/words/engine/equity/LeaveModel.js';
import { conclude, LookAhead } from '../games/words/engine/look-ahead.js';
import type { WordRating } from '../games/words/engine/rating.js';
import { leadOf } from '../games/words/engine/study.js';
import type { Vocabulary } from '../games/words/engine/vocabulary.js';
import { checkKnowledge, limitsOn, type Knowledge } from '../games/words/engine/WordPolicy.js';
import { Workshop } from '../games/words/engine/Workshop.js';
import { requireLexicon, words, type WordGame } from '../games/words/game.js';
import { tilesSpent } from '../games/words/rules/moves.js';
import { takeFrom, type WordMove, type WordPosition } from '../games/words/rules/position.js';
import { checkOptions } from '../input/options.js';
import { nearest, orderFor, type Attempt, type Puzzle, type Puzzler } from './puzzle.js';
import { WordSetter } from './WordSetter.js';

export interface WordPuzzleOptions {
  readonly vocabulary: Vocabulary;
  /** The words that an answer needs. `everyday` by default. */
  readonly knows?: Knowledge;
  readonly leaves?: LeaveValues;
}

type Marked = Attempt<WordPosition>;

const WEEK = ['score', 'bingo', 'score', 'bingo', 'score', 'bingo', 'endgame'] as const;
const CANDIDATES = { score: 6, bingo: 5, endgame: 4 };
/** For an endgame of the player's own, and for marking a try at any. */
const NODES = { own: 100_000, marking: 1_000_000 };

/** The puzzles of a word game: `score`, `bingo` and `endgame`. They are for two players, with no challenges. */
export function wordPuzzler(
  given: WordGame,
  options: WordPuzzleOptions,
): Puzzler<WordPosition, WordMove> & { readonly game: WordGame } {
  checkOptions(options, ['vocabulary', 'knows', 'leaves']);
  const { ruleset } = given;
  const game = words({ ruleset, lexicon: requireLexicon(given) });
  const { notation } = game;
  const knows = checkKnowledge(options.knows) ?? 'everyday';
  const shop = new Workshop(game, options);
  const setter = new WordSetter(shop, knows);

  const startOf = (puzzle: Puzzle): WordPosition => notation.parsePosition(puzzle.position);
  const seen = (position: WordPosition): WordPosition => game.view(position, position.turn);
  const nameOf = (position: WordPosition, move: WordMove): Named =>
    named(ruleset, position.board, {
      move,
      text: notation.formatMove(move, position),
      score: move.kind === 'play' ? game.score(position, move).total : 0,
    });
  const judged = (position: WordPosition, move: WordMove, itsKnows = knows): WordJudgement =>
    finish(judge(shop, { view: seen(position), move, options: {}, limits: { knows: itsKnows } }));

  function bestInEndgame(position: WordPosition, itsKnows?: Knowledge): WordRating {
    const limits = limitsOn(ruleset, position.board, { knows: itsKnows });
    return shop.use(limits, (loan) =>
      finish(conclude(new LookAhead(loan, seen(position), { nodes: NODES.marking }))),
    ).ratings[0];
  }

  /** Plays the best defence, and gives the mover's final lead. */
  function defend(after: WordPosition, seat: number): { reply?: WordMove; lead: number } {
    if (after.ending) return { lead: leadOf({ ...after, turn: seat }) };
    const { move, spread = 0 } = bestInEndgame(after);
    return { reply: move, lead: -leadOf(after) - spread + 0 };
  }

  function attempt(puzzle: Puzzle, move: WordMove, position = startOf(puzzle)): Marked {
    const after = game.play(position, move);
    const played = nameOf(position, move);
    const solved = (reason: string): Marked => ({
      verdict: 'solved',
      reason,
      replies: [],
      position: after,
    });
    const wrong = (fact: Refutation): Marked => ({
      verdict: 'wrong',
      reason: describeRefutation(fact),
      replies: [],
      position,
    });
    const scored = solved(move.kind === 'play' ? `${played.word} scores ${played.score}.` : '');
    if (puzzle.kind === 'score') {
      const goal = nameOf(position, notation.parseMove(puzzle.answers[0], position)).score;
      return played.score >= goal ? scored : wrong({ code: 'short', played, goal });
    }
    if (puzzle.kind === 'bingo') {
      const laid = move.kind === 'play' ? tilesSpent(ruleset, move) : [];
      const { kept } = takeFrom(position.racks[position.turn], laid);
      return kept.length === 0 ? scored : wrong({ code: 'no-bingo', played, kept });
    }
    if (puzzle.kind !== 'endgame') {
      if (puzzle.answers.includes(played.text)) return scored;
      const judgement = judged(position, move, puzzle.knows);
      const { kind } = judgement;
      return kind ? wrong({ code: 'fault', played, kind, loss: describeLoss(judgement) }) : scored;
    }
    const { reply, lead } = defend(after, position.turn);
    if (lead <= 0)
      return wrong({ code: 'no-win', played, lead, reply: reply && nameOf(after, reply) });
    const next = reply ? game.play(after, reply) : after;
    const replies = reply ? [notation.formatMove(reply, after)] : [];
    return next.ending
      ? { ...solved(`You win by ${lead}.`), replies, position: next }
      : { verdict: 'right', reason: '', replies, position: next };
  }

  function answer(puzzle: Puzzle, position = startOf(puzzle)): WordMove {
    if (notation.formatPosition(position) === notation.formatPosition(startOf(puzzle)))
      return notation.parseMove(puzzle.answers[0], position);
    const known = bestInEndgame(position, puzzle.knows);
    return (known.win === 1 ? known : bestInEndgame(position)).move;
  }

  return {
    game,
    kinds: [...new Set(WEEK)],
    make(ordered = {}) {
      const order = orderFor(game.id, WEEK, ordered);
      const most = CANDIDATES[order.kind as (typeof WEEK)[number]];
      return nearest(setter.puzzles(order.seed, order.kind), order, most);
    },
    fromMistake(given, played) {
      // Through its text, which leaves out what a game with challenges adds.
      const view = seen(notation.parsePosition(notation.formatPosition(seen(given))));
      const isPhony = played.kind === 'play' && game.check(view, played) !== undefined;
      const judgement = judged(view, isPhony ? { kind: 'pass' } : played);
      if (!judgement.grade || !isFault(judgement.grade)) return undefined;
      const { kind, best } = judgement;
      const fitting = (['endgame', 'bingo', 'score'] as const)
        .filter((each) => each === 'endgame' || each === kind)
        .flatMap((each) => setter.puzzleAt(view, each, NODES.own) ?? [])
        .find((puzzle) => isPhony || attempt(puzzle, played).verdict === 'wrong');
      const goal = `Find a better move than ${spokenMove(notation.formatMove(played, view))}.`;
      return fitting ?? setter.puzzle(view, { kind: 'better', goal }, [best.move]);
    },
    attempt,
    answer,
    hints: (puzzle, position = startOf(puzzle)) =>
      wordHints(ruleset, position.board, answer(puzzle, position)),
  };
}

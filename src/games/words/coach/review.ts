import { checkBudget } from '../../../core/budget.js';
import { checkOptions } from '../../../input/options.js';
import { reviewedTurn, type ReviewedTurn } from '../../../players/review.js';
import type { LeaveValues } from '../engine/equity/LeaveModel.js';
import type { WordRating } from '../engine/rating.js';
import type { Vocabulary } from '../engine/vocabulary.js';
import { hasAgreedWords } from '../engine/WordPolicy.js';
import { finish } from '../../../core/work.js';
import { Workshop } from '../engine/Workshop.js';
import type { WordRecord } from '../formats/read-record.js';
import { words, type WordGame } from '../game.js';
import { isListOf } from '../lexicon/find-list.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import { parseWordSetup } from '../record/setup.js';
import { scoreSheet, turnsOn } from '../record/sheet.js';
import { unknownWords } from '../rules/challenges.js';
import { spell, wordsFormed } from '../rules/placement.js';
import type { Fact } from './facts.js';
import { pointsLost } from './grades.js';
import {
  judgeTurn,
  ungraded,
  type JudgeOptions,
  type Question,
  type WordJudgement,
} from './judge.js';
import { summarizePlayer, type PlayerSummary } from './summary.js';

/** A limit in `nodes` or `seconds` is for each turn. After the `signal`, the turns that are left get no grade. */
export interface ReviewOptions extends Omit<JudgeOptions, 'withdrawn' | 'unsure'> {
  /** The words to judge by. With `null` the turns are listed, but not graded. */
  readonly lexicon: Lexicon | null;
  readonly leaves?: LeaveValues;
  /** Tells which words offend, and which any list has. Only those are advised, where the players may have had another. */
  readonly vocabulary?: Vocabulary;
  /** Lets it advise any word in the list. */
  readonly allowOffensive?: boolean;
  /** Called after each turn. */
  readonly onProgress?: (soFar: { readonly judged: number; readonly turns: number }) => void;
}

export interface ReviewedWordTurn extends ReviewedTurn<WordRating> {
  /** From 1. */
  readonly number: number;
  /** What its player saw before it, as CGP. */
  readonly position: string;
  /** What `reason` is written from. */
  readonly why: readonly Fact[];
  /** As in a judgement. */
  readonly method: string;
  /** Whether the grade is proven. */
  readonly exact: boolean;
  /** Where it looked ahead: the chance to win after the move, and how much of it the move gave up. */
  readonly win?: number;
  readonly winLoss?: number;
  /** What is known of the rack. */
  readonly rack: readonly string[];
  /** By the rules, whatever was recorded. */
  readonly score: number;
  /** Whether the play was challenged off the board. */
  readonly withdrawn: boolean;
  /** The equity lost, or in an endgame the spread. `null` without a grade. */
  readonly loss: number | null;
  /** The words that it formed and the list does not have. */
  readonly unlisted: readonly string[];
}

export interface RecordReview {
  /** One for each line of the score sheet that has a `move`. */
  readonly turns: readonly ReviewedWordTurn[];
  /** By seat. */
  readonly summaries: readonly PlayerSummary<ReviewedWordTurn>[];
  readonly unlistedWords: readonly string[];
  /** The name of the record's own list, if another was used. */
  readonly lexiconMismatch: string | null;
  /** Whether the players are known to have had the list. If not, nothing is proven. */
  readonly isTheirList: boolean;
  /** Whether a move was compared only with plays of words that any list has. */
  readonly byCommonWords: boolean;
}

/** A review apart from its judging, which may be done on other threads. */
export class ReviewPlan {
  readonly game: WordGame;
  /** One for each turn, or none if there is no list to judge by. */
  readonly questions: readonly Question[];
  readonly #record: WordRecord;
  readonly #byCommonWords: boolean;
  readonly #isTheirList: boolean;
  readonly #turns: ReturnType<typeof turnsOn>;

  constructor(record: WordRecord, options: ReviewOptions) {
    const { match, ruleset, variant, wordList } = record;
    const { deep, nodes, seconds, allowOffensive } = checkOptions(options, [
      'lexicon',
      'leaves',
      'vocabulary',
      'allowOffensive',
      'deep',
      'signal',
      'nodes',
      'seconds',
      'onProgress',
    ]);
    checkBudget({ nodes, seconds });
    const lexicon = variant === undefined ? options.lexicon : null;
    const unsure =
      lexicon !== null && !isListOf({ ...parseWordSetup(match.toJSON()), wordList }, lexicon);
    this.#byCommonWords = unsure && hasAgreedWords(ruleset, options.vocabulary);
    this.game = words({ ruleset, lexicon, seats: match.players.length });
    this.#isTheirList = lexicon !== null && !unsure;
    this.#record = record;
    this.#turns = turnsOn(scoreSheet(match));
    this.questions = (lexicon ? this.#turns : []).map(({ line, move, withdrawn }) => ({
      view: this.game.view(line.position, line.seat),
      move,
      options: { withdrawn, deep, unsure, nodes, seconds },
      limits: { knows: this.#byCommonWords ? 'agreed' : undefined, allowOffensive },
    }));
  }

  /** A turn that has no judgement gets no grade. */
  finish(judgements: readonly (WordJudgement | undefined)[]): RecordReview {
    const game = this.game;
    const { lexicon } = game;
    const { match, ruleset, variant, wordList = null } = this.#record;
    const lack = variant === undefined ? 'no-word-list' : 'other-variant';
    const turns = this.#turns.map(({ line, move, withdrawn }, index) => {
      const { seat, position, text } = line;
      const judgement = judgements.at(index) ?? ungraded(lexicon ? 'not-reviewed' : lack);
      const { why, method, exact, winLoss } = judgement;
      const reviewed = reviewedTurn(game, { seat, position, move, text }, judgement);
      const formed = move.kind === 'play' ? wordsFormed(position.board, move.tiles) : [];
      return {
        ...reviewed,
        number: index + 1,
        position: game.notation.formatPosition(game.view(position, seat)),
        why,
        method,
        exact,
        ...(winLoss !== undefined && { win: reviewed.ratings?.played.win, winLoss }),
        rack: position.racks[seat],
        score: move.kind === 'play' ? game.score(position, move).total : 0,
        withdrawn,
        loss: reviewed.ratings ? pointsLost(reviewed.ratings) : null,
        unlisted: lexicon ? unknownWords(lexicon, formed).map((run) => spell(ruleset, run)) : [],
      };
    });
    return {
      turns,
      summaries: match.players.map((_, seat) =>
        summarizePlayer(turns.filter((turn) => turn.seat === seat)),
      ),
      unlistedWords: [...new Set(turns.flatMap(({ unlisted }) => unlisted))],
      lexiconMismatch: lexicon && !this.#isTheirList ? wordList : null,
      isTheirList: this.#isTheirList,
      byCommonWords: this.#byCommonWords,
    };
  }
}

/** Grades each turn of a record from what its player could see, and sums up each player. */
export function reviewRecord(record: WordRecord, options: ReviewOptions): RecordReview {
  const plan = new ReviewPlan(record, options);
  const { questions } = plan;
  if (questions.length === 0) return plan.finish([]);
  const { signal, onProgress } = options;
  const shop = new Workshop(plan.game, options);
  const judgements = [];
  for (const question of questions) {
    if (signal?.aborted) break;
    judgements.push(
      finish(judgeTurn(shop, { ...question, options: { ...question.options, signal } })),
    );
    onProgress?.({ judged: judgements.length, turns: questions.length });
  }
  return plan.finish(judgements);
}

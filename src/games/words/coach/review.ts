import { checkBudget } from '../../../core/budget.js';
import { checkOptions } from '../../../input/options.js';
import { reviewedTurn, type ReviewedTurn } from '../../../players/review.js';
import type { LeaveValues } from '../engine/equity/LeaveModel.js';
import { drawingOf, type Luck } from '../engine/luck.js';
import type { WordRating } from '../engine/rating.js';
import type { Vocabulary } from '../engine/vocabulary.js';
import { checkKnowledge, hasAgreedWords, type Knowledge } from '../engine/WordPolicy.js';
import { finish } from '../../../core/work.js';
import { Workshop } from '../engine/Workshop.js';
import type { WordRecord } from '../formats/read-record.js';
import { words, type WordGame } from '../game.js';
import { isListOf } from '../lexicon/find-list.js';
import type { Lexicon } from '../lexicon/Lexicon.js';
import { parseWordSetup } from '../record/setup.js';
import { scoreSheet, turnsOn, type SheetLine } from '../record/sheet.js';
import { unknownWords } from '../rules/challenges.js';
import { spell, wordsFormed } from '../rules/placement.js';
import { challengeSlips, type ChallengeSlip } from './challenges.js';
import {
  judgeTurn,
  ungraded,
  type JudgeOptions,
  type Question,
  type WordJudgement,
} from './judge.js';
import { momentsOf, summarizePlayer, type PlayerSummary } from './summary.js';

/** A limit in `nodes` or `seconds` is for each turn. After the `signal`, the turns that are left get no grade. */
export interface ReviewOptions extends Omit<JudgeOptions, 'withdrawn' | 'unsure'> {
  /** The words to judge by. With `null` the turns are listed, but not graded. */
  readonly lexicon: Lexicon | null;
  readonly leaves?: LeaveValues;
  /** Tells which words offend, and which any list has. Only those are advised, where the players may have had another. */
  readonly vocabulary?: Vocabulary;
  /** The words that are advised and graded against. By default `all` if the list is the players' own, and else `agreed`. */
  readonly knows?: Knowledge;
  /** Grades only this player's turns. */
  readonly seat?: number;
  /** Lets it advise any word in the list. */
  readonly allowOffensive?: boolean;
  /** Words, in upper case, that it does not advise. */
  readonly without?: readonly string[];
  /** Called after each turn. */
  readonly onProgress?: (soFar: { readonly judged: number; readonly turns: number }) => void;
}

export interface ReviewedWordTurn
  extends
    ReviewedTurn<WordRating>,
    Pick<
      WordJudgement,
      'why' | 'kind' | 'parts' | 'loss' | 'chances' | 'method' | 'exact' | 'winLoss'
    > {
  /** From 1. */
  readonly number: number;
  /** What its player saw before it, as CGP. */
  readonly position: string;
  /** Where it looked ahead, the chance to win after the move. */
  readonly win?: number;
  /** What is known of the rack. */
  readonly rack: readonly string[];
  /** By the rules, whatever was recorded. */
  readonly score: number;
  /** Whether the play was challenged off the board. */
  readonly withdrawn: boolean;
  /** The words that it formed and the list does not have. */
  readonly unlisted: readonly string[];
  /** The same where the list is the players' own, and otherwise none. */
  readonly phonies: readonly string[];
  /** Whether its player let a phony stand, or challenged a good play. */
  readonly challenge: ChallengeSlip['kind'] | null;
  /** Of the draw that made this rack. `null` where the rack, or the leave before it, is not known. */
  readonly luck: Luck | null;
}

export interface RecordReview {
  /** One for each line of the score sheet that has a `move`. */
  readonly turns: readonly ReviewedWordTurn[];
  /** By seat. */
  readonly summaries: readonly PlayerSummary<ReviewedWordTurn>[];
  /** The numbers of up to three turns that gave up most of the chance to win, the costliest first. */
  readonly moments: readonly number[];
  readonly challenges: readonly ChallengeSlip[];
  readonly knows: Knowledge;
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
  readonly #knows: Knowledge;
  readonly #slips: readonly ChallengeSlip[];
  readonly #isTheirList: boolean;
  readonly #turns: ReturnType<typeof turnsOn>;

  constructor(record: WordRecord, options: ReviewOptions) {
    const { match, ruleset, variant, wordList } = record;
    const { deep, nodes, seconds, allowOffensive, without, seat } = checkOptions(options, [
      'knows',
      'seat',
      'lexicon',
      'leaves',
      'vocabulary',
      'allowOffensive',
      'without',
      'deep',
      'signal',
      'nodes',
      'seconds',
      'onProgress',
    ]);
    checkBudget({ nodes, seconds });
    const lexicon = variant === undefined ? options.lexicon : null;
    const saved = match.toJSON();
    const setup = parseWordSetup(saved);
    const unsure = lexicon !== null && !isListOf({ ...setup, wordList }, lexicon);
    const usual = unsure && hasAgreedWords(ruleset, options.vocabulary) ? 'agreed' : 'all';
    const knows = (this.#knows = checkKnowledge(options.knows) ?? usual);
    this.game = words({ ruleset, lexicon, seats: match.players.length });
    this.#isTheirList = lexicon !== null && !unsure;
    this.#record = record;
    const sheet = scoreSheet(match);
    this.#turns = turnsOn(sheet);
    const mayChallenge = lexicon && !unsure && (saved.recorded ?? setup.challenge);
    this.#slips = mayChallenge ? challengeSlips(ruleset, lexicon, sheet) : [];
    const played = this.#turns.map(({ line, move, withdrawn }) => ({
      position: line.position,
      move,
      withdrawn,
    }));
    this.questions = (lexicon ? this.#turns : []).map(({ line, move, withdrawn }, index) => ({
      view: this.game.view(line.position, line.seat),
      move,
      options: { withdrawn, deep, unsure, nodes, seconds },
      limits: { knows, allowOffensive, without },
      phonies: mayChallenge && !this.#stoodChallenge(sheet, line) ? this.#unlisted(index) : [],
      slip: this.#slipAt(index),
      drawing: drawingOf(ruleset, played, index),
      isUngraded: seat !== undefined && seat !== line.seat,
    }));
  }

  #unlisted(index: number): string[] {
    const { lexicon, ruleset } = this.game;
    const { line, move } = this.#turns[index];
    const formed = move.kind === 'play' ? wordsFormed(line.position.board, move.tiles) : [];
    return lexicon ? unknownWords(lexicon, formed).map((run) => spell(ruleset, run)) : [];
  }

  /** Then its words were good for the players, whatever our copy of their list says. */
  #stoodChallenge(sheet: readonly SheetLine[], line: SheetLine): boolean {
    const kind = sheet.at(sheet.indexOf(line) + 1)?.kind;
    return kind === 'challenge-bonus' || kind === 'lost-turn';
  }

  #slipAt(index: number): ChallengeSlip | undefined {
    return this.#slips.find(
      ({ turn, seat }) => turn === index + 1 && seat === this.#turns[index].line.seat,
    );
  }

  /** A turn that has no judgement gets no grade. */
  finish(judgements: readonly (WordJudgement | undefined)[]): RecordReview {
    const game = this.game;
    const { lexicon } = game;
    const { match, variant, wordList = null } = this.#record;
    const lack = variant === undefined ? 'no-word-list' : 'other-variant';
    const turns = this.#turns.map(({ line, move, withdrawn }, index) => {
      const { seat, position, text } = line;
      const judgement = judgements.at(index) ?? ungraded(lexicon ? 'not-reviewed' : lack);
      const { why, kind, parts, loss, chances, method, exact, winLoss, luck = null } = judgement;
      const reviewed = reviewedTurn(game, { seat, position, move, text }, judgement);
      const unlisted = this.#unlisted(index);
      return {
        ...reviewed,
        number: index + 1,
        position: game.notation.formatPosition(game.view(position, seat)),
        why,
        kind,
        parts,
        chances,
        method,
        exact,
        ...(winLoss !== undefined && { win: reviewed.ratings?.played.win, winLoss }),
        rack: position.racks[seat],
        score: move.kind === 'play' ? game.score(position, move).total : 0,
        withdrawn,
        loss,
        unlisted,
        phonies: this.#isTheirList ? unlisted : [],
        challenge: this.#slipAt(index)?.kind ?? null,
        luck,
      };
    });
    return {
      turns,
      summaries: match.players.map((_, seat) =>
        summarizePlayer(turns.filter((turn) => turn.seat === seat)),
      ),
      moments: momentsOf(turns).map(({ number }) => number),
      challenges: this.#slips,
      knows: this.#knows,
      unlistedWords: [...new Set(turns.flatMap(({ unlisted }) => unlisted))],
      lexiconMismatch: lexicon && !this.#isTheirList ? wordList : null,
      isTheirList: this.#isTheirList,
      byCommonWords: this.#knows === 'agreed',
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

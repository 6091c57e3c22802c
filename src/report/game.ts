// What a report keeps of one game. It is small and plain, so that it can be cached, and thousands held at once.
import type { Grade } from '../core/engine.js';
import type { MistakeKind } from '../games/words/coach/facts.js';
import { isFault } from '../games/words/coach/grades.js';
import { named } from '../games/words/coach/naming.js';
import type { RecordReview, ReviewedWordTurn } from '../games/words/coach/review.js';
import { chanceLost, missesFullRack } from '../games/words/coach/summary.js';
import type { Luck } from '../games/words/engine/luck.js';
import { rounded } from '../games/words/engine/study.js';
import type { WordRecord } from '../games/words/formats/read-record.js';
import { scoreSheet, turnsOn, type SheetLine } from '../games/words/record/sheet.js';
import { BLANK } from '../games/words/rules/Alphabet.js';
import { tilesSpent } from '../games/words/rules/moves.js';
import { bagSize, type WordPosition } from '../games/words/rules/position.js';
import { tablesOf, type Ruleset } from '../games/words/rules/ruleset.js';
import { fullNames } from './identity.js';

/** A turn is in the opening until a quarter of the tiles are on the board, and late with under two racks in the bag. */
export type Phase = 'opening' | 'middle' | 'late' | 'endgame';

export interface WordAt {
  readonly word: string;
  readonly turn: number;
}

/** A turn that was an inaccuracy or worse. */
export interface Mistake {
  readonly turn: number;
  readonly kind: MistakeKind;
  readonly grade: Grade;
  readonly phase: Phase;
  /** In points. */
  readonly loss: number;
  /** The chance to win before it, and how much of that it gave up. */
  readonly win: number | null;
  readonly winLost: number;
  /** As CGP. */
  readonly position: string;
  readonly rack: readonly string[];
  readonly move: string;
  readonly best: string;
  /** The better play's main word, if that is a play of another. */
  readonly word?: string;
  readonly reason: string;
}

/** Graded turns, and the points that they lost. */
export interface Losses {
  readonly count: number;
  readonly loss: number;
}

/** One game, for one of its players. */
export interface GameDigest {
  readonly opponent: string;
  readonly score: number;
  readonly opponentScore: number;
  /** `null` if the record stops before the end. */
  readonly result: 'win' | 'loss' | 'draw' | null;
  readonly bingos: number;
  readonly opponentBingos: number;
  readonly blanks: number;
  /** The player's own, less the others'. */
  readonly luck: Luck;
  readonly winLost: number;
  readonly phases: Readonly<Record<Phase, Losses>>;
  readonly mistakes: readonly Mistake[];
  readonly missedBingos: readonly WordAt[];
  readonly phonies: readonly (WordAt & { readonly stood: boolean })[];
  readonly missedChallenges: readonly WordAt[];
  readonly wrongChallenges: readonly WordAt[];
  /** Whether phonies and challenges could be judged. */
  readonly isTheirList: boolean;
}

export const PHASES: readonly Phase[] = ['opening', 'middle', 'late', 'endgame'];

export function sumOf<Item>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
  decimals = 2,
): number {
  return rounded(
    items.reduce((sum, item) => sum + valueOf(item), 0),
    decimals,
  );
}

function phaseOf(ruleset: Ruleset, position: WordPosition): Phase {
  const bag = bagSize(position);
  if (bag < 2 * ruleset.rackSize) return bag === 0 ? 'endgame' : 'late';
  const tiles = tablesOf(ruleset).counts.reduce((sum, count) => sum + count);
  return 4 * position.board.flat().filter(Boolean).length < tiles ? 'opening' : 'middle';
}

/** Each blank that a player drew was played, was exchanged, or is still on their rack. */
function blanksDrawn(
  ruleset: Ruleset,
  { match }: WordRecord,
  turns: ReturnType<typeof turnsOn>,
  seat: number,
): number {
  const spent = turns.flatMap(({ line, move, withdrawn }) =>
    line.seat === seat && !withdrawn ? tilesSpent(ruleset, move) : [],
  );
  return [...spent, ...match.position.racks[seat]].filter((tile) => tile === BLANK).length;
}

function mistakeOf(ruleset: Ruleset, turn: ReviewedWordTurn, { position }: SheetLine): Mistake[] {
  const { number, kind, grade, ratings, loss, chances, rack, move, reason } = turn;
  if (!kind || !grade || !ratings || !isFault(grade)) return [];
  const [best, played] = [ratings.best, ratings.played].map((rating) =>
    named(ruleset, position.board, rating),
  );
  return [
    {
      turn: number,
      kind,
      grade,
      phase: phaseOf(ruleset, position),
      loss: loss ?? 0,
      win: chances?.best ?? null,
      winLost: chanceLost(turn),
      position: turn.position,
      rack,
      move,
      best: best.text,
      ...(best.kind === 'play' && best.word !== played.word && { word: best.word }),
      reason,
    },
  ];
}

/** Sums a reviewed game up for the player in that seat. With several opponents, the one who scored most stands for them. */
export function digestGame(record: WordRecord, review: RecordReview, seat: number): GameDigest {
  const { match, ruleset } = record;
  const { scores } = match.position;
  const { outcome } = match;
  const played = turnsOn(scoreSheet(match));
  const lineOf = ({ number }: ReviewedWordTurn): SheetLine => played[number - 1].line;
  const own = review.turns.filter((turn) => turn.seat === seat);
  const rival = [...scores.keys()]
    .filter((other) => other !== seat)
    .sort((a, b) => scores[b] - scores[a])
    .at(0);
  const bingosOf = (player: number | undefined): number =>
    played.filter(
      ({ line, move, withdrawn }) =>
        line.seat === player &&
        !withdrawn &&
        move.kind === 'play' &&
        move.tiles.length === ruleset.rackSize,
    ).length;
  const netLuck = (key: keyof Luck, decimals: number): number =>
    sumOf(
      review.turns,
      (turn) => (turn.luck?.[key] ?? 0) * (turn.seat === seat ? 1 : -1 / (scores.length - 1)),
      decimals,
    );
  const slips = (kind: string): WordAt[] =>
    review.challenges
      .filter((slip) => slip.seat === seat && slip.kind === kind)
      .flatMap(({ words, turn }) =>
        (kind === 'wrong' ? words.slice(0, 1) : words).map((word) => ({ word, turn })),
      );
  const lossesIn = (phase: Phase): [Phase, Losses] => {
    const graded = own.filter(
      (turn) => turn.loss !== null && phaseOf(ruleset, lineOf(turn).position) === phase,
    );
    return [phase, { count: graded.length, loss: sumOf(graded, ({ loss }) => loss ?? 0) }];
  };
  return {
    opponent: rival === undefined ? '' : fullNames(record)[rival],
    score: scores[seat],
    opponentScore: rival === undefined ? 0 : scores[rival],
    result: outcome
      ? outcome.winner === null
        ? 'draw'
        : outcome.winner === seat
          ? 'win'
          : 'loss'
      : null,
    bingos: bingosOf(seat),
    opponentBingos: bingosOf(rival),
    blanks: blanksDrawn(ruleset, record, played, seat),
    luck: { points: netLuck('points', 1), win: netLuck('win', 4) },
    winLost: sumOf(own, chanceLost, 4),
    phases: Object.fromEntries(PHASES.map(lossesIn)) as Record<Phase, Losses>,
    mistakes: own.flatMap((turn) => mistakeOf(ruleset, turn, lineOf(turn))),
    missedBingos: own.flatMap((turn) =>
      turn.ratings && missesFullRack(turn)
        ? {
            word: named(ruleset, lineOf(turn).position.board, turn.ratings.best).word,
            turn: turn.number,
          }
        : [],
    ),
    phonies: own.flatMap(({ phonies, number, withdrawn }) =>
      [...new Set(phonies)].map((word) => ({ word, turn: number, stood: !withdrawn })),
    ),
    missedChallenges: slips('missed'),
    wrongChallenges: slips('wrong'),
    isTheirList: review.isTheirList,
  };
}

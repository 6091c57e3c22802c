// Which phonies were let stand, and which good plays were challenged. Only the players' own list can tell.
import type { SheetLine } from '../record/sheet.js';
import { boardBefore, unknownWords, type WordJudge } from '../rules/challenges.js';
import { spell, wordsFormed } from '../rules/placement.js';
import { seatsPlaying } from '../rules/position.js';
import type { Ruleset } from '../rules/ruleset.js';

/** A challenge that should have been made, or should not. */
export interface ChallengeSlip {
  readonly kind: 'missed' | 'wrong';
  /** Whose choice it was. */
  readonly seat: number;
  /** The number of that player's turn, or of the play if the game ended first. */
  readonly turn: number;
  /** The phonies, or the words that were doubted. */
  readonly words: readonly string[];
  /** The phony's score, or the bonus that the challenge gave away. */
  readonly points: number;
  readonly lostTurn: boolean;
}

export function challengeSlips(
  ruleset: Ruleset,
  lexicon: WordJudge,
  sheet: readonly SheetLine[],
): ChallengeSlip[] {
  const slips: ChallengeSlip[] = [];
  let number = 0;
  for (const [index, { move, position, after, score, seat: player }] of sheet.entries()) {
    if (move) number++;
    if (move?.kind !== 'play') continue;
    const later = sheet.slice(index + 1);
    const nextTurn = later.findIndex((line) => line.move);
    const answers = later.slice(0, nextTurn < 0 ? undefined : nextTurn + 1);
    const seat = after.turn;
    // A record that stops here does not say what the other player did.
    const isAnswered =
      nextTurn >= 0 ||
      answers.some(({ kind }) => kind === 'rack-points' || kind === 'challenge-bonus') ||
      after.ending;
    if (
      !isAnswered ||
      seat === player ||
      !seatsPlaying(after).includes(seat) ||
      answers.some(({ kind }) => kind === 'withdrawal')
    )
      continue;
    const formed = wordsFormed(boardBefore(position.board, move), move.tiles);
    const phonies = unknownWords(lexicon, formed);
    const failed = answers.filter(({ kind }) => kind === 'challenge-bonus' || kind === 'lost-turn');
    // A challenge that failed on a word outside our list shows that theirs had it.
    if (phonies.length > 0 === failed.length > 0) continue;
    const words = [
      ...new Set((failed.length > 0 ? formed : phonies).map((run) => spell(ruleset, run))),
    ];
    slips.push({
      kind: failed.length > 0 ? 'wrong' : 'missed',
      seat,
      turn: number + Number(nextTurn >= 0),
      words,
      points: failed.length > 0 ? failed.reduce((sum, line) => sum + line.score, 0) : score,
      lostTurn: failed.some(({ kind }) => kind === 'lost-turn'),
    });
  }
  return slips;
}

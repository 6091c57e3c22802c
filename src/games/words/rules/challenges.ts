import { violation } from '../../../core/violations.js';
import { GridwiseError, type Violation } from '../../../input/errors.js';
import { withCell, type Grid } from '../../../core/squares.js';
import { quote } from '../../../input/text.js';
import type { Run } from '../board/runs.js';
import { spell, wordsFormed } from './placement.js';
import type { Challenge, LastPlay, WordPosition } from './position.js';
import type { Ruleset } from './ruleset.js';

/**
 * What becomes of a phony, a play that forms a word outside the list. Under `void` it is refused.
 * Under the others it stands unless it is challenged, and the name tells what a wrong challenge
 * costs: nothing (`single`), the turn (`double`), points, or the game (`triple`). Under `5pt-word`
 * the challenger picks the words, and each costs five points.
 */
export type ChallengeRule = 'void' | 'single' | 'double' | '5pt' | '5pt-word' | '10pt' | 'triple';

/** What `words` takes as its `challenge`. */
export const CHALLENGE_RULES: readonly ChallengeRule[] = Object.freeze([
  'void',
  'single',
  'double',
  '5pt',
  '5pt-word',
  '10pt',
  'triple',
]);

/** What the rules need of a word list. */
export interface WordJudge {
  hasTiles(tiles: readonly string[]): boolean;
}

/** All that decides what a move does. */
export interface WordRules {
  readonly ruleset: Ruleset;
  readonly challenge: ChallengeRule;
  readonly lexicon: WordJudge | null;
}

export function checkChallengeRule(text: unknown): ChallengeRule {
  const rule = CHALLENGE_RULES.find((each) => each === text);
  if (rule) return rule;
  throw new GridwiseError(
    'bad-challenge',
    `${quote(String(text))} is not a challenge rule; choose from ${CHALLENGE_RULES.join(', ')}`,
  );
}

/** What a player gains when a challenge of so many words of their play fails. */
export function challengeBonus(rule: ChallengeRule, words = 1): number {
  if (rule === '5pt-word') return 5 * words;
  if (rule === '5pt') return 5;
  return rule === '10pt' ? 10 : 0;
}

/** Whether the play just made ends the game, unless a challenge undoes it. */
export function isLastCall({ lastPlay }: WordPosition): boolean {
  return lastPlay?.endsGame ?? false;
}

export function unknownWords(lexicon: WordJudge, runs: readonly Run<string>[]): Run<string>[] {
  return runs.filter(({ tiles }) => !lexicon.hasTiles(tiles));
}

export function boardBefore(board: Grid<string>, { tiles }: Pick<LastPlay, 'tiles'>): Grid<string> {
  return tiles.reduce((grid, square) => withCell(grid, square, ''), board);
}

function runsOfLastPlay({ board, lastPlay }: WordPosition): Run<string>[] {
  return lastPlay ? wordsFormed(boardBefore(board, lastPlay), lastPlay.tiles) : [];
}

/** The different words of the play just made, in upper case and the main one first. */
export function wordsToChallenge(ruleset: Ruleset, position: WordPosition): string[] {
  return [...new Set(runsOfLastPlay(position).map((run) => spell(ruleset, run)))];
}

/** The words of the play just made that are not in the list. */
export function phoniesIn(lexicon: WordJudge, position: WordPosition): Run<string>[] {
  return unknownWords(lexicon, runsOfLastPlay(position));
}

/** Whether the challenge is won. What it says of that counts only where there is no list. */
export function isWon(
  { ruleset, lexicon }: WordRules,
  position: WordPosition,
  { won = false, words }: Challenge,
): boolean {
  if (!lexicon) return won;
  return phoniesIn(lexicon, position).some((run) => words?.includes(spell(ruleset, run)) ?? true);
}

function checkPicked(
  { ruleset, challenge }: WordRules,
  position: WordPosition,
  words: readonly string[],
): Violation | undefined {
  if (challenge !== '5pt-word')
    return violation(
      'no-challenge',
      'in this game a challenge is of the whole play, so name no words',
    );
  const formed = wordsToChallenge(ruleset, position);
  if (words.length > 0 && words.every((word) => formed.includes(word))) return undefined;
  return violation('no-challenge', `challenge words of the play just made: ${formed.join(', ')}`);
}

export function checkChallenge(
  rules: WordRules,
  position: WordPosition,
  move: Challenge,
): Violation | undefined {
  const { won: said, words } = move;
  if (!position.lastPlay || rules.challenge === 'void') {
    return violation(
      'no-challenge',
      rules.challenge === 'void'
        ? 'this game has no challenges: a word outside the list is refused at once'
        : 'only the play just made can be challenged, and only once',
    );
  }
  const misnamed = words && checkPicked(rules, position, words);
  if (misnamed) return misnamed;
  if (said === undefined) {
    return rules.lexicon
      ? undefined
      : violation('no-lexicon', 'with no word list, say if the challenge was won or lost');
  }
  if (said === isWon(rules, position, move)) return undefined;
  return violation('wrong-ruling', `by the word list this challenge is ${said ? 'lost' : 'won'}`);
}

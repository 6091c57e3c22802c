import { violation } from '../../../core/violations.js';
import { GridwiseError, type Violation } from '../../../input/errors.js';
import { withCell, type Grid } from '../../../core/squares.js';
import { quote } from '../../../input/text.js';
import type { Run } from '../board/runs.js';
import { wordsFormed } from './placement.js';
import type { LastPlay, WordPosition } from './position.js';
import type { Ruleset } from './ruleset.js';

/**
 * What becomes of a phony, a play that forms a word outside the list. Under `void` it is refused.
 * Under the others it stands unless it is challenged, and the name tells what a wrong challenge
 * costs: nothing (`single`), the turn (`double`), points, or the game (`triple`).
 */
export type ChallengeRule = 'void' | 'single' | 'double' | '5pt' | '10pt' | 'triple';

/** What `words` takes as its `challenge`. */
export const CHALLENGE_RULES: readonly ChallengeRule[] = Object.freeze([
  'void',
  'single',
  'double',
  '5pt',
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

/** What a player gains when a challenge of their play fails. */
export function challengeBonus(rule: ChallengeRule): number {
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

export function boardBefore(board: Grid<string>, { tiles }: LastPlay): Grid<string> {
  return tiles.reduce((grid, square) => withCell(grid, square, ''), board);
}

/** The words of the play just made that are not in the list. */
export function phoniesIn(lexicon: WordJudge, { board, lastPlay }: WordPosition): Run<string>[] {
  return lastPlay
    ? unknownWords(lexicon, wordsFormed(boardBefore(board, lastPlay), lastPlay.tiles))
    : [];
}

/** Whether the challenge is won. What a caller says of that counts only where there is no list. */
export function isWon({ lexicon }: WordRules, position: WordPosition, said?: boolean): boolean {
  if (lexicon) return phoniesIn(lexicon, position).length > 0;
  return said ?? false;
}

export function checkChallenge(
  rules: WordRules,
  position: WordPosition,
  said: boolean | undefined,
): Violation | undefined {
  if (!position.lastPlay || rules.challenge === 'void') {
    return violation(
      'no-challenge',
      rules.challenge === 'void'
        ? 'this game has no challenges: a word outside the list is refused at once'
        : 'only the play just made can be challenged, and only once',
    );
  }
  if (said === undefined) {
    return rules.lexicon
      ? undefined
      : violation('no-lexicon', 'with no word list, say if the challenge was won or lost');
  }
  if (said === isWon(rules, position, said)) return undefined;
  return violation('wrong-ruling', `by the word list this challenge is ${said ? 'lost' : 'won'}`);
}

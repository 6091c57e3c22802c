import type { LineTurn } from 'gridwise/internal';
import type { VNode } from 'preact';
import { Grade } from '../../ui/Grade.js';
import { MoveText } from '../MoveText.js';
import type { Grades } from './grades.js';

interface Props {
  grades: Grades;
  turn: LineTurn;
}

/** A grade, with its limit if it has one: the candidates may well hold a better play. */
export function Verdict({ grades, turn }: Props): VNode {
  const grade = grades.of(turn)?.grade;
  return (
    <>
      <Grade grade={grade} />{' '}
      {grade && grades.isByCommonWords(turn) && <span class="aside">by common words</span>}
    </>
  );
}

/** What was better and why, or why there is no grade. */
export function Advice({ grades, turn }: Props): VNode | null {
  const graded = grades.of(turn);
  if (!graded) return null;
  const { best, move, reason } = graded;
  if (best === null) return <>No grade: {reason}.</>;
  const isLimited = grades.isByCommonWords(turn);
  if (best === move)
    return <>{reason || (isLimited && 'Among common words, no move is better.')}</>;
  return (
    <>
      {isLimited ? 'Among common words, better' : 'Better'} was <MoveText text={best} />. {reason}
    </>
  );
}

/** Only the players' own list makes a word a phony. */
export function UnlistedWords({ grades, turn }: Props): VNode | null {
  const words = grades.of(turn)?.unlisted.join(', ');
  if (!words) return null;
  return (
    <span class="reason warning">
      {grades.basis?.isTheirList
        ? `Phony: ${words}, not in the word list.`
        : `Not in this word list: ${words}.`}
    </span>
  );
}

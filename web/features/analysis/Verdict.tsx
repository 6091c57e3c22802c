import type { LineTurn } from 'gridwise/internal';
import type { VNode } from 'preact';
import { GradeBadge } from '../../boards/Grade.js';
import { MoveLink } from '../../boards/Words.js';
import type { Grades } from './grades.js';

interface Props {
  grades: Grades;
  turn: LineTurn;
}

/** A grade, with its limit if it has one: the candidates may well hold a better play. */
export function Verdict({ grades, turn }: Props): VNode {
  const grade = grades.of(turn)?.grade;
  const limit = grades.limitOf(turn);
  return (
    <>
      <GradeBadge grade={grade} /> {grade && limit && <span class="aside">by {limit}</span>}
    </>
  );
}

/** What was better and why, or why there is no grade. */
export function Advice({ grades, turn }: Props): VNode | null {
  const graded = grades.of(turn);
  if (!graded) return null;
  const { best, move, reason } = graded;
  if (best === null) return <>No grade: {reason}.</>;
  const limit = grades.limitOf(turn);
  if (best === move) return <>{reason || (limit && `Among ${limit}, no move is better.`)}</>;
  return (
    <>
      {limit ? `Among ${limit}, better` : 'Better'} was <MoveLink text={best} />. {reason}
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

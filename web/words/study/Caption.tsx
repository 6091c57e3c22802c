import { tellTurn, tellWordEnding, type LineTurn } from 'gridwise/internal';
import type { WordPosition, WordRating } from 'gridwise/words';
import type { VNode } from 'preact';
import { MoveText } from '../MoveText.js';
import { leaveText } from '../Ratings.js';
import type { WordMatch } from '../reviewed.js';
import { Announcement } from '../sheet.js';
import type { Grades } from './grades.js';
import { Verdict } from './Verdict.js';

interface Props {
  match: WordMatch;
  names: readonly string[];
  view: WordPosition;
  /** Absent past the last turn. */
  turn: LineTurn | undefined;
  /** The candidate that is on the board in place of the turn's move. */
  chosen: WordRating | undefined;
  grades: Grades;
}

/** Says what is on the board. */
export function Caption({ match, names, view, turn, chosen, grades }: Props): VNode {
  if (chosen && chosen.text !== turn?.line.text)
    return (
      <p>
        Candidate: <MoveText text={chosen.text} /> scores {chosen.score}, and{' '}
        {leaveText(chosen, view.hidden[view.turn])}.
      </p>
    );
  if (turn)
    return (
      <p>
        {turn.number}.{' '}
        {[turn.line, ...turn.sequels].map((line, index) => (
          <Announcement key={index} line={line} names={names} isOpen />
        ))}
        <Verdict grades={grades} turn={turn} />
      </p>
    );
  return <p>{match.outcome ? tellWordEnding(match, names) : `${tellTurn(names[view.turn])}.`}</p>;
}

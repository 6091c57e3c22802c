import { tellTurn, tellWordEnding, type LineTurn } from 'gridwise/internal';
import type { WordPosition, WordRating } from 'gridwise/words';
import type { VNode } from 'preact';
import { MoveLink } from '../../boards/Words.js';
import { Announcement } from '../../panels/sheet.js';
import type { WordMatch } from '../../store/word-games.js';
import { leaveText } from './Candidates.js';
import type { Grades } from './grades.js';
import { Advice, UnlistedWords, Verdict } from './Verdict.js';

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

/** Says what is on the board, and what was better. */
export function Caption({ match, names, view, turn, chosen, grades }: Props): VNode {
  if (chosen && chosen.text !== turn?.line.text)
    return (
      <p>
        Candidate: <MoveLink text={chosen.text} /> scores {chosen.score}, and{' '}
        {leaveText(chosen, view.hidden[view.turn])}.
      </p>
    );
  if (turn)
    return (
      <>
        <p>
          {' '}
          {turn.number}.{' '}
          {[turn.line, ...turn.sequels].map((line, index) => (
            <Announcement key={index} line={line} names={names} isOpen />
          ))}
          <Verdict grades={grades} turn={turn} />
        </p>
        <p class="reason advice">
          <Advice grades={grades} turn={turn} /> <UnlistedWords grades={grades} turn={turn} />
        </p>
      </>
    );
  return <p>{match.outcome ? tellWordEnding(match, names) : `${tellTurn(names[view.turn])}.`}</p>;
}

import { isLevel } from 'gridwise';
import { isCostly, beforeTurn, type Line, type LineTurn } from 'gridwise/internal';
import { tryMoves, type ReviewedWordTurn, type WordGame, type WordMove } from 'gridwise/words';
import { describeLoss } from 'gridwise/internal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Lesson, type Feedback } from '../../ui/Lesson.js';
import type { Coach } from '../coach.js';
import { tilesOf } from '../looks.js';
import { MoveText } from '../MoveText.js';
import { leaveText } from '../Ratings.js';
import { Scores } from '../sheet.js';
import { WordStage } from '../WordStage.js';
import type { Grades } from './grades.js';
import { Advice } from './Verdict.js';

export function mistakesIn({ match, turns }: Line, grades: Grades): LineTurn[] {
  return turns.filter(
    (turn) => isCostly(grades.of(turn)?.grade) && !isLevel(match.players[turn.line.seat]),
  );
}

function Played({ line, isWithdrawn }: LineTurn): VNode {
  return (
    <>
      <strong>
        <MoveText text={line.text} />
      </strong>
      {line.kind === 'play' && ` for ${line.score}`}
      {isWithdrawn && ', which was challenged off'}
    </>
  );
}

/** Tells how far a try falls short, but names the best move only once it is near enough. */
function feedbackOn(tried: ReviewedWordTurn, turn: LineTurn, byCommonWords: boolean): Feedback {
  const { grade, move, best, score, ratings, unlisted, reason } = tried;
  if (move === turn.line.text) return { grade: null, remark: 'That is the move that was played.' };
  if (unlisted.length > 0)
    return { grade: null, remark: `Not in this word list: ${unlisted.join(', ')}.` };
  if (!ratings || best === null) return { grade: null, remark: `No grade: ${reason}.` };
  const among = byCommonWords ? ' among common words' : '';
  const standing =
    grade === 'best' ? (
      `No move${among} beats it`
    ) : grade === 'good' ? (
      <>
        The best{among} is <MoveText text={best} />
      </>
    ) : (
      `It gives up ${describeLoss(tried)} against the best${among}`
    );
  const remark = (
    <>
      <MoveText text={move} /> scores {score}, and {leaveText(ratings.played)}. {standing}.
    </>
  );
  return { grade, remark };
}

interface Props {
  game: WordGame;
  coach: Coach;
  line: Line;
  names: readonly string[];
  grades: Grades;
  onClose: () => void;
}

export function WordLesson({ game, coach, line, names, grades, onClose }: Props): VNode {
  const [exercises] = useState(() =>
    mistakesIn(line, grades).map((turn) => {
      const { seat, position } = turn.line;
      return {
        number: turn.number,
        name: names[seat],
        played: <Played {...turn} />,
        answer: <Advice grades={grades} turn={turn} />,
        best: grades.of(turn)?.ratings?.best.move,
        view: game.view(position, seat),
        turn,
      };
    }),
  );
  return (
    <Lesson<(typeof exercises)[number], WordMove>
      class="table wide three"
      exercises={exercises}
      judge={async ({ turn, number }, move, signal) => {
        const saved = tryMoves(beforeTurn(line.match, turn), [move]).toJSON();
        // By the same words as the mistake was, or the answer itself might be marked wrong.
        const options = { deep: grades.isDeep(turn), turns: [number] };
        const review = await coach.search(signal, (api, id) => api.review(id, saved, options));
        return feedbackOn(review.turns[number - 1], turn, review.byCommonWords);
      }}
      context={({ view }) => <Scores names={names} scores={view.scores} turn={view.turn} />}
      stage={({ view, best }, { onMove, found, showsAnswer }, prompt) => (
        <WordStage
          // Tiles that are still laid would hide the answer.
          key={showsAnswer}
          game={game}
          coach={coach}
          isTrial
          view={view}
          seat={view.turn}
          shown={tilesOf(showsAnswer ? best : found)}
          onMove={onMove}
          caption={prompt}
        />
      )}
      onClose={onClose}
    />
  );
}

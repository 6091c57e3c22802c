import type { ReviewedTurn } from 'gridwise';
import { summarizePlayer, type WordRating } from 'gridwise/words';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { attempt, sentence, useTask } from '../app/tasks.js';
import { Board } from '../ui/Board.js';
import { Chart } from '../ui/Chart.js';
import { Stepper, Switch } from '../ui/fields.js';
import { showBoard } from '../ui/focus.js';
import { Grade } from '../ui/Grade.js';
import { Heading, Problem, TaskState } from '../ui/messages.js';
import { useCoach } from './coach.js';
import { CoachState, ListPicker } from './ListPicker.js';
import { describeTile, tilesOf, useWordSquares, WordTile } from './looks.js';
import { readReviewed, type Reviewed, type WordSource } from './reviewed.js';
import { announce, pointsOf, Scores } from './sheet.js';

type Graded = ReviewedTurn<WordRating>;

function ScoreChart({
  reviewed: { names, turns, position },
  at,
}: {
  reviewed: Reviewed;
  at: number;
}): VNode {
  const history = [...turns.map((turn) => turn.position.scores), position.scores];
  const top = 100 * Math.max(1, Math.ceil(Math.max(...history.flat()) / 100));
  const bottom = Math.min(0, ...history.flat());
  const ticks = [bottom, top / 2, top].map((value) => [value, String(value)] as const);
  const series = names.map((name, seat) => ({
    name,
    values: history.map((scores) => scores[seat]),
  }));
  const label = `The scores turn by turn, ending at ${names.map((name, seat) => `${name} ${position.scores[seat]}`).join(', ')}.`;
  return <Chart label={label} series={series} ticks={ticks} at={at} />;
}

function Summaries({
  names,
  graded,
}: {
  names: readonly string[];
  graded: readonly Graded[];
}): VNode {
  const all = graded.map((turn, index) => ({ ...turn, number: index + 1 }));
  return (
    <dl class="facts">
      {names.map((name, seat) => {
        const { meanLoss, fullRacksFound, fullRacksMissed, costliest } = summarizePlayer(
          all.filter((turn) => turn.seat === seat),
        );
        const costs = costliest
          .map(({ number, loss }) => `${number} (${loss.toFixed(1)})`)
          .join(', ');
        return (
          <div key={seat}>
            <dt>{name}</dt>
            <dd>
              {meanLoss === null
                ? 'No turn could be graded.'
                : `Mean loss ${meanLoss.toFixed(1)}. Full racks: ${fullRacksFound} found, ${fullRacksMissed} missed.${costs && ` Costliest turns: ${costs}.`}`}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

const MOST_WARNINGS = 50;

function Warnings({ warnings }: Pick<Reviewed, 'warnings'>): VNode {
  return (
    <details class="card" open={warnings.length <= 3}>
      <summary class="warning">
        The record has {warnings.length === 1 ? 'a slip' : `${warnings.length} slips`}
      </summary>
      {warnings.slice(0, MOST_WARNINGS).map(({ line, message }, index) => (
        <p key={index} class="aside">
          {sentence(`line ${line}: ${message}`)}
        </p>
      ))}
      {warnings.length > MOST_WARNINGS && (
        <p class="aside">And {warnings.length - MOST_WARNINGS} more.</p>
      )}
    </details>
  );
}

function Steps({ reviewed }: { reviewed: Reviewed }): VNode {
  const { game, names, turns, position, warnings } = reviewed;
  const { ruleset } = game;
  const [at, setAt] = useState(Math.min(1, turns.length));
  const [showsBetter, setShowsBetter] = useState(false);
  const coach = useCoach(ruleset);
  const grading = useTask(
    (signal) => {
      const ask = coach.value?.ask;
      return ask && Promise.all(turns.map((each) => ask((api) => api.grade(each), signal)));
    },
    [coach.value],
  );
  const turn = at > 0 ? turns[at - 1] : undefined;
  const graded = at > 0 ? grading.value?.[at - 1] : undefined;
  const better = graded?.reason ? graded.ratings?.best : undefined;
  const { board, racks } = (turn ?? turns.at(0))?.position ?? position;
  const fresh = tilesOf(showsBetter && better ? better.move : turn?.move);
  const describe = useWordSquares(ruleset, board, { fresh });
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would move the page too.
    const row = list.current?.children.item(Math.max(0, at - 1));
    if (list.current && row instanceof HTMLElement)
      list.current.scrollTop =
        row.offsetTop - list.current.offsetTop - list.current.clientHeight / 2;
  }, [at]);
  const rack = turn ? racks[turn.seat] : [];

  return (
    <div class="table wide">
      <Heading>Game review</Heading>
      <div class="stage">
        <Board cells={board} class="words" label="Board" describe={describe} />
        <div
          class="rack"
          role="img"
          aria-label={`Rack: ${rack.map((tile) => describeTile(ruleset, tile)).join('; ') || 'not known'}`}
        >
          {rack.map((tile, slot) => (
            <span key={slot} class="holder">
              <WordTile ruleset={ruleset} tile={tile} />
            </span>
          ))}
        </div>
        <Stepper at={at} count={turns.length} onStep={setAt} />
      </div>
      <div class="panel">
        {warnings.length > 0 && <Warnings warnings={warnings} />}
        <section class="card" aria-label="This turn">
          <Scores
            names={names}
            scores={(turns.at(at)?.position ?? position).scores}
            turn={turn?.seat}
          />
          <div role="status" class="status verdict">
            <p>
              {turn ? announce(game, turn, names[turn.seat]) : 'The start of the game.'}{' '}
              {turn?.withdrawn && 'It was withdrawn.'} <Grade grade={graded?.grade} />
            </p>
            {graded?.reason && (
              <p class="aside">
                {better
                  ? `Better was ${better.text}: ${graded.reason}.`
                  : `No grade: ${graded.reason}.`}
              </p>
            )}
            {turn?.notes?.map((note, index) => (
              <blockquote key={index}>{note}</blockquote>
            ))}
          </div>
          <Switch label="Show the better play" isOn={showsBetter} onChange={setShowsBetter} />
          <CoachState coach={coach} />
          {coach.error && <ListPicker ruleset={ruleset} coach={coach} />}
          <TaskState task={grading} label="Grading" />
          <ScoreChart reviewed={reviewed} at={at} />
        </section>
        <section class="card" aria-label="Turns">
          <ol class="rows scroller" ref={list}>
            {turns.map((each, index) => (
              <li key={index}>
                <button
                  aria-current={index + 1 === at ? 'step' : undefined}
                  onClick={(event) => {
                    setAt(index + 1);
                    showBoard(event);
                  }}
                >
                  <span class="number">{index + 1}</span>
                  <strong>{each.text}</strong>
                  <span class="aside">
                    {each.withdrawn ? 'withdrawn' : `+${pointsOf(game, each)}`}
                  </span>
                  <Grade grade={grading.value?.[index].grade} />
                </button>
              </li>
            ))}
          </ol>
        </section>
        <section class="card" aria-label="Summary">
          {grading.value && <Summaries names={names} graded={grading.value} />}
          {!coach.error && <ListPicker ruleset={ruleset} coach={coach} />}
          <button onClick={() => history.back()}>Close the review</button>
        </section>
      </div>
    </div>
  );
}

export function WordReview({ source }: { source: WordSource }): VNode {
  const [{ value, error }] = useState(() => attempt(() => readReviewed(source)));
  return value ? (
    <Steps reviewed={value} />
  ) : (
    <Problem title="This game cannot be opened" message={error} />
  );
}

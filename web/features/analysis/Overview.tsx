import { describeLoss, inSentence, isCostly, type LineTurn } from 'gridwise/internal';
import { summarizePlayer, type RecordReview, type ReviewedWordTurn } from 'gridwise/words';
import type { VNode } from 'preact';
import { Chart } from '../../ui/Chart.js';
import { Action } from '../../ui/fields.js';
import { TaskState } from '../../ui/messages.js';
import type { Grades } from './grades.js';

interface Props {
  names: readonly string[];
  /** Of the line that is shown, which the chart follows. */
  turns: readonly LineTurn[];
  /** Of the game, which the summary keeps to. */
  played: readonly LineTurn[];
  /** At the end of the line. */
  scores: readonly number[];
  grades: Grades;
  at: number;
  onStep: (to: number) => void;
  /** Absent where no game was played. */
  storyLink: string | undefined;
}

function ScoreChart({ names, turns, scores, at, onStep }: Props): VNode {
  const history = [...turns.map(({ line }) => line.position.scores), scores];
  const top = 100 * Math.max(1, Math.ceil(Math.max(...history.flat()) / 100));
  const bottom = Math.min(0, ...history.flat());
  const ticks = [bottom, top / 2, top].map((value) => [value, String(value)] as const);
  const series = names.map((name, seat) => ({ name, values: history.map((each) => each[seat]) }));
  const label = `The scores turn by turn, ending at ${names.map((name, seat) => `${name} ${scores[seat]}`).join(', ')}.`;
  return <Chart label={label} series={series} ticks={ticks} at={at} onPick={onStep} />;
}

function WinChart({ names, grades, turns: line, at, onStep }: Props): VNode {
  const turns = line.map(grades.of);
  const forFirst = (turn: ReviewedWordTurn | undefined, win: number | undefined): number | null =>
    win === undefined ? null : turn?.seat === 0 ? win : 1 - win;
  const [first] = turns;
  const values = [
    forFirst(first, first?.win === undefined ? undefined : first.win + (first.winLoss ?? 0)),
    ...turns.map((turn) => forFirst(turn, turn?.win)),
  ];
  const marks = turns.flatMap((turn) =>
    turn?.win !== undefined && isCostly(turn.grade) ? turn.number : [],
  );
  const title = `The chance to win for ${inSentence(names[0])}`;
  return (
    <>
      <Chart
        label={`${title}, turn by turn. Turns with mistakes: ${marks.join(', ') || 'none'}.`}
        series={[{ values }]}
        ticks={[0, 0.5, 1].map((share) => [share, `${100 * share}%`] as const)}
        marks={marks}
        at={at}
        onPick={onStep}
      />
      <p class="aside">{title}, after each turn. Rings mark the mistakes.</p>
    </>
  );
}

function Summary({ name, turns }: { name: string; turns: readonly ReviewedWordTurn[] }): VNode {
  const { meanLoss, fullRacksFound, fullRacksMissed, costliest } = summarizePlayer(turns);
  const costs = costliest.map((turn) => `${describeLoss(turn)} on turn ${turn.number}`);
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {meanLoss === null
          ? 'No turn could be graded.'
          : `Mean loss ${meanLoss.toFixed(1)} points a turn. Full racks: ${fullRacksFound} found, ${fullRacksMissed} missed.`}
        {costs.length > 0 && ` Lost most: ${costs.join(', ')}.`}
      </dd>
    </div>
  );
}

function Caution({ isTheirList, lexiconMismatch, knows }: RecordReview): VNode | null {
  if (isTheirList) return null;
  return (
    <p class="aside warning">
      {lexiconMismatch
        ? `The players used ${lexiconMismatch}, which is not the word list in use here.`
        : 'The record does not name the players’ word list.'}{' '}
      {knows === 'agreed' &&
        'So their moves are graded against common words only, which every list has.'}
      {knows === 'all' && 'So a play that is called better may use a word that they did not have.'}
    </p>
  );
}

/** The line's chart, each player's summary of the game, and the ways to go deeper. */
export function Overview(props: Props): VNode | null {
  const { names, turns, played, grades, storyLink } = props;
  const { progress, analyse, quick } = grades;
  if (turns.length === 0) return null;
  const graded = played.flatMap((turn) => grades.of(turn) ?? []);
  const hasChances = turns.some(
    (turn) => grades.isDeep(turn) && grades.of(turn)?.win !== undefined,
  );
  const firstTried = turns.find(({ isTried }) => isTried);
  const Shown = hasChances ? WinChart : ScoreChart;
  return (
    <section class="card" aria-label="Summary">
      <div class="actions spread">
        <Action class="primary" onClick={progress ? grades.stop : analyse}>
          {progress ? 'Stop the analysis' : 'Analyse the game'}
        </Action>
        {storyLink && (
          <a class="button" href={storyLink}>
            Learn from the mistakes
          </a>
        )}
      </div>
      {progress && (
        <label class="field">
          Analysed {progress.judged} of {progress.turns} turns
          <progress value={progress.judged} max={progress.turns} />
        </label>
      )}
      <Shown {...props} at={Math.min(props.at, turns.length)} />
      {firstTried && (
        <p class="aside">
          From turn {firstTried.number} the chart follows the moves that you tried. The summary is
          of the game as it was played.
        </p>
      )}
      {graded.length > 0 && (
        <dl class="facts">
          {names.map((name, seat) => (
            <Summary key={seat} name={name} turns={graded.filter((turn) => turn.seat === seat)} />
          ))}
        </dl>
      )}
      {grades.basis && graded.length > 0 && <Caution {...grades.basis} />}
      <TaskState task={quick} label="Grading" />
    </section>
  );
}

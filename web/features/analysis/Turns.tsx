import type { LineTurn } from 'gridwise/internal';
import type { SheetLine } from 'gridwise/words';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { GradeBadge } from '../../boards/Grade.js';
import { MoveText } from '../../boards/MoveText.js';
import type { WordMatch } from '../../store/word-games.js';
import type { Grades } from './grades.js';
import { UnlistedWords } from './Verdict.js';

interface Props {
  match: WordMatch;
  names: readonly string[];
  turns: readonly LineTurn[];
  grades: Grades;
  at: number;
  onStep: (to: number) => void;
}

function figures({ score, total }: SheetLine): string {
  return `${score < 0 ? `−${-score}` : `+${score}`} = ${total}`;
}

/** The numbers of the events at which some line parts from another. */
function forksOf(match: WordMatch): number[] {
  return match.events.flatMap((_, index) =>
    match.undo(match.events.length - index).continuations.length > 1 ? index : [],
  );
}

/** The score sheet of the line, with each turn's grade. */
export function Turns({ match, names, turns, grades, at, onStep }: Props): VNode | null {
  const list = useRef<HTMLOListElement>(null);
  const forks = useMemo(() => forksOf(match), [match]);
  function showRow(): void {
    // Not scrollIntoView, which would move the page too.
    const row = list.current?.children.item(Math.min(at, turns.length) - 1);
    if (list.current && row instanceof HTMLElement)
      list.current.scrollTop =
        row.offsetTop - list.current.offsetTop - list.current.clientHeight / 2;
  }
  useEffect(showRow, [at]);
  if (turns.length === 0) return null;
  return (
    <section class="card" aria-labelledby="turns">
      <h2 id="turns">Score sheet</h2>
      <ol class="rows scroller" ref={list}>
        {turns.map((turn, index) => {
          const { number, line, sequels, isTried } = turn;
          const after = index > 0 ? turns[index - 1].line.event : -1;
          const remarks = [
            names[line.seat],
            figures(line),
            isTried && 'tried',
            forks.some((fork) => fork > after && fork <= line.event) && 'other lines',
            match.events[line.event].note && 'note',
          ];
          return (
            <li key={number}>
              <button
                aria-current={number === at ? 'step' : undefined}
                onClick={() => onStep(number)}
              >
                <span class="number">{number}</span>
                <strong>
                  <MoveText text={line.text} />
                </strong>
                <GradeBadge grade={grades.of(turn)?.grade} />
                <span class="reason">{remarks.filter(Boolean).join(' · ')}</span>
                {sequels.map((sequel, place) => (
                  <span key={place} class="reason">
                    {names[sequel.seat]} · {sequel.text} {figures(sequel)}
                  </span>
                ))}
                <UnlistedWords grades={grades} turn={turn} />
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

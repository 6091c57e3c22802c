import type { VNode } from 'preact';
import { Heading } from '../ui/messages.js';
import { classes, sentence } from '../ui/text.js';
import type { Solving } from './puzzle.js';

type AnySolving = Omit<Solving<unknown, unknown>, 'onMove'>;

export function PuzzleHead(props: {
  title: string;
  goal: string;
  difficulty: number;
  solving: AnySolving;
}): VNode {
  const { title, goal, difficulty, solving } = props;
  return (
    <>
      <div class="brief">
        <Heading>{title}</Heading>
        <span class="pips" role="img" aria-label={`Difficulty ${difficulty} of 5`}>
          {[1, 2, 3, 4, 5].map((pip) => (
            <i key={pip} class={pip <= difficulty ? 'on' : ''} />
          ))}
        </span>
      </div>
      {!solving.isOver && (
        <button class="quiet" onClick={solving.giveUp}>
          Show me
        </button>
      )}
      <p class="goal">{goal}</p>
    </>
  );
}

/** What came of the last try, or the hint. */
export function PuzzleCaption({
  solving: { said, isWrong, hint, fault, isSolved },
}: {
  solving: AnySolving;
}): VNode {
  return (
    <>
      {fault && <p class="fault">{sentence(fault)}</p>}
      {said && <p class={classes({ warning: isWrong, solved: isSolved })}>{said}</p>}
      {hint && <p>{hint.text}</p>}
    </>
  );
}

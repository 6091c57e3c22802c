import { smallGame, type SmallMove, type SmallPosition } from 'gridwise';
import { smallHints, YOU } from 'gridwise/internal';
import type { Puzzle } from 'gridwise/practice';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { entryOf } from '../boards/catalog.js';
import { Rules } from '../boards/Picture.js';
import { SmallBoard } from '../boards/SmallBoard.js';
import { practise } from '../services/searcher.js';
import { Arena } from '../ui/Arena.js';
import { Awaited } from '../ui/Awaited.js';
import { useTask } from '../ui/task.js';
import { capitalized } from '../ui/text.js';
import { HintButton } from './HintButton.js';
import { plainPuzzle, useSolving, type Marker, type PuzzleProps } from './puzzle.js';
import { PuzzleCaption, PuzzleHead } from './PuzzleParts.js';

function Board({ puzzle, ...props }: PuzzleProps & { puzzle: Puzzle }): VNode {
  const { source, title, children } = props;
  const [marker] = useState((): Marker<SmallPosition, SmallMove> => {
    const game = smallGame(puzzle.game);
    return {
      game,
      attempt: (move, position, signal) =>
        practise(signal, (api) => api.attempt(puzzle, move, position)),
      answer: (position, signal) =>
        practise<SmallMove>(signal, (api) => api.answer(puzzle, position)),
      hints: (position, move) => smallHints(game, position, move),
    };
  });
  const { game } = marker;
  const solving = useSolving(marker, puzzle, props);
  const { shown, isOver } = solving;
  const mistake = 'mistake' in source ? source.mistake : undefined;
  const seat = game.turn(game.notation.parsePosition(puzzle.position));
  const position = useMemo(
    () => (shown ? game.play(solving.position, shown) : solving.position),
    [shown, solving.position],
  );
  const move = shown ?? solving.last;
  const names = ['They', 'They'].with(seat, YOU);
  const goal = `${mistake ? `In the game you chose ${mistake.move}. ` : ''}${capitalized(puzzle.goal.replace(/^. to move, and /, ''))}`;
  const entry = entryOf(game.id);
  return (
    <Arena
      head={
        <PuzzleHead title={title} goal={goal} difficulty={puzzle.difficulty} solving={solving} />
      }
      more={entry && <Rules entry={entry} class="card" isOpen />}
    >
      <SmallBoard
        match={{ game, position, outcome: game.outcome(position), history: move ? [{ move }] : [] }}
        names={names}
        viewer={seat}
        onMove={solving.onMove}
        hint={solving.hint}
        marks={isOver ? mistake?.marks : undefined}
        caption={
          <>
            <PuzzleCaption solving={solving} />
            {isOver && mistake && <p class="reason">{mistake.reason}</p>}
          </>
        }
      >
        <div class="actions spread">
          {isOver ? children : <HintButton onClick={solving.askHint} />}
        </div>
      </SmallBoard>
    </Arena>
  );
}

export function SmallPuzzle(props: PuzzleProps): VNode {
  const { source } = props;
  const task = useTask(
    (signal) =>
      practise(signal, async (api) =>
        'order' in source
          ? api.puzzle(source.game, source.order)
          : ((await api.puzzleOfMistake(source.game, source.mistake)) ??
            plainPuzzle(source.game, source.mistake)),
      ),
    [],
  );
  return (
    <Awaited task={task} label="Setting the puzzle">
      {(puzzle) => <Board puzzle={puzzle} {...props} />}
    </Awaited>
  );
}

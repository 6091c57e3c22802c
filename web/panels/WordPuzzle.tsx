import { spokenMove, wordHints, YOU } from 'gridwise/internal';
import type { Puzzle } from 'gridwise/practice';
import {
  bagSize,
  bundledListFor,
  presetRuleset,
  words,
  type WordMove,
  type WordPosition,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tilesOf } from '../boards/looks.js';
import { Scores } from '../boards/Scores.js';
import { MoveLink } from '../boards/Words.js';
import { WordStage } from '../boards/WordStage.js';
import { checkerOf, type Coach } from '../services/coach.js';
import { games } from '../store/database.js';
import { addCards } from '../store/deck.js';
import { coachFor } from '../store/lists.js';
import { settings, vocabularyOf } from '../store/settings.js';
import { listNameIn, wordGameOf } from '../store/word-games.js';
import { Arena } from '../ui/Arena.js';
import { Awaited } from '../ui/Awaited.js';
import { useTask } from '../ui/task.js';
import { HintButton } from './HintButton.js';
import { Meanings } from './LookUp.js';
import { plainPuzzle, useSolving, type Marker, type PuzzleProps } from './puzzle.js';
import { PuzzleCaption, PuzzleHead } from './PuzzleParts.js';
import { Unseen } from './sheet.js';

interface Props extends PuzzleProps {
  puzzle: Puzzle;
  coach: Coach;
}

function Board({ puzzle, coach, ...props }: Props): VNode {
  const { source, title, children } = props;
  const { ruleset } = coach;
  const [game] = useState(() => words({ ruleset, lexicon: null }));
  const marker: Marker<WordPosition, WordMove> = {
    game,
    attempt: (move, position, signal) =>
      coach.ask((api) => api.attempt(puzzle, move, position), signal),
    answer: (position, signal) =>
      coach.ask<WordMove>((api) => api.answer(puzzle, position), signal),
    hints: ({ board }, move) => wordHints(ruleset, board, move),
  };
  const solving = useSolving(marker, puzzle, props);
  const { position, isOver, shown } = solving;
  const mistake = 'mistake' in source ? source.mistake : undefined;
  const word = isOver ? mistake?.word : undefined;
  const carded = useTask(
    () =>
      word
        ? coach
            .ask((api) => api.cards([word], { knows: puzzle.knows }))
            .then((cards) => addCards(cards) + cards.length)
        : undefined,
    [word],
  );
  const theirs = position.racks[1].join(' ');
  const goal = [
    mistake && puzzle.kind !== 'better' && `In the game you chose ${spokenMove(mistake.move)}.`,
    puzzle.goal,
  ]
    .filter(Boolean)
    .join(' ');
  const named = shown && (mistake?.best ?? game.notation.formatMove(shown, position));
  const caption = (
    <>
      <PuzzleCaption solving={solving} />
      {isOver && mistake && <p class="reason">{mistake.reason}</p>}
      {named && (
        <p class="aside">
          {mistake ? 'The coach’s move' : 'On the board'}: <MoveLink text={named} />.
          {Boolean(carded.value) && ` ${word ?? ''} is in your cards.`}
        </p>
      )}
      {!isOver && theirs && <p class="aside">They hold {theirs}.</p>}
    </>
  );
  return (
    <Meanings coach={coach}>
      <Arena
        head={
          <PuzzleHead title={title} goal={goal} difficulty={puzzle.difficulty} solving={solving} />
        }
        more={
          <>
            <Scores names={[YOU, 'They']} scores={position.scores} bag={bagSize(position)} />
            {!position.ending && <Unseen view={game.view(position, 0)} />}
          </>
        }
      >
        <WordStage
          // Tiles that are still laid would hide the answer.
          key={isOver}
          game={game}
          check={checkerOf(coach)}
          purpose="puzzle"
          view={position}
          seat={isOver ? -1 : 0}
          last={tilesOf(solving.last)}
          hint={solving.hint}
          marks={isOver ? mistake?.marks : undefined}
          shown={tilesOf(shown)}
          onMove={solving.onMove}
          caption={caption}
          tools={<HintButton onClick={solving.askHint} />}
        >
          {isOver && <div class="actions spread">{children}</div>}
        </WordStage>
      </Arena>
    </Meanings>
  );
}

/** An order is for everyday words of the bundled English list, unless it is `atOwnLevel`. A mistake keeps the terms of its game. */
export function WordPuzzle({
  atOwnLevel,
  ...props
}: PuzzleProps & { atOwnLevel?: boolean }): VNode {
  const { source } = props;
  const task = useTask(async (signal) => {
    const row = 'mistake' in source ? games.get(source.mistake.id) : undefined;
    const ruleset = row?.saved ? wordGameOf(row.saved).ruleset : presetRuleset();
    const named = row ? listNameIn(row) : atOwnLevel ? undefined : bundledListFor(ruleset).name;
    const knows =
      row?.review?.knows ?? ((row ?? atOwnLevel) ? vocabularyOf(settings.read()) : 'everyday');
    const coach = await coachFor({ ruleset, named }, signal);
    const puzzle = await coach.ask(
      async (api) =>
        'order' in source
          ? api.puzzle(source.order, knows)
          : ((await api.puzzleOfMistake(source.mistake, knows)) ?? {
              ...plainPuzzle('words', source.mistake),
              knows,
            }),
      signal,
    );
    return { coach, puzzle };
  }, []);
  return (
    <Awaited task={task} label="Setting the puzzle">
      {(made) => <Board {...made} {...props} />}
    </Awaited>
  );
}

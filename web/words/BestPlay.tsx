import { Match, type Grid } from 'gridwise';
import {
  blankOf,
  letterOf,
  tryMoves,
  words,
  type WordGame,
  type WordPosition,
  type WordRating,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useDesk } from '../app/desk.js';
import { linkTo, readNotes, rewriteAddress, visit } from '../app/route.js';
import { copyLink } from '../app/share.js';
import { attempt, sentence } from '../app/tasks.js';
import { Action, TextField } from '../ui/fields.js';
import { Fault, Heading, Opened } from '../ui/messages.js';
import { withCell } from '../ui/squares.js';
import { TypingBoard } from '../ui/TypingBoard.js';
import {
  boardOf,
  draftOfLink,
  emptyDraft,
  positionLink,
  positionOf,
  type BoardDraft,
} from './board-draft.js';
import { useCoach } from './coach.js';
import { LetterDialog } from './dialogs.js';
import { ListPicker, Unlisted } from './ListPicker.js';
import { isBlank, tilesOf, useWordSquares } from './looks.js';
import { LookUp } from './LookUp.js';
import { Paste, takePasted } from './Paste.js';
import { Plays } from './Plays.js';
import { RackField } from './RackField.js';
import type { WordSource } from './reviewed.js';
import { choiceOf, lastChosenRuleset, rulesetFrom } from './rulesets.js';
import { RulesPicker } from './RulesPicker.js';
import { rackText, tilesTyped } from './tiles.js';

const NO_SCORES = ['', ''];

/** Goes to the analysis board with this position, and these moves tried in it. */
function study(
  game: WordGame,
  view: WordPosition,
  wordList: string | undefined,
  moves: readonly string[],
  step: number,
): void {
  const first = Match.restore(game, {
    ...Match.start(game, { seed: 0 }).toJSON(),
    version: 2,
    setup: { ...game.setup, wordList },
    start: game.notation.formatPosition(view),
    recorded: true,
  });
  const source: WordSource = { saved: tryMoves(first, moves).toJSON() };
  visit(linkTo('review', { at: String(step + 1) }), source);
}

function Finder({ given }: { given: BoardDraft | undefined }): VNode {
  const {
    state: draft,
    change,
    undo,
  } = useDesk('best', given, () => emptyDraft(lastChosenRuleset()));
  const [preview, setPreview] = useState<{ draft: BoardDraft; rating?: WordRating }>();
  const [choosing, setChoosing] = useState<{ place: (tile: string) => void }>();
  const { rules, rack, scores = NO_SCORES, wordList } = draft;
  const ruleset = rulesetFrom(rules);
  const board = useMemo(() => boardOf(draft), [rules, draft.board]);
  const { value: game, error: misfit } = useMemo(
    () => attempt(() => words({ ruleset, lexicon: null })),
    [ruleset],
  );
  const { value: view, error = misfit } = useMemo(
    () => attempt(() => game && positionOf(draft)),
    [draft],
  );
  const coach = useCoach(ruleset, wordList);
  const chosen = preview?.draft === draft ? preview.rating : undefined;
  const link = game && view && positionLink(game, view);
  useLayoutEffect(() => rewriteAddress(link ?? linkTo('best'), draft), [draft]);
  const setBoard = (cells: Grid<string>): void =>
    change({ ...draft, board: cells, notes: undefined });
  const apply = ({ leave, move, score }: WordRating): void =>
    change({
      rules,
      wordList,
      rack: rackText(ruleset, leave),
      scores:
        view && !view.scoresUnknown
          ? [view.scores[0] + score, view.scores[1]].map(String)
          : undefined,
      board: tilesOf(move).reduce((grid, placed) => withCell(grid, placed, placed.tile), board),
    });
  const describe = useWordSquares(ruleset, board, { fresh: tilesOf(chosen?.move) });
  const onTry = (moves: readonly string[], step = 0): void =>
    game && view && study(game, view, wordList ?? coach.value?.list.name, moves, step);

  return (
    <div class="table wide">
      <Heading>Find the best play</Heading>
      <div class="stage">
        <TypingBoard
          key={`${board.length}x${board[0].length}`}
          cells={board}
          describe={describe}
          tilesIn={(text) => tilesTyped(ruleset, text)}
          onChange={setBoard}
          onBoardText={(text) => takePasted(text, { draft, onDraft: change })}
          tools={(cursor, place) => {
            const tile = board[cursor.row][cursor.column];
            const isOne = tile !== '' && isBlank(ruleset, tile);
            const flip = (): void =>
              setBoard(withCell(board, cursor, (isOne ? letterOf : blankOf)(ruleset, tile)));
            return (
              <>
                <Action onClick={tile !== '' && flip}>{isOne ? 'Not a blank' : 'Blank'}</Action>
                {ruleset.tiles.some(({ letter }) => !/^[A-Z]$/.test(letter)) && (
                  <button onClick={() => setChoosing({ place })}>Other tile</button>
                )}
              </>
            );
          }}
        />
      </div>
      <div class="panel">
        <section class="card" aria-label="Rack">
          <RackField
            label="Your rack"
            ruleset={ruleset}
            value={rack}
            onInput={(text) => change({ ...draft, rack: text }, true)}
          />
          <div class="fields">
            {['Your score', 'Their score'].map((label, seat) => (
              <TextField
                key={label}
                label={label}
                value={scores[seat]}
                onInput={(text) => change({ ...draft, scores: scores.with(seat, text) }, true)}
              />
            ))}
          </div>
          <Fault>{error && sentence(error)}</Fault>
          <Unlisted coach={coach} view={view} />
          <div class="actions spread">
            <Action class="primary" onClick={view && (() => onTry([]))}>
              Try moves
            </Action>
            <Action label="Apply the play" onClick={chosen && (() => apply(chosen))}>
              Apply
            </Action>
            <Action onClick={undo}>Undo</Action>
            <button onClick={() => change(emptyDraft(ruleset))}>Clear</button>
          </div>
        </section>
        <Plays
          coach={coach}
          view={view}
          chosen={chosen}
          onChoose={(rating) => setPreview({ draft, rating })}
          onTry={onTry}
        />
        <LookUp coach={coach.value} />
        <Paste draft={draft} onDraft={change} />
        <section class="card" aria-label="Rules and words">
          <RulesPicker
            ruleset={ruleset}
            onChoose={(next) => change({ ...draft, rules: choiceOf(next), wordList: undefined })}
          />
          <ListPicker ruleset={ruleset} coach={coach} named={wordList} />
        </section>
        <div class="actions">
          <Action class="quiet" onClick={link !== undefined && (() => void copyLink(link))}>
            Copy link
          </Action>
        </div>
      </div>
      {choosing && (
        <LetterDialog
          title="Choose a tile"
          ruleset={ruleset}
          onClose={() => setChoosing(undefined)}
          onChoose={(letter) => {
            choosing.place(letter);
            setChoosing(undefined);
          }}
        />
      )}
    </div>
  );
}

/** The draft as it was left with this entry of the history, or else the link's. */
function givenDraft(params: URLSearchParams): BoardDraft | undefined {
  return (readNotes() as BoardDraft | undefined) ?? draftOfLink(params);
}

export function BestPlay({ params }: { params: URLSearchParams }): VNode {
  return (
    <Opened params={params} open={() => givenDraft(params)}>
      {(given) => <Finder given={given} />}
    </Opened>
  );
}

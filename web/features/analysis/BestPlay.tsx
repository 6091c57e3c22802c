import { Match, type Grid, type SavedGame } from 'gridwise';
import {
  blankOf,
  letterOf,
  tryMoves,
  words,
  type Ruleset,
  type WordGame,
  type WordPosition,
  type WordRating,
} from 'gridwise/words';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { LetterDialog } from '../../boards/dialogs.js';
import { isBlank, tilesOf, useWordSquares } from '../../boards/looks.js';
import { RackField } from '../../boards/RackField.js';
import { withCell } from '../../boards/squares.js';
import { tilesTyped } from '../../boards/tiles.js';
import { TypingBoard } from '../../boards/TypingBoard.js';
import { ListPicker, Unlisted } from '../../panels/ListPicker.js';
import { LookUp, Meanings } from '../../panels/LookUp.js';
import { RulesPicker } from '../../panels/RulesPicker.js';
import { games } from '../../store/database.js';
import { deskEntry, useDesk } from '../../store/desk.js';
import { struckWords } from '../../store/entries.js';
import { putGame } from '../../store/games.js';
import { IN_OWN_LINE } from '../../store/links.js';
import { useCoach } from '../../store/lists.js';
import { asPlayed } from '../../store/matches.js';
import { choiceOf, lastChosenRuleset, rememberRuleset, rulesetFrom } from '../../store/rulesets.js';
import { positionLink } from '../../store/word-games.js';
import { Arena } from '../../ui/Arena.js';
import { Confirmed } from '../../ui/Dialog.js';
import { Action, TextField } from '../../ui/fields.js';
import { copyLink } from '../../ui/files.js';
import { Fault, Heading, Opened } from '../../ui/messages.js';
import { linkTo, replaceVisit, rewriteAddress, visit } from '../../ui/route.js';
import { attempt, hashOf, sentence } from '../../ui/text.js';
import { useListing } from './analysis.js';
import { Answers, StruckWords } from './Answers.js';
import {
  boardOf,
  draftOfLink,
  emptyDraft,
  positionOf,
  withNextPremium,
  withPlay,
  type BoardDraft,
} from './board-draft.js';
import { BoardLinks, deskNameOf, NewBoard } from './NamedBoards.js';
import { Paste, takePasted, usePastedBoards } from './Paste.js';
import { Plays } from './Plays.js';

const NO_SCORES = ['', ''];

/** Goes to the analysis board with these moves tried. A position has one row, however often it goes there. */
function study(
  game: WordGame,
  view: WordPosition,
  wordList: string | undefined,
  moves: readonly string[],
  step: number,
): void {
  const blank: SavedGame = {
    ...Match.start(game, { seed: 0 }).toJSON(),
    version: 2,
    setup: { ...game.setup, wordList },
    start: game.notation.formatPosition(view),
    recorded: true,
  };
  const id = `scratch-${hashOf(JSON.stringify(blank))}`;
  const tried = tryMoves(Match.restore(game, games.get(id)?.saved ?? blank), moves);
  putGame(id, () => ({
    origin: 'scratch',
    saved: asPlayed(tried, []).toJSON(),
    line: tried.events.map(({ text }) => text),
  }));
  visit(linkTo('review', { id, at: String(step + 1) }), IN_OWN_LINE);
}

/** Marks the tile at the cursor as a blank, and places those that the keyboard may lack. */
function TileTools(props: {
  ruleset: Ruleset;
  tile: string;
  onChange: (tile: string) => void;
  place: (tile: string) => void;
}): VNode {
  const { ruleset, tile, onChange, place } = props;
  const [isChoosing, setIsChoosing] = useState(false);
  const isOne = tile !== '' && isBlank(ruleset, tile);
  return (
    <>
      <Action
        onClick={tile !== '' && (() => onChange((isOne ? letterOf : blankOf)(ruleset, tile)))}
      >
        {isOne ? 'Not a blank' : 'Blank'}
      </Action>
      {ruleset.tiles.some(({ letter }) => !/^[A-Z]$/.test(letter)) && (
        <button onClick={() => setIsChoosing(true)}>Other tile</button>
      )}
      {isChoosing && (
        <LetterDialog
          title="Choose a tile"
          ruleset={ruleset}
          onClose={() => setIsChoosing(false)}
          onChoose={(letter) => {
            place(letter);
            setIsChoosing(false);
          }}
        />
      )}
    </>
  );
}

function Finder({ name, given }: { name: string; given: BoardDraft | undefined }): VNode {
  const {
    state: draft,
    change,
    undo,
  } = useDesk(deskNameOf(name), given, () => emptyDraft(lastChosenRuleset()));
  const [preview, setPreview] = useState<{ draft: BoardDraft; rating?: WordRating }>();
  const [editsPremiums, setEditsPremiums] = useState(false);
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
  const struck = struckWords.use()[ruleset.name];
  // Other premiums need other workers, so those wait for the last of them.
  const coach = useCoach(editsPremiums ? undefined : ruleset, wordList);
  const listing = useListing(coach.value, view, { without: struck });
  const chosen = preview?.draft === draft ? preview.rating : undefined;
  const onChoose = (rating: WordRating | undefined): void => setPreview({ draft, rating });
  const setBoard = (cells: Grid<string>, amends?: boolean): void =>
    change({ ...draft, board: cells, notes: undefined }, amends);
  const onTry = (moves: readonly string[], step = 0): void =>
    game && view && study(game, view, wordList ?? coach.value?.list.name, moves, step);
  const describe = useWordSquares(ruleset, board, { fresh: tilesOf(chosen?.move) });
  useLayoutEffect(() => rewriteAddress(linkTo('best', { board: name })), []);
  usePastedBoards({ draft, onDraft: change });

  function chooseRules(next: Ruleset): void {
    rememberRuleset(next);
    change({ ...draft, rules: choiceOf(next), wordList: undefined });
  }

  function deleteBoard(): void {
    deskEntry(deskNameOf(name)).remove();
    replaceVisit(linkTo('best'));
  }

  const head = (
    <div class="brief">
      <Heading isUnseen>Find the best play</Heading>
      <RackField
        label={name ? `Your rack, against ${name}` : 'Your rack'}
        ruleset={ruleset}
        value={rack}
        onInput={(text) => change({ ...draft, rack: text }, true)}
      />
    </div>
  );
  const more = (
    <>
      <section class="card" aria-label="Board">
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
        <div class="actions spread">
          <Action onClick={view && (() => onTry([]))}>Try moves</Action>
          <Action onClick={undo}>Undo</Action>
          <button onClick={() => change(emptyDraft(ruleset))}>Clear</button>
          <button onClick={() => setEditsPremiums(true)}>Edit premiums</button>
        </div>
        <BoardLinks current={name} />
      </section>
      <Plays
        coach={coach}
        view={view}
        listing={listing}
        chosen={chosen}
        onChoose={onChoose}
        onTry={onTry}
      />
      <LookUp coach={coach.value} />
      <Paste draft={draft} onDraft={change} />
      {struck?.length ? <StruckWords ruleset={ruleset} words={struck} /> : null}
      <section class="card" aria-label="Rules and words">
        <RulesPicker ruleset={ruleset} onChoose={chooseRules} />
        <ListPicker ruleset={ruleset} coach={coach} named={wordList} />
      </section>
      <div class="actions">
        <Action
          class="quiet"
          onClick={
            game && view && (() => void copyLink(positionLink(game, view, coach.value?.list)))
          }
        >
          Copy link
        </Action>
        {name && (
          <Confirmed
            class="quiet"
            question={`Delete the board of ${name}?`}
            answer="Yes, delete it"
            onConfirm={deleteBoard}
          >
            Delete this board
          </Confirmed>
        )}
      </div>
    </>
  );

  function controls(): ComponentChildren {
    if (editsPremiums)
      return (
        <p class="task">
          Tap a square to change it: 2L, 3L, 2W, 3W, plain.
          <button class="primary" onClick={() => setEditsPremiums(false)}>
            Done
          </button>
        </p>
      );
    if (!game || !view || coach.error) return <Fault>{sentence(error ?? coach.error ?? '')}</Fault>;
    return (
      <Answers
        {...{ game, view, listing, chosen, onChoose }}
        onApply={(rating) => change(withPlay(draft, view, rating))}
      />
    );
  }

  return (
    <Meanings coach={coach.value}>
      <Arena
        class="crossword finder"
        head={head}
        more={more}
        moment={[chosen?.text, editsPremiums, board].join()}
      >
        <TypingBoard
          key={`${board.length}x${board[0].length}`}
          cells={board}
          describe={describe}
          tilesIn={(text) => tilesTyped(ruleset, text)}
          onChange={setBoard}
          onBoardText={(text) => takePasted(text, { draft, onDraft: change })}
          onTap={editsPremiums ? (square) => change(withNextPremium(draft, square)) : undefined}
          tools={(cursor, place) => (
            <TileTools
              ruleset={ruleset}
              tile={board[cursor.row][cursor.column]}
              onChange={(tile) => setBoard(withCell(board, cursor, tile))}
              place={place}
            />
          )}
        >
          <Unlisted coach={coach} view={view} />
          {controls()}
        </TypingBoard>
      </Arena>
    </Meanings>
  );
}

export function BestPlay({ params }: { params: URLSearchParams }): VNode {
  const name = params.get('board') ?? '';
  return (
    <Opened params={params} open={() => draftOfLink(params)}>
      {(given) =>
        params.has('new') || (!given && deskEntry(deskNameOf(name)).read().length === 0) ? (
          <NewBoard />
        ) : (
          <Finder name={name} given={given} />
        )
      }
    </Opened>
  );
}

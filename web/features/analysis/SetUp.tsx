import { Match, SIDES, smallGame, type Side, type SmallPosition } from 'gridwise';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Board } from '../../boards/Board.js';
import { entryOf, SMALL_GAMES } from '../../boards/catalog.js';
import { ownerOf, Piece } from '../../boards/pieces.js';
import { withCell } from '../../boards/squares.js';
import { useDesk } from '../../store/desk.js';
import { isSameJson } from '../../store/games.js';
import { analysisLink, matchOfLink } from '../../store/small-games.js';
import { Action, Select, TextField } from '../../ui/fields.js';
import { Fault, Heading, Opened } from '../../ui/messages.js';
import { linkTo, rewriteAddress, visit } from '../../ui/route.js';
import { attempt, range, sentence } from '../../ui/text.js';

const GAMES = SMALL_GAMES.map(({ id, title }) => [id, title] as const);

/** The notation of a position knows the players as x and o. */
const PLAYERS = SIDES.map((side, seat) => [side, `Player ${seat + 1} (${side})`] as const);

interface Draft {
  readonly id: string;
  readonly position: SmallPosition;
  /** What is in the text box, if that was typed. It need not be a position yet. */
  readonly typed?: string;
}

function draftOf(params: URLSearchParams): Draft {
  const { game, position } = matchOfLink(params);
  return { id: game.id, position };
}

/** Sets up a position, by placing pieces or by its notation. The game's parser judges it. */
function Editor({ given }: { given: Draft | undefined }): VNode {
  const desk = useDesk('set-up', given, () => draftOf(new URLSearchParams()));
  const { id, position: draft, typed } = desk.state;
  useLayoutEffect(() => rewriteAddress(linkTo('set-up')), []);
  const family = entryOf(id)?.family ?? 'pawns';
  const pieces = (family === 'letters' ? 'ABCDabcd' : 'xo').split('');
  const [chosen, setChosen] = useState('');
  const brush = pieces.includes(chosen) ? chosen : pieces[0];
  const { notation } = smallGame(id);
  const text = typed ?? notation.formatPosition(draft);
  const { error } = attempt(() => notation.parsePosition(text));
  const { board } = draft;
  const describe = (cell: string): string =>
    `${family === 'letters' ? cell.toUpperCase() : 'pawn'} of Player ${SIDES.indexOf(ownerOf(cell)) + 1}`;

  const change = (position: SmallPosition): void => desk.change({ id, position });
  /** Pieces that were placed stay, as far as they fit. An opening position becomes the new size's. */
  function resize(rows: number, columns: number): void {
    const opening = smallGame(id, { rows, columns }).start();
    const isOpening = isSameJson(
      board,
      smallGame(id, { rows: board.length, columns: board[0].length }).start().board,
    );
    const kept = opening.board.map((line, row) =>
      line.map((_, column) => board.at(row)?.at(column) ?? ''),
    );
    change({ ...draft, board: isOpening ? opening.board : kept });
  }

  return (
    <div class="table">
      <Heading>Set up a position</Heading>
      <div class="stage small">
        <Board
          cells={board}
          class={family}
          label="Board. Enter places the chosen piece, or takes it off."
          describe={({ row, column }) => {
            const cell = board[row][column];
            return {
              label: cell ? describe(cell) : 'empty',
              content: cell && <Piece cell={cell} />,
            };
          }}
          onActivate={(square) =>
            change({
              ...draft,
              board: withCell(
                board,
                square,
                board[square.row][square.column] === brush ? '' : brush,
              ),
            })
          }
        />
        <div class="tray palette" role="group" aria-label="Piece to place">
          {pieces.map((piece) => (
            <button
              key={piece}
              class="holder"
              aria-label={describe(piece)}
              aria-pressed={piece === brush}
              onClick={() => setChosen(piece)}
            >
              <Piece cell={piece} />
            </button>
          ))}
        </div>
      </div>
      <div class="panel">
        <div class="card">
          <div class="fields">
            <Select
              label="Game"
              value={id}
              options={GAMES}
              onChange={(next) => {
                const fits = entryOf(next)?.family === family;
                desk.change({ id: next, position: fits ? draft : smallGame(next).start() });
              }}
            />
            <Select
              label="Side to move"
              value={draft.side}
              options={PLAYERS}
              onChange={(side) => change({ ...draft, side: side as Side })}
            />
            {family === 'pawns' && (
              <Select
                label="Rows"
                value={String(board.length)}
                options={range(3, 8)}
                onChange={(rows) => resize(Number(rows), board[0].length)}
              />
            )}
            {family === 'pawns' && (
              <Select
                label="Columns"
                value={String(board[0].length)}
                options={range(1, 8)}
                onChange={(columns) => resize(board.length, Number(columns))}
              />
            )}
          </div>
          <TextField
            label="Position"
            value={text}
            onInput={(value) => {
              const { value: position = draft } = attempt(() => notation.parsePosition(value));
              desk.change({ id, position, typed: value }, typed !== undefined);
            }}
          />
          <Fault>{error && sentence(error)}</Fault>
          <div class="actions">
            <Action
              class="primary"
              onClick={
                !error && (() => visit(analysisLink(Match.start(smallGame(id), { from: text }))))
              }
            >
              Analyse it
            </Action>
            <button
              onClick={() => change({ ...draft, board: board.map((row) => row.map(() => '')) })}
            >
              Clear
            </button>
            <Action onClick={desk.undo}>Undo</Action>
            <a class="button" href={linkTo('analyse')}>
              Cancel
            </a>
          </div>
        </div>
      </div>
    </div>
  );
}

export function SetUp({ params }: { params: URLSearchParams }): VNode {
  return (
    <Opened params={params} open={() => (params.has('game') ? draftOf(params) : undefined)}>
      {(given) => <Editor given={given} />}
    </Opened>
  );
}

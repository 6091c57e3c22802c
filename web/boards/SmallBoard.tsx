import {
  piecesLeft,
  SIDES,
  squareName,
  type Letter,
  type LetterPosition,
  type Match,
  type SmallMove,
  type SmallPosition,
  type SolvedMove,
  type Square,
  type Verdict,
  type Violation,
} from 'gridwise';
import { familyOf, tellRefusal, YOU } from 'gridwise/internal';
import type { Hint } from 'gridwise/practice';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { beginDrag } from '../ui/drag.js';
import { Fault } from '../ui/messages.js';
import { Preview } from '../ui/Preview.js';
import { classes, sentence } from '../ui/text.js';
import { Board, type SquareLook } from './Board.js';
import { ownerOf, Piece } from './pieces.js';
import { isSame, squareNamed } from './squares.js';

export type SmallMatch = Match<SmallPosition, SmallMove>;

export function verdictText({ value, plies }: Verdict): string {
  return plies === null ? value : `${value} in ${plies}`;
}

interface Props {
  match: Pick<SmallMatch, 'game' | 'position' | 'outcome'> & {
    readonly history: readonly { readonly move: SmallMove }[];
  };
  names: readonly string[];
  /** The seat whose side is at the foot of the board. */
  viewer?: number;
  /** Absent while no person is to move. */
  onMove?: (move: SmallMove) => unknown;
  hint?: Pick<Hint, 'squares' | 'tiles'>;
  /** Squares that a reason speaks of. */
  marks?: readonly string[];
  ratings?: readonly SolvedMove<SmallMove>[];
  timeOf?: (seat: number) => ComponentChildren;
  /** Said under the board, unless a move has just been refused. */
  caption?: ComponentChildren;
  /** Goes under that. */
  children?: ComponentChildren;
}

const LETTERS: readonly Letter[] = ['A', 'B', 'C', 'D'];

function squaresOfMove(move: SmallMove | undefined): { from?: Square; to?: Square } {
  if (move === undefined || move === 'pass') return {};
  return 'to' in move ? move : { to: move };
}

/** A small game's board and letter trays. It asks the game what is legal, and why not. */
export function SmallBoard(props: Props): VNode {
  const { match, names, viewer, onMove, hint, marks = [], ratings, timeOf } = props;
  const { game, position, history } = match;
  const { board, side } = position;
  const family = familyOf(game.id) ?? 'letters';
  const [letter, setLetter] = useState<Letter>('A');
  useLayoutEffect(() => {
    const hinted = LETTERS.find((each) => hint?.tiles?.includes(each));
    if (hinted) setLetter(hinted);
  }, [hint]);
  // The first side's pawns start at the top, so for its player the board is turned.
  const [isFlipped, setIsFlipped] = useState(false);
  const isTurned = family === 'pawns' && (viewer === 0) !== isFlipped;
  const nearSeat = family === 'pawns' ? Number(!isTurned) : (viewer ?? 1);
  // What was picked up or refused belongs to one position, and lapses with it.
  const [latest, setLatest] = useState<{ position: object; from?: Square; fault?: Violation }>();
  const { from, fault } = latest?.position === position ? latest : {};
  const last = squaresOfMove(history.findLast(({ move }) => move !== 'pass')?.move);
  const ratingByText = new Map(
    ratings?.map((rated) => [game.notation.formatMove(rated.move, position), rated]),
  );
  const winning = match.outcome?.squares ?? [];

  const moveTo = (to: Square, origin = from, chosen = letter): SmallMove | undefined =>
    family === 'letters' ? { ...to, letter: chosen } : origin && { from: origin, to };
  const isOwnPawn = ({ row, column }: Square): boolean => board[row][column] === side;

  function tryMove(move: SmallMove | undefined): void {
    if (!move || !onMove) return;
    const refusal = game.check(position, move);
    setLatest(refusal && { position, from, fault: refusal });
    if (!refusal) onMove(move);
  }

  function activate(square: Square): void {
    if (onMove && isOwnPawn(square))
      setLatest({ position, from: isSame(from, square) ? undefined : square });
    // With no pawn in hand, a move from the square to itself draws the game's own explanation.
    else tryMove(moveTo(square, from ?? square));
  }

  const dropped = (origin?: Square, chosen?: Letter) => (target: { square?: string }) => {
    const to = squareNamed(board, target.square);
    if (to && !isSame(origin, to)) tryMove(moveTo(to, origin, chosen));
  };

  function describe(square: Square): SquareLook {
    const name = squareName(square);
    const cell = board[square.row][square.column];
    const move = moveTo(square);
    const isTarget = onMove && move && !game.check(position, move);
    const text = isTarget && game.notation.formatMove(move, position);
    const rating = text ? ratingByText.get(text) : undefined;
    const isLast = isSame(last.to, square);
    const states = {
      selected: isSame(from, square),
      'legal move': isTarget,
      'last move': isLast,
      'winning square': winning.includes(name),
      'at fault': fault?.squares.includes(name),
      hint: hint?.squares.includes(name),
      marked: marks.includes(name),
    };
    const owner = names[SIDES.indexOf(ownerOf(cell))];
    const piece =
      cell &&
      `${family === 'letters' ? cell.toUpperCase() : 'pawn'} of ${owner === YOU ? 'yours' : owner}`;
    const slide =
      isLast && last.from
        ? { row: last.from.row - square.row, column: last.from.column - square.column }
        : undefined;
    return {
      label: [
        piece || 'empty',
        ...Object.entries(states).flatMap(([state, holds]) => (holds ? state : [])),
        ...(rating ? [`${text || ''}: ${verdictText(rating)}`] : []),
      ].join(', '),
      class: classes({
        taken: cell,
        selected: states.selected,
        target: isTarget && !rating,
        last: isLast || isSame(last.from, square),
        'marked winning': states['winning square'],
        marked: states.marked,
        faulty: states['at fault'],
        hinted: states.hint,
        movable: onMove && isOwnPawn(square),
      }),
      content: (
        <>
          {cell && <Piece key={cell} cell={cell} from={slide} />}
          {rating && (
            <span
              class={`badge ${rating.value}`}
              data-letter={family === 'letters' ? letter : undefined}
            >
              {verdictText(rating)}
            </span>
          )}
        </>
      ),
    };
  }

  function tray(seat: number): VNode {
    const owner = SIDES[seat];
    const left = game.id === 'quantik' ? piecesLeft(position as LetterPosition, owner) : undefined;
    const isActive = onMove !== undefined && owner === side;
    return (
      <div
        class={classes({ tray: true, active: owner === side && !match.outcome })}
        role="group"
        aria-label={`Pieces: ${names[seat]}`}
      >
        <span class="name">
          <span>{names[seat]}</span> {timeOf?.(seat)}
        </span>
        {family === 'pawns' && isTurned === (seat === 0) && (
          <button class="quiet" onClick={() => setIsFlipped(!isFlipped)}>
            Turn the board
          </button>
        )}
        {family === 'pawns' && (
          <span class="holder">
            <Piece cell={owner} />
          </span>
        )}
        {family === 'letters' &&
          LETTERS.map((each) => (
            <button
              key={each}
              class={classes({ holder: true, movable: isActive, spent: left?.[each] === 0 })}
              aria-label={left ? `${each}, ${left[each]} left` : each}
              aria-pressed={isActive && each === letter}
              aria-disabled={!isActive}
              tabIndex={isActive ? 0 : -1}
              data-count={left?.[each]}
              onClick={() => isActive && setLetter(each)}
              onPointerDown={(event) =>
                isActive && beginDrag(event, dropped(undefined, each), () => setLetter(each))
              }
            >
              <Piece cell={owner === 'x' ? each : each.toLowerCase()} />
            </button>
          ))}
      </div>
    );
  }

  return (
    <div class={classes({ 'stage small': true, 'from-above': isTurned })}>
      <div class="field-of-play">
        {tray(1 - nearSeat)}
        <Board
          cells={board}
          class={family}
          isTurned={isTurned}
          label={
            family === 'letters'
              ? 'Board. Arrow keys move; type A to D to place that letter.'
              : 'Board. Arrow keys move; Enter picks a pawn and then its square.'
          }
          describe={describe}
          onActivate={activate}
          onPress={(square, event) =>
            onMove &&
            isOwnPawn(square) &&
            beginDrag(event, dropped(square), () => setLatest({ position, from: square }))
          }
          onKey={(square, key) => {
            if (key === 'Escape') setLatest(undefined);
            const typed =
              family === 'letters' ? LETTERS.find((each) => each === key.toUpperCase()) : undefined;
            if (typed) setLetter(typed);
            if (typed) tryMove(moveTo(square, undefined, typed));
            return typed !== undefined;
          }}
        />
        {tray(nearSeat)}
      </div>
      <div class="controls">
        <Preview>
          <Fault>{fault && sentence(tellRefusal(fault, names))}</Fault>
          <div role="status">{!fault && props.caption}</div>
        </Preview>
        {props.children}
      </div>
    </div>
  );
}

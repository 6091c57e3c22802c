import { squareName, type Square } from 'gridwise';
import type { Hint } from 'gridwise/practice';
import { blankOf, type PlacedTile, type Ruleset, type WordPosition } from 'gridwise/words';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { beginDrag, type DropTarget } from '../ui/drag.js';
import { focusBoard } from '../ui/focus.js';
import { Root } from '../ui/root.js';
import { classes } from '../ui/text.js';
import { Board, marked, type SquareLook } from './Board.js';
import type { Typing } from './cursor.js';
import { LetterDialog } from './dialogs.js';
import { laidTiles, lastLaid, lay, layTyped, lift, reorder, slotAt, type Draft } from './draft.js';
import { describeTile, useWordSquares, wordsAt, WordTile } from './looks.js';
import { squareNamed } from './squares.js';
import { tilesTyped } from './tiles.js';
import { ShowWords } from './Words.js';

interface Props {
  ruleset: Ruleset;
  board: WordPosition['board'];
  last: readonly PlacedTile[];
  hint?: Hint;
  marks?: readonly string[];
  /** A play to show for as long as no tile is laid. */
  shown: readonly PlacedTile[];
  faulty?: readonly string[];
  /** What the tiles that are laid would score, shown on the last square of their word. */
  points?: { readonly total: number; readonly square: string; readonly isSound: boolean };
  draft: Draft;
  /** Whether tiles may leave the rack. It can be reordered at any time. */
  canLay: boolean;
  cursor: Typing<Draft>;
  /** Whether a letter was typed that the rack cannot supply, and has not been taken back. */
  isLacking: boolean;
  onDraft: (draft: Draft, lack?: string) => void;
  onRecall: () => void;
  onSubmit: () => void;
  /** Goes above the rack, and `children` below it. */
  preview: ComponentChildren;
  children: ComponentChildren;
}

/** The board and the rack. Tiles go from one to the other by dragging, tapping or typing. */
export function Laying(props: Props): VNode {
  const { ruleset, board, last, hint, marks, shown, faulty, points, draft, canLay, cursor } = props;
  const { onDraft, onRecall, onSubmit } = props;
  const showWords = useContext(ShowWords);
  const { isDown } = cursor;
  const root = useContext(Root);
  const [picked, setPicked] = useState<{ draft: Draft; slot: number }>();
  const [blankFor, setBlankFor] = useState<{ slot: number; square: Square }>();
  const inHand = picked?.draft === draft ? picked.slot : -1;
  const fresh = laidTiles(draft);
  const isFilled = ({ row, column }: Square): boolean => board[row][column] !== '';

  /** Typing goes on after a tile that was placed by hand, the way that the tiles run. */
  function place(slot: number, square: Square, tile: string): void {
    const next = lay(draft, slot, square, tile);
    const tiles = laidTiles(next);
    onDraft(next);
    cursor.movePast(
      square,
      tiles.length > 1 ? tiles.every(({ column }) => column === square.column) : isDown,
    );
  }

  function put(slot: number, square: Square): void {
    if (!canLay || isFilled(square)) return;
    focusBoard(root);
    const tile = draft[slot].laid?.tile ?? draft[slot].tile;
    if (tile === '?') setBlankFor({ slot, square });
    else place(slot, square, tile);
  }

  function takeBack(slot: number): void {
    if (canLay) onDraft(lift(draft, slot));
  }

  /** With a mouse, a click on a tile is also how to type a word through it. */
  function activate(square: Square, hadFocus: boolean, how: string): void {
    const words = wordsAt(ruleset, board, square);
    if (inHand >= 0) put(inHand, square);
    else if (slotAt(draft, square) >= 0) takeBack(slotAt(draft, square));
    else if (showWords && words.length > 0 && (how === 'touch' || !canLay)) showWords(words);
    else if (hadFocus) cursor.turn();
  }

  function retype(text: string): void {
    const { base, from } = cursor.run;
    const typed = layTyped({ ruleset, board, isDown }, base, from, tilesTyped(ruleset, text));
    cursor.goOn(text, typed.draft, typed.last);
    onDraft(typed.draft, typed.lack);
  }

  function handleKey(square: Square, key: string): boolean {
    if (!canLay) return false;
    if (key === 'Enter' && fresh.length > 0 && inHand < 0) onSubmit();
    else if (key === 'Escape') onRecall();
    else if (key === 'Backspace' && props.isLacking) retype(cursor.run.text.slice(0, -1));
    else if (key === 'Backspace') {
      cursor.moveTo(draft[lastLaid(draft)]?.laid ?? square);
      onDraft(lift(draft, lastLaid(draft)));
    } else if (/^[\p{L}·]$/u.test(key)) retype(cursor.run.text + key);
    else return false;
    return true;
  }

  const dropped = (slot: number) => (target: DropTarget) => {
    const square = squareNamed(board, target.square);
    if (square) put(slot, square);
    else if (target.slot === undefined) takeBack(slot);
    else if (canLay || !draft[slot].laid) onDraft(reorder(draft, slot, Number(target.slot)));
  };

  function pick(slot: number): void {
    if (inHand >= 0 && inHand !== slot) onDraft(reorder(draft, inHand, slot));
    else if (draft[slot].laid) takeBack(slot);
    else setPicked(inHand === slot ? undefined : { draft, slot });
  }

  const look = useWordSquares(ruleset, board, {
    fresh: fresh.length > 0 ? fresh : shown,
    last,
    hinted: hint?.squares,
    marks,
    faulty,
  });
  function describe(square: Square): SquareLook {
    const plain = look(square);
    const held = slotAt(draft, square) >= 0 ? marked(plain, 'movable') : plain;
    const drawn = canLay ? cursor.draw(held, square) : held;
    if (points?.square !== squareName(square)) return drawn;
    return {
      ...marked(
        drawn,
        points.isSound ? 'scored' : 'scored unsound',
        `${points.total} for the play`,
      ),
      content: (
        <>
          {drawn.content}
          <span class="points">{points.total}</span>
        </>
      ),
    };
  }
  const unhinted = [...(hint?.tiles ?? [])];
  const isHinted = (tile: string): boolean =>
    unhinted.includes(tile) && unhinted.splice(unhinted.indexOf(tile), 1).length > 0;
  return (
    <>
      <Board
        cells={board}
        class="words"
        label={`Board. Type to lay tiles ${isDown ? 'down' : 'across'}; Space turns, Enter plays, Escape takes back.`}
        cursor={cursor.square}
        onCursor={cursor.moveTo}
        zoomTo={draft[lastLaid(draft)]?.laid}
        describe={describe}
        onActivate={activate}
        onPress={(square, event) =>
          slotAt(draft, square) >= 0 && beginDrag(event, dropped(slotAt(draft, square)))
        }
        onKey={handleKey}
      />
      <div class="controls">
        {props.preview}
        {draft.length > 0 && (
          <div
            class="rack"
            role="group"
            onKeyDown={({ key }) => key === 'Escape' && setPicked(undefined)}
            aria-label="Rack. Choose a tile, and then a square or another place on the rack."
          >
            {draft.map(({ tile, laid }, slot) => (
              <button
                key={slot}
                class={classes({ 'holder movable': true, hinted: isHinted(tile) })}
                data-slot={slot}
                aria-label={describeTile(ruleset, tile) + (laid ? ', on the board' : '')}
                aria-pressed={slot === inHand}
                onClick={() => pick(slot)}
                onPointerDown={(event) => beginDrag(event, dropped(slot))}
              >
                {!laid && <WordTile ruleset={ruleset} tile={tile} />}
              </button>
            ))}
          </div>
        )}
        {props.children}
      </div>
      {blankFor && (
        <LetterDialog
          title="Choose the blank’s letter"
          ruleset={ruleset}
          onClose={() => setBlankFor(undefined)}
          onChoose={(letter) => {
            place(blankFor.slot, blankFor.square, blankOf(ruleset, letter));
            setBlankFor(undefined);
          }}
        />
      )}
    </>
  );
}

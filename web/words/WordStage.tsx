import type { PlacedTile, WordGame, WordMove, WordPosition } from 'gridwise/words';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { attempt, sentence, useTask } from '../app/tasks.js';
import { useCursor } from '../ui/cursor.js';
import { Action } from '../ui/fields.js';
import { squareNamed } from '../ui/squares.js';
import type { Coach } from './coach.js';
import { ExchangeDialog } from './dialogs.js';
import { draftOf, laidTiles, liftAll, shuffle, type Draft } from './draft.js';
import { Laying } from './Laying.js';
import { describeParts } from './sheet.js';

interface Props {
  game: WordGame;
  ask: Coach['ask'];
  view: WordPosition;
  /** Whose rack is shown, or -1. */
  seat: number;
  last: readonly PlacedTile[];
  hinted: readonly PlacedTile[];
  /** Absent while the viewer is not to move. */
  onMove?: (move: WordMove) => void;
  /** Stands in for the rack. */
  children: ComponentChildren;
}

/** A draft for each position. The order of a seat's rack carries over from its turn before. */
function useDraft(view: WordPosition, seat: number): [Draft, (draft: Draft) => void] {
  const { current: latest } = useRef(new Map<number, Draft>());
  const initial = useMemo(
    () => draftOf(seat < 0 ? [] : view.racks[seat], latest.get(seat)),
    [view, seat],
  );
  const [changed, setChanged] = useState<{ initial: Draft; draft: Draft }>();
  const draft = changed?.initial === initial ? changed.draft : initial;
  latest.set(seat, draft);
  return [draft, (next) => setChanged({ initial, draft: next })];
}

/** Hides a rack. The keyboard goes just before the button, so that a second Enter shows nothing. */
export function Cover({ name, onReveal }: { name: string; onReveal: () => void }): VNode {
  const cover = useRef<HTMLDivElement>(null);
  useEffect(() => cover.current?.focus({ preventScroll: true }), []);
  return (
    <div class="rack cover" ref={cover} tabIndex={-1}>
      <button class="primary" onClick={onReveal}>
        Show the rack of {name}
      </button>
    </div>
  );
}

/** Where a person makes up a move: the board, the rack, and the score or fault of what is laid. */
export function WordStage({ game, ask, view, seat, last, hinted, onMove, children }: Props): VNode {
  const { ruleset } = game;
  const [draft, setDraft] = useDraft(view, seat);
  const cursor = useCursor(view.board, squareNamed(view.board, ruleset.start));
  const [lack, setLack] = useState<{ draft: Draft; letter: string }>();
  const [exchangeFor, setExchangeFor] = useState<WordPosition>();
  const tiles = laidTiles(draft);
  const play = useMemo(() => ({ kind: 'play', tiles }) as const, [view, JSON.stringify(tiles)]);
  const isLaying = tiles.length > 0;
  const { misplaced, score } = useMemo(
    () =>
      isLaying
        ? { misplaced: game.check(view, play), score: attempt(() => game.score(view, play)).value }
        : {},
    [play],
  );
  const wordCheck = useTask(
    (signal) => (isLaying && !misplaced ? ask((api) => api.check(view, play), signal) : undefined),
    [play],
  );
  const fault = misplaced ?? wordCheck.value;
  const complaint = lack?.draft === draft ? `you have no ${lack.letter} to lay` : fault?.message;
  const latest = useRef(play);
  latest.current = play;

  function recall(): void {
    if (isLaying) cursor.moveTo(tiles[0]);
    setDraft(liftAll(draft));
  }

  async function submit(): Promise<void> {
    const refusal = await ask((api) => api.check(view, play));
    if (!refusal && latest.current === play) onMove?.(play);
  }

  return (
    <>
      <div class="stage">
        <Laying
          ruleset={ruleset}
          board={view.board}
          last={last}
          hinted={hinted}
          faulty={fault?.squares}
          draft={draft}
          canLay={onMove !== undefined}
          cursor={cursor}
          onDraft={setDraft}
          onLack={(letter) => setLack({ draft, letter })}
          onRecall={recall}
          onSubmit={() => void submit()}
        />
        {children}
        <p class="preview" role="status">
          {score && score.words.length > 0 && (
            <span>
              <strong>{score.total} points</strong> {describeParts(score)}
            </span>
          )}{' '}
          {complaint && <span class="fault">{sentence(complaint)}</span>}
        </p>
        {!view.ending && (
          <div class="actions spread">
            <Action
              onClick={draft.length > 0 && (isLaying ? recall : () => setDraft(shuffle(draft)))}
            >
              {isLaying ? 'Recall' : 'Shuffle'}
            </Action>
            <Action onClick={onMove && (() => setExchangeFor(view))}>Exchange</Action>
            <Action onClick={onMove && (() => onMove({ kind: 'pass' }))}>Pass</Action>
            <Action class="primary" onClick={isLaying && !fault && (() => void submit())}>
              Play
            </Action>
          </div>
        )}
      </div>
      {onMove && exchangeFor === view && (
        <ExchangeDialog
          ruleset={ruleset}
          rack={draft.map(({ tile }) => tile)}
          check={(move) => game.check(view, move)}
          onMove={onMove}
          onClose={() => setExchangeFor(undefined)}
        />
      )}
    </>
  );
}

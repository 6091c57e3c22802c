import type { PlacedTile, WordGame, WordMove, WordPosition } from 'gridwise/words';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { attempt, sentence, useTask } from '../app/tasks.js';
import { Action } from '../ui/fields.js';
import type { Coach } from './coach.js';
import { ExchangeDialog } from './dialogs.js';
import { draftOf, laidTiles, liftAll, shuffle, type Draft } from './draft.js';
import { Laying } from './Laying.js';
import { describeParts } from './sheet.js';

interface Props {
  game: WordGame;
  ask: Coach['ask'];
  view: WordPosition;
  /** Empty while no rack may be shown. */
  rack: readonly string[];
  last: readonly PlacedTile[];
  hinted: readonly PlacedTile[];
  /** Absent while the viewer is not to move. */
  onMove?: (move: WordMove) => void;
  /** Stands in for the rack. */
  children: ComponentChildren;
}

/** A draft for each position. The order of the rack carries over from the one before. */
function useDraft(view: WordPosition, rack: readonly string[]): [Draft, (draft: Draft) => void] {
  const previous = useRef<Draft>([]);
  const initial = useMemo(() => draftOf(rack, previous.current), [view, rack.length]);
  const [changed, setChanged] = useState<{ initial: Draft; draft: Draft }>();
  previous.current = changed?.initial === initial ? changed.draft : initial;
  return [previous.current, (draft) => setChanged({ initial, draft })];
}

/** Where a person makes up a move: the board, the rack, and the score or fault of what is laid. */
export function WordStage({ game, ask, view, rack, last, hinted, onMove, children }: Props): VNode {
  const { ruleset } = game;
  const [draft, setDraft] = useDraft(view, rack);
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
  const latest = useRef(play);
  latest.current = play;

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
          onDraft={setDraft}
          onSubmit={() => void submit()}
        />
        {children}
        <p class="preview" role="status">
          {score && score.words.length > 0 && (
            <span>
              <strong>{score.total} points</strong> {describeParts(score)}
            </span>
          )}{' '}
          {fault && <span class="fault">{sentence(fault.message)}</span>}
        </p>
        {!view.ending && (
          <div class="actions spread">
            <Action
              onClick={
                draft.length > 0 && (() => setDraft(isLaying ? liftAll(draft) : shuffle(draft)))
              }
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

import { tellScore, tellStall } from 'gridwise/internal';
import type { PlacedTile, WordGame, WordMove, WordPosition } from 'gridwise/words';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { GameSlot } from '../app/games.js';
import { attempt, sentence, useTask } from '../app/tasks.js';
import { useCursor } from '../ui/cursor.js';
import { Confirmed } from '../ui/Dialog.js';
import { Action } from '../ui/fields.js';
import { squareNamed } from '../ui/squares.js';
import type { Coach } from './coach.js';
import { ExchangeDialog } from './dialogs.js';
import { draftOf, laidTiles, liftAll, shuffle, type Draft } from './draft.js';
import { Laying } from './Laying.js';

interface Props {
  game: WordGame;
  /** Checks the words. Without it, any may be laid. */
  coach: Coach | undefined;
  /** Whether a move is only tried. Then nothing needs confirming, and a phony is only pointed out. */
  isTrial?: boolean;
  /** Keeps the order of the racks and the tiles that are laid. */
  slot?: GameSlot;
  view: WordPosition;
  /** Whose rack is shown, or -1. */
  seat: number;
  last?: readonly PlacedTile[];
  hinted?: readonly PlacedTile[];
  shown?: readonly PlacedTile[];
  /** Absent while the viewer is not to move. If it gives a promise, the tiles stay as they are laid. */
  onMove?: (move: WordMove) => unknown;
  /** Tries the move that is `shown`, while no tile is laid. */
  onTryShown?: () => void;
  /** Said under the rack while no tile is laid. */
  caption?: ComponentChildren;
  /** Goes under the rack, or in its place. */
  children?: ComponentChildren;
}

/** By seat, its last draft and the position that it was for. */
interface Kept {
  readonly drafts: Partial<Record<number, { readonly position: string; readonly draft: Draft }>>;
}

/** A draft for each position. The order of a seat's rack carries over from its turn before. */
function useDraft({ game, view, seat, slot }: Props): [Draft, (draft: Draft) => void] {
  const [drafts, setDrafts] = useState(() => slot?.extras<Kept>().drafts ?? {});
  const position = useMemo(() => game.notation.formatPosition(view), [view]);
  const kept = drafts[seat];
  const draft = useMemo(
    () =>
      kept?.position === position
        ? kept.draft
        : draftOf(seat < 0 ? [] : view.racks[seat], kept?.draft),
    [kept, position],
  );
  return [
    draft,
    (next) => {
      const changed = { ...drafts, [seat]: { position, draft: next } };
      slot?.keep<Kept>({ drafts: changed });
      setDrafts(changed);
    },
  ];
}

/** Where a person makes up a move: the board, the rack, and the score or fault of what is laid. */
export function WordStage(props: Props): VNode {
  const { game, coach, isTrial, view, last = [], hinted = [], shown = [], onMove } = props;
  const { ruleset } = game;
  const [draft, setDraft] = useDraft(props);
  const cursor = useCursor(view.board, squareNamed(view.board, ruleset.start), draft);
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
    (signal) =>
      isLaying && !misplaced ? coach?.ask((api) => api.check(view, play), signal) : undefined,
    [play],
  );
  const fault = misplaced ?? wordCheck.value;
  const complaint = lack?.draft === draft ? `you have no ${lack.letter} to lay` : fault?.message;
  const latest = useRef({ play, onMove });
  latest.current = { play, onMove };

  function recall(): void {
    if (isLaying) cursor.moveTo(tiles[0]);
    setDraft(liftAll(draft));
  }

  /** The tiles that are left keep their order, and an undo finds none on the board. */
  function make(move: WordMove): void {
    setExchangeFor(undefined);
    if (latest.current.onMove?.(move) instanceof Promise) return;
    setDraft(liftAll([...draft.filter(({ laid }) => !laid), ...draft.filter(({ laid }) => laid)]));
  }

  async function submit(): Promise<void> {
    const refusal =
      misplaced ?? (isTrial ? undefined : await coach?.ask((api) => api.check(view, play)));
    if (!refusal && latest.current.play === play) make(play);
  }

  const pass = onMove && (() => make({ kind: 'pass' }));
  const canPlay = onMove && isLaying && !(isTrial ? misplaced : fault);
  return (
    <>
      <div class="stage">
        <Laying
          ruleset={ruleset}
          board={view.board}
          last={last}
          hinted={hinted}
          shown={shown}
          faulty={fault?.squares}
          draft={draft}
          canLay={onMove !== undefined}
          cursor={cursor}
          onDraft={setDraft}
          onLack={(letter, lacking) => setLack({ draft: lacking, letter })}
          onRecall={recall}
          onSubmit={() => void submit()}
        />
        {props.children}
        {!view.ending && !view.lastPlay?.endsGame && (
          <div class="actions spread">
            <Action
              onClick={
                draft.length > 0 && (isLaying ? onMove && recall : () => setDraft(shuffle(draft)))
              }
            >
              {isLaying ? 'Recall' : 'Shuffle'}
            </Action>
            <Action onClick={onMove && draft.length > 0 && (() => setExchangeFor(view))}>
              Exchange
            </Action>
            {isTrial ? (
              <Action onClick={pass}>Pass</Action>
            ) : (
              <Confirmed
                question="Pass this turn?"
                answer="Yes, pass"
                detail={`${isLaying ? 'The tiles that you laid go back, and you' : 'You'} score nothing. ${tellStall(ruleset, view) ?? ''}`}
                onConfirm={pass}
              >
                Pass
              </Confirmed>
            )}
            <Action
              class="primary"
              onClick={isLaying ? canPlay && (() => void submit()) : props.onTryShown}
            >
              {isTrial ? 'Try it' : 'Play'}
            </Action>
          </div>
        )}
        {/* It grows as the word list answers, so above the buttons it would move them under a finger. */}
        <div class="preview" role="status">
          {score && score.words.length > 0 && (
            <p>
              <strong>{score.total} points</strong> {tellScore(score)}
            </p>
          )}{' '}
          {complaint && <p class="fault">{sentence(complaint)}</p>}
          {!isLaying && !complaint && props.caption}
        </div>
      </div>
      {onMove && exchangeFor === view && (
        <ExchangeDialog
          ruleset={ruleset}
          rack={draft.map(({ tile }) => tile)}
          check={(move) => game.check(view, move)}
          onMove={make}
          onClose={() => setExchangeFor(undefined)}
        />
      )}
    </>
  );
}

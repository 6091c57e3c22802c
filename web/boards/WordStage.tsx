import type { Violation } from 'gridwise';
import { tellScore, tellStall } from 'gridwise/internal';
import type { Hint } from 'gridwise/practice';
import type { PlacedTile, WordGame, WordMove, WordPosition } from 'gridwise/words';
import { ArrowLeftRight, Shuffle, SkipForward, Undo2 } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Confirmed } from '../ui/Dialog.js';
import { Action } from '../ui/fields.js';
import { Icon } from '../ui/Icon.js';
import { Preview } from '../ui/Preview.js';
import { useTask } from '../ui/task.js';
import { attempt, sentence } from '../ui/text.js';
import { useCursor, type Typing } from './cursor.js';
import { ExchangeDialog } from './dialogs.js';
import { draftOf, laidTiles, layPlay, liftAll, shuffle, type Draft } from './draft.js';
import { Laying } from './Laying.js';
import { wordsAt } from './looks.js';
import { squareNamed, stepOn } from './squares.js';
import { ShowWords, WordLinks } from './Words.js';

/** By seat, its last draft and the position that it was for. */
export type Drafts = Partial<Record<number, { readonly position: string; readonly draft: Draft }>>;

interface Props {
  game: WordGame;
  /** Checks the words. Without it, any may be laid. */
  check?: (
    view: WordPosition,
    play: WordMove,
    signal?: AbortSignal,
  ) => Promise<Violation | undefined>;
  /** In a `trial` a phony is only pointed out. There and in a `puzzle`, nothing needs confirming. */
  purpose?: 'trial' | 'puzzle';
  /** Keeps the order of the racks and the tiles that are laid. */
  keeper?: { readonly drafts?: Drafts; readonly keep: (drafts: Drafts) => void };
  view: WordPosition;
  /** Whose rack is shown, or -1. */
  seat: number;
  last?: readonly PlacedTile[];
  hint?: Hint;
  marks?: readonly string[];
  /** A play that is laid from the rack when it is given. */
  toLay?: readonly PlacedTile[];
  shown?: readonly PlacedTile[];
  /** Absent while the viewer is not to move. If it gives a promise, the tiles stay as they are laid. */
  onMove?: (move: WordMove) => unknown;
  /** Tries the move that is `shown`, while no tile is laid. */
  onTryShown?: () => void;
  /** Said above the rack while no tile is laid. */
  caption?: ComponentChildren;
  /** Goes first in the row of buttons. */
  tools?: ComponentChildren;
  /** Goes under the rack. With no rack to show, it takes the place of the buttons too. */
  children?: ComponentChildren;
}

/** A draft for each position. The order of a seat's rack carries over from its turn before. */
function useDraft({ game, view, seat, keeper }: Props): [Draft, (draft: Draft) => void] {
  const [drafts, setDrafts] = useState(keeper?.drafts ?? {});
  const position = useMemo(() => game.notation.formatPosition(view), [view]);
  const kept = drafts[seat];
  const draft = useMemo(
    () =>
      kept?.position === position
        ? kept.draft
        : draftOf(seat < 0 ? [] : view.racks[seat], kept?.draft),
    [kept, position, seat],
  );
  return [
    draft,
    (next) => {
      const changed = { ...drafts, [seat]: { position, draft: next } };
      keeper?.keep(changed);
      setDrafts(changed);
    },
  ];
}

/** Typing goes on after the tiles that are laid already, as they are after a reload. */
function useDraftCursor({ board }: WordPosition, start: string, draft: Draft): Typing<Draft> {
  const tiles = laidTiles(draft);
  const end = tiles.at(-1);
  const isDown = tiles.length > 1 && tiles[0].column === tiles[1].column;
  return useCursor(
    board,
    end ? (stepOn(board, end, isDown) ?? end) : squareNamed(board, start),
    draft,
    isDown,
  );
}

/** Where a person makes up a move: the board, the rack, and the score or fault of what is laid. */
export function WordStage(props: Props): VNode {
  const { game, check, purpose, view, seat, last = [], shown = [], toLay, onMove } = props;
  const { ruleset } = game;
  const [draft, setDraft] = useDraft(props);
  const cursor = useDraftCursor(view, ruleset.start, draft);
  const [lack, setLack] = useState<{ draft: Draft; letter?: string }>();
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
    (signal) => (isLaying && !misplaced ? check?.(view, play, signal) : undefined),
    [play],
  );
  const fault = misplaced ?? wordCheck.value;
  const lacking = lack?.draft === draft ? lack.letter : undefined;
  const complaint = lacking ? `you have no ${lacking} to lay` : fault?.message;
  const latest = useRef({ play, onMove });
  latest.current = { play, onMove };
  useLayoutEffect(() => {
    if (toLay?.length) setDraft(layPlay(ruleset, draft, toLay));
  }, [toLay]);

  function recall(): void {
    if (isLaying) cursor.moveTo(tiles[0]);
    setDraft(liftAll(draft));
  }

  /** The tiles that are left keep their order, and an undo finds none on the board. */
  function make(move: WordMove): void {
    setExchangeFor(undefined);
    if (latest.current.onMove?.(move) instanceof Promise) return;
    if (purpose === 'puzzle') recall();
    else
      setDraft(
        liftAll([...draft.filter(({ laid }) => !laid), ...draft.filter(({ laid }) => laid)]),
      );
  }

  async function submit(): Promise<void> {
    const refusal =
      lacking ?? misplaced ?? (purpose === 'trial' ? undefined : await check?.(view, play));
    if (!refusal && latest.current.play === play) make(play);
  }

  const pass = onMove && (() => make({ kind: 'pass' }));
  const canPlay = onMove && !lacking && !(purpose === 'trial' ? misplaced : fault);
  const canExchange =
    onMove && draft.length > 0 && !game.check(view, { kind: 'exchange', tiles: [draft[0].tile] });
  const end = score?.words.at(0)?.squares.at(-1);
  const here =
    useContext(ShowWords) && onMove && !isLaying ? wordsAt(ruleset, view.board, cursor.square) : [];
  const [hasMoved, setHasMoved] = useState<WordPosition>();
  const preview = (
    <Preview role="status">
      {score && end && (
        <p>
          <strong>{score.total} points</strong> {tellScore(score)}
        </p>
      )}{' '}
      {complaint && <p class="fault">{sentence(complaint)}</p>}
      {!isLaying && !complaint && props.caption}
      {hasMoved === view && here.length > 0 && (
        <p class="aside">
          Look up <WordLinks words={here} />
        </p>
      )}
    </Preview>
  );
  return (
    <div class="stage">
      <Laying
        ruleset={ruleset}
        board={view.board}
        last={last}
        hint={props.hint}
        marks={props.marks}
        shown={shown}
        faulty={fault?.squares}
        points={score && end ? { total: score.total, square: end, isSound: !complaint } : undefined}
        draft={draft}
        canLay={onMove !== undefined}
        cursor={{
          ...cursor,
          moveTo(square) {
            cursor.moveTo(square);
            setHasMoved(view);
          },
        }}
        isLacking={lacking !== undefined}
        onDraft={(next, letter) => {
          setDraft(next);
          setLack({ draft: next, letter });
        }}
        onRecall={recall}
        onSubmit={() => void submit()}
        preview={preview}
      >
        {props.children}
        {seat >= 0 && !view.ending && !view.lastPlay?.endsGame && (
          <div class="actions keys">
            {props.tools}
            <Action
              onClick={
                draft.length > 0 && (isLaying ? onMove && recall : () => setDraft(shuffle(draft)))
              }
            >
              <Icon of={isLaying ? Undo2 : Shuffle} />
              {isLaying ? 'Recall' : 'Shuffle'}
            </Action>
            <Action onClick={canExchange && (() => setExchangeFor(view))}>
              <Icon of={ArrowLeftRight} />
              Exchange
            </Action>
            {purpose ? (
              <Action onClick={pass}>
                <Icon of={SkipForward} />
                Pass
              </Action>
            ) : (
              <Confirmed
                question="Pass this turn?"
                answer="Yes, pass"
                detail={`${isLaying ? 'The tiles that you laid go back, and you' : 'You'} score nothing. ${tellStall(ruleset, view) ?? ''}`}
                onConfirm={pass}
              >
                <Icon of={SkipForward} />
                Pass
              </Confirmed>
            )}
            <Action
              class="primary"
              onClick={isLaying ? canPlay && (() => void submit()) : props.onTryShown}
            >
              {purpose === 'trial' ? 'Try it' : 'Play'}
            </Action>
          </div>
        )}
      </Laying>
      {onMove && exchangeFor === view && (
        <ExchangeDialog
          ruleset={ruleset}
          rack={draft.map(({ tile }) => tile)}
          check={(move) => game.check(view, move)}
          onMove={make}
          onClose={() => setExchangeFor(undefined)}
        />
      )}
    </div>
  );
}

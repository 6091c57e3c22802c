import type { Match } from 'gridwise';
import {
  recordOf,
  writeGcg,
  type WordGame,
  type WordMove,
  type WordPosition,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { entryOf } from '../app/catalog.js';
import { does, levelOf, namesOf, stepsOf, useComputer, useStoredMatch } from '../app/matches.js';
import { linkTo } from '../app/route.js';
import { copyLink, download, downloadSave } from '../app/share.js';
import type { GameSlot } from '../app/storage.js';
import { attempt, sentence, useTask } from '../app/tasks.js';
import { Action } from '../ui/fields.js';
import { Heading, TaskState } from '../ui/messages.js';
import { Rules } from '../ui/Picture.js';
import { Status } from '../ui/Status.js';
import { describeList, type Coach } from './coach.js';
import { ExchangeDialog } from './dialogs.js';
import { draftOf, laidTiles, liftAll, shuffle, type Draft } from './draft.js';
import { Laying } from './Laying.js';
import { tilesOf } from './looks.js';
import { positionLink } from './puzzle.js';
import { choiceOf } from './rulesets.js';
import { announce, describeParts, Scores, ScoreSheet, Unseen } from './sheet.js';
import { WordReview } from './WordReview.js';

export type WordMatch = Match<WordPosition, WordMove>;

interface Props {
  game: WordGame;
  first: WordMatch;
  slot: GameSlot;
  coach: Coach;
}

/** A draft for each position. The order of the rack carries over from the one before. */
function useDraft(view: WordPosition, rack: readonly string[]): [Draft, (draft: Draft) => void] {
  const previous = useRef<Draft>([]);
  const initial = useMemo(() => draftOf(rack, previous.current), [view, rack.length]);
  const [changed, setChanged] = useState<{ initial: Draft; draft: Draft }>();
  previous.current = changed?.initial === initial ? changed.draft : initial;
  return [previous.current, (draft) => setChanged({ initial, draft })];
}

function headline({ outcome, position }: WordMatch, names: readonly string[]): string {
  if (outcome) return outcome.winner === null ? 'A draw' : does(names[outcome.winner], 'win');
  return names[position.turn] === 'You' ? 'Your move' : `${names[position.turn]} to move`;
}

export function WordTable({ game, first, slot, coach: { api, list } }: Props): VNode {
  const [match, setMatch] = useStoredMatch(first, slot);
  const [revealed, setRevealed] = useState<WordMatch>();
  const [hintFor, setHintFor] = useState<WordMatch>();
  const [overlay, setOverlay] = useState<'exchange' | 'review'>();
  const { position, players, history, seed, outcome } = match;
  const { ruleset } = game;
  const names = namesOf(players);
  const level = levelOf(players[position.turn]);
  const people = players.flatMap((player, seat) => (levelOf(player) ? [] : seat));
  // With several people at one screen, a rack shows only after its owner has asked for it.
  const viewer = people.length === 1 ? people[0] : revealed === match ? position.turn : -1;
  const canMove = !outcome && viewer === position.turn;
  const view = useMemo(() => game.view(position, viewer), [position, viewer]);
  const [draft, setDraft] = useDraft(view, viewer < 0 || outcome ? [] : view.racks[viewer]);

  const play = { kind: 'play', tiles: laidTiles(draft) } as const;
  const isLaying = play.tiles.length > 0;
  const layingKey = JSON.stringify(play);
  const wordCheck = useTask(
    () => (isLaying ? api.check(view, play).then((fault) => ({ fault })) : undefined),
    [view, layingKey],
  );
  const fault = isLaying ? (game.check(view, play) ?? wordCheck.value?.fault) : undefined;
  const score = attempt(() => game.score(view, play)).value;
  const latest = useRef({ match, layingKey });
  latest.current = { match, layingKey };

  function makeMove(move: WordMove): void {
    setOverlay(undefined);
    setMatch(match.play(move));
  }
  /** The button goes away, so the keyboard moves on to the board. */
  function reveal(): void {
    setRevealed(match);
    document.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
  }
  async function submit(): Promise<void> {
    const refusal = await api.check(view, play);
    if (!refusal && latest.current.match === match && latest.current.layingKey === layingKey)
      makeMove(play);
  }

  const reply = useComputer(
    match,
    setMatch,
    () => level && api.choose(game.view(position, position.turn), level, seed),
  );
  const hint = useTask(() => (hintFor === match ? api.best(view) : undefined), [match, hintFor]);
  const { back, on } = stepsOf(match);
  const recent = history
    .slice(1 - players.length)
    .map((turn) => announce(game, turn, names[turn.seat]));
  const entry = entryOf('words');

  if (overlay === 'review')
    return <WordReview source={{ saved: match.toJSON() }} onClose={() => setOverlay(undefined)} />;
  return (
    <div class="table wide">
      <Heading>Words</Heading>
      <div class="stage">
        <Laying
          ruleset={ruleset}
          board={view.board}
          last={tilesOf(history.at(-1)?.move)}
          faulty={fault?.squares}
          draft={draft}
          canLay={canMove}
          onDraft={setDraft}
          onSubmit={() => void submit()}
        />
        {!outcome && !level && viewer < 0 && (
          <div class="rack cover">
            <button class="primary" onClick={reveal}>
              Show the rack of {names[position.turn]}
            </button>
          </div>
        )}
        <p class="preview" role="status">
          {score && score.words.length > 0 && (
            <span>
              <strong>{score.total} points</strong> {describeParts(score)}
            </span>
          )}{' '}
          {fault && <span class="fault">{sentence(fault.message)}</span>}
        </p>
        {!outcome && (
          <div class="actions spread">
            <Action
              onClick={
                draft.length > 0 && (() => setDraft(isLaying ? liftAll(draft) : shuffle(draft)))
              }
            >
              {isLaying ? 'Recall' : 'Shuffle'}
            </Action>
            <Action onClick={canMove && (() => setOverlay('exchange'))}>Exchange</Action>
            <Action onClick={canMove && (() => makeMove({ kind: 'pass' }))}>Pass</Action>
            <Action class="primary" onClick={isLaying && !fault && (() => void submit())}>
              Play
            </Action>
          </div>
        )}
      </div>
      <div class="panel">
        <section class="card" aria-label="Game">
          <Scores
            names={names}
            scores={position.scores}
            turn={outcome ? undefined : position.turn}
          />
          <Status now={headline(match, names)} recent={recent.join(' ')}>
            {hint.value && (
              <p>
                Hint: <strong>{hint.value.text}</strong> scores {hint.value.score}, and keeps{' '}
                {hint.value.leave.join(' ') || 'nothing'}.
              </p>
            )}
          </Status>
          {reply.error && <TaskState task={reply} label="Thinking" />}
          <div class="actions spread">
            {outcome ? (
              <button class="primary" onClick={() => setOverlay('review')}>
                Review
              </button>
            ) : (
              <Action onClick={canMove && (() => setHintFor(match))}>Hint</Action>
            )}
            <Action onClick={back && (() => setMatch(back))}>Undo</Action>
            <Action onClick={on && (() => setMatch(on))}>Redo</Action>
            <a
              class="button"
              href={linkTo('new', {
                game: 'words',
                rules: choiceOf(ruleset),
                players: players.toReversed().join(),
              })}
            >
              Rematch
            </a>
          </div>
        </section>
        <ScoreSheet game={game} names={names} turns={history} position={position} />
        {!outcome && <Unseen view={view} />}
        <div class="actions">
          <button class="quiet" onClick={() => void copyLink(positionLink(game, view))}>
            Copy link
          </button>
          <button class="quiet" onClick={() => downloadSave(match)}>
            Download
          </button>
          <button
            class="quiet"
            onClick={() => download('words.gcg', writeGcg(recordOf(game, match)))}
          >
            Download GCG
          </button>
        </div>
        {entry && <Rules entry={entry} class="card" />}
        <p class="aside">Words: {describeList(list)}.</p>
      </div>
      {overlay === 'exchange' && (
        <ExchangeDialog
          ruleset={ruleset}
          rack={draft.map(({ tile }) => tile)}
          check={(move) => game.check(view, move)}
          onMove={makeMove}
          onClose={() => setOverlay(undefined)}
        />
      )}
    </div>
  );
}

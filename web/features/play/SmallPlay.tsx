import { isLevel, Match, smallGame, type SmallMove, type SmallPosition } from 'gridwise';
import { smallHints, YOU } from 'gridwise/internal';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { entryOf } from '../../boards/catalog.js';
import { Rules } from '../../boards/Picture.js';
import { namesOf } from '../../boards/players.js';
import { SmallBoard, type SmallMatch } from '../../boards/SmallBoard.js';
import { HintButton } from '../../panels/HintButton.js';
import { Moves, useReview } from '../../panels/Moves.js';
import { Ratings, useRatings } from '../../panels/Ratings.js';
import type { Remote } from '../../panels/remote.js';
import { Share } from '../../panels/Share.js';
import { statusOf } from '../../panels/small-wording.js';
import { prepareSearcher, search } from '../../services/searcher.js';
import { newGameId } from '../../store/games.js';
import { savedIn } from '../../store/saved.js';
import { analysisLink, restoreSmallMatch } from '../../store/small-games.js';
import { Arena } from '../../ui/Arena.js';
import { Action } from '../../ui/fields.js';
import { Heading, Opened, TaskState } from '../../ui/messages.js';
import { linkTo } from '../../ui/route.js';
import { Status } from '../../ui/Status.js';
import { Time, useClock } from './clock.js';
import { Ending, Resign } from './Ending.js';
import {
  CoachSwitch,
  HelpText,
  isAgainstComputer,
  SecondChance,
  useCoaching,
  useHint,
} from './help.js';
import {
  optionsIn,
  stepsOf,
  useComputer,
  useCues,
  useRemoteSitting,
  useSitting,
  type Sitting,
} from './sitting.js';

function newSmallMatch(params: URLSearchParams): SmallMatch {
  const [rows, columns = NaN] = params.get('size')?.split('x').map(Number) ?? [];
  const game = smallGame(
    params.get('game') ?? '',
    params.has('size') ? { rows, columns } : undefined,
  );
  return Match.start(game, { ...optionsIn(params), from: params.get('from') ?? undefined });
}

/** Opens a stored small game, or a new one. */
export function SmallPlay({ params }: { params: URLSearchParams }): VNode {
  const [id] = useState(() => params.get('id') ?? newGameId());
  return (
    <Opened
      params={params}
      open={() => (params.has('id') ? restoreSmallMatch(savedIn(id)) : newSmallMatch(params))}
    >
      {(first) => <LocalTable id={id} first={first} />}
    </Opened>
  );
}

function LocalTable({ id, first }: { id: string; first: SmallMatch }): VNode {
  return <SmallTable {...useSitting(id, first)} />;
}

export function RemoteSmallTable(remote: Remote): VNode {
  return <SmallTable {...useRemoteSitting(() => smallGame(remote.record.game), remote)} />;
}

const HINT_LABELS = ['Hint', 'Which piece?', 'Show the move'];

function SmallTable(sitting: Sitting<SmallPosition, SmallMove>): VNode {
  const { id, match, setMatch, remote } = sitting;
  const { game, position, history, players, seed, outcome } = match;
  const coaching = useCoaching(
    sitting,
    ({ position: before, move }, signal) =>
      move && search(signal, (api) => api.remark(game.id, before, move)),
  );
  const ownTiming = useClock(match, setMatch, remote !== undefined || coaching.isHeld);
  const timing = remote?.timing ?? ownTiming;
  const [showsLabels, setShowsLabels] = useState(false);
  // A look at another move changes nothing, and ends when the game moves on.
  const [look, setLook] = useState<{ position: object; at: number }>();
  useEffect(() => setLook(undefined), [position]);
  const at = look?.position === position ? look.at : history.length;
  const shown = at === history.length ? match : match.redo(at - match.events.length);
  const entry = entryOf(game.id);
  const names = remote?.names ?? namesOf(players);
  const seat = game.turn(position);
  const player = players[seat];
  const own = remote?.seat ?? names.indexOf(YOU);
  const mustPass = game.moves(position).includes('pass');
  const isOwnSeat = remote ? remote.seat === seat && !remote.isBlocked : !isLevel(player);
  const isOwnTurn = !outcome && isOwnSeat && !mustPass;
  const resigner = remote?.seat ?? (isOwnTurn ? seat : -1);
  function play(move: SmallMove): unknown {
    coaching.watch();
    return timing.play(move);
  }
  const onMove = isOwnTurn && shown === match ? play : undefined;

  useEffect(prepareSearcher, []);
  useCues(match, own);
  const reply = useComputer(
    match,
    timing.play,
    (signal) => {
      if (mustPass && (!remote || isOwnSeat)) return Promise.resolve<SmallMove>('pass');
      if (remote ?? !isLevel(player)) return undefined;
      return search<SmallMove>(signal, (api) => api.choose(game.id, position, player, seed));
    },
    coaching.isHeld || remote?.isBlocked === true,
  );
  const hinting = useHint(
    onMove && position,
    (signal) => search<SmallMove>(signal, (api) => api.choose(game.id, position, 'expert', seed)),
    (move) => smallHints(game, position, move),
  );
  const ratings = useRatings(match, showsLabels && onMove !== undefined);
  const review = useReview(match, outcome !== undefined);
  const { back, on } = stepsOf(match, ({ move }) => move === 'pass');
  const { recent, now, ending } = statusOf(match, names);
  const takeBack = back && (() => setMatch(back));
  const resign = remote?.seat !== -1 && (
    <Resign
      name={names[resigner] ?? ''}
      onResign={resigner < 0 ? undefined : () => timing.resign(resigner)}
    />
  );

  function controls(): ComponentChildren {
    if (shown !== match)
      return (
        <p class="task">
          The board after move {at}.
          <button class="primary" onClick={() => setLook(undefined)}>
            Back to the game
          </button>
        </p>
      );
    if (ending && !remote?.unsent)
      return (
        <Ending
          sitting={sitting}
          own={own}
          result={now}
          why={ending}
          terms={{ from: match.toJSON().start }}
        />
      );
    if (coaching.remark?.isBad && takeBack)
      return <SecondChance coaching={coaching} onTakeBack={takeBack} />;
    // Against a friend there is no help until the end.
    return (
      <div class="actions spread">
        {!remote && (
          <HintButton onClick={onMove && hinting.next} label={HINT_LABELS[hinting.stepsShown]} />
        )}
        {!remote && <Action onClick={takeBack}>Undo</Action>}
        {on && <button onClick={() => setMatch(on)}>Redo</button>}
        {resign}
      </div>
    );
  }

  const more = (
    <>
      {!outcome && !remote && (
        <Ratings
          match={match}
          task={ratings}
          isOn={showsLabels}
          onSwitch={setShowsLabels}
          onMove={onMove}
        />
      )}
      {!outcome && !remote && isAgainstComputer(players) && <CoachSwitch />}
      <Moves
        match={shown}
        names={names}
        review={outcome && review}
        played={history.length}
        onStep={(to) => setLook({ position, at: to })}
      />
      {(outcome ?? !remote) && (
        <Share match={match}>
          <a
            class="button quiet"
            href={outcome && id ? linkTo('analyse', { id }) : analysisLink(shown)}
          >
            Analyse
          </a>
          {outcome && takeBack && !remote && (
            <button class="quiet" onClick={takeBack}>
              Undo
            </button>
          )}
        </Share>
      )}
      {remote?.links}
      {entry && <Rules entry={entry} class="card" />}
    </>
  );
  return (
    <Arena
      head={
        <div class="brief">
          <Heading>{`${remote?.seat === -1 ? 'Watching ' : ''}${entry?.title ?? game.id}`}</Heading>
          <Status now={remote?.trouble ?? now} recent={recent} />
        </div>
      }
      more={more}
      moment={shown.position}
    >
      <SmallBoard
        match={shown}
        names={names}
        viewer={own < 0 ? undefined : own}
        onMove={onMove}
        hint={hinting.hint}
        ratings={ratings.value}
        timeOf={(each) => <Time timing={timing} seat={each} />}
        caption={
          <>
            {reply.error && <TaskState task={reply} label="Thinking" />}
            <HelpText hinting={hinting} coaching={coaching} />
          </>
        }
      >
        {controls()}
      </SmallBoard>
    </Arena>
  );
}

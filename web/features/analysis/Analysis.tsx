import { Match, smallGame, type SmallMove } from 'gridwise';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { entryOf, SMALL_GAMES } from '../../boards/catalog.js';
import { GradeBadge } from '../../boards/Grade.js';
import { branchPoint, Lines } from '../../boards/Lines.js';
import { SmallBoard, type SmallMatch } from '../../boards/SmallBoard.js';
import { Moves, useReview } from '../../panels/Moves.js';
import { Ratings, useRatings } from '../../panels/Ratings.js';
import { Share } from '../../panels/Share.js';
import { statusOf } from '../../panels/small-wording.js';
import { games } from '../../store/database.js';
import { changeGame } from '../../store/games.js';
import { studiedMatch, useStudiedMatch } from '../../store/matches.js';
import { namesIn, type GameRow } from '../../store/rows.js';
import { savedIn } from '../../store/saved.js';
import { analysisLink, matchOfLink } from '../../store/small-games.js';
import { Arena } from '../../ui/Arena.js';
import { Stepper } from '../../ui/fields.js';
import { Heading, Opened } from '../../ui/messages.js';
import { linkTo, readNotes, rewriteAddress } from '../../ui/route.js';
import { Status } from '../../ui/Status.js';
import { hashOf } from '../../ui/text.js';
import { useDroppedRecords } from './Review.js';

interface Props {
  id: string;
  first: SmallMatch;
  isScratch: boolean;
}

/** The link holds one line. The others are in a row of their own, which the history's entry names. */
function open(params: URLSearchParams): Props {
  const game = params.get('game');
  const isLatest = ({ origin, saved }: GameRow): boolean =>
    origin === 'scratch' && saved?.game !== 'words' && saved?.game === (game ?? saved?.game);
  const hasLine = params.has('from') || params.has('moves');
  const latest = hasLine
    ? undefined
    : games
        .all()
        .filter(isLatest)
        .sort((a, b) => b.changed - a.changed)
        .at(0);
  const id = params.get('id') ?? games.get(String(readNotes()))?.id ?? latest?.id;
  if (id === undefined) {
    const linked = matchOfLink(params);
    const own = `scratch-${hashOf(analysisLink(linked.redo(Infinity)))}`;
    const { saved = linked.toJSON() } = games.get(own) ?? {};
    return {
      id: own,
      first: studiedMatch(
        linked.game,
        saved,
        linked.events.map(({ text }) => text),
      ),
      isScratch: true,
    };
  }
  const saved = savedIn(id);
  const { line, origin } = games.get(id) ?? {};
  return {
    id,
    first: studiedMatch(smallGame(saved.game), saved, line),
    isScratch: origin === 'scratch',
  };
}

function SmallStudy({ id, first, isScratch }: Props): VNode {
  const [match, setMatch] = useStudiedMatch(id, first, isScratch ? 'scratch' : undefined);
  const [showsLabels, setShowsLabels] = useState(true);
  const { game, position, history, undone, events, outcome } = match;
  const names = namesIn({ ...games.get(id), saved: match.toJSON() });
  const ratings = useRatings(match, showsLabels);
  const review = useReview(match, showsLabels);
  useDroppedRecords();
  useLayoutEffect(() => {
    if (!isScratch) return;
    setMatch(first);
    changeGame(id, { changed: Date.now() });
  }, []);
  useLayoutEffect(() => {
    if (isScratch) rewriteAddress(analysisLink(match), id);
  }, [match]);

  const stepTo = (to: number): void => setMatch(match.redo(to - events.length));
  const play = (move: SmallMove): void => setMatch(match.branch(move));
  const onMove = outcome ? undefined : play;
  const here = { game: game.id, from: game.notation.formatPosition(position) };
  const players = ['human', 'human'].with(1 - game.turn(position), 'expert').join();
  const last = history.length > 0 ? review.value?.at(history.length - 1) : undefined;
  const { now, recent, ending } = statusOf(match, names);

  const more = (
    <>
      <nav class="tabs" aria-label="Game to analyse">
        {SMALL_GAMES.map((entry) => (
          <a
            key={entry.id}
            href={linkTo(
              'analyse',
              entry.id === game.id && !isScratch ? { id } : { game: entry.id },
            )}
            aria-current={entry.id === game.id ? 'true' : undefined}
          >
            {entry.title}
          </a>
        ))}
      </nav>
      <Lines
        lines={match.continuations.map(({ text }) => ({
          label: text,
          follow: () => setMatch(match.branch(text)),
        }))}
        onMainLine={match.mainLine() === match ? undefined : () => setMatch(branchPoint(match))}
      />
      {!outcome && (
        <Ratings
          match={match}
          task={ratings}
          isOn={showsLabels}
          onSwitch={setShowsLabels}
          onMove={onMove}
        />
      )}
      <Moves
        match={match}
        names={names}
        review={showsLabels ? review : undefined}
        onStep={stepTo}
        storyLink={analysisLink(match.redo(Infinity), 'story')}
      />
      <Share match={match}>
        {!outcome && (
          <a class="button quiet" href={linkTo('new', { ...here, players })}>
            Play from here
          </a>
        )}
        <a class="button quiet" href={linkTo('set-up', here)}>
          Set up a position
        </a>
        <a class="button quiet" href={analysisLink(Match.start(smallGame(game.id)))}>
          New board
        </a>
      </Share>
    </>
  );
  const head = (
    <div class="brief">
      <Heading>{`Analyse ${entryOf(game.id)?.title ?? game.id}`}</Heading>
      <Status now={now} recent={ending ?? recent} />
    </div>
  );
  const caption = last?.grade && (
    <p class="reason">
      <GradeBadge grade={last.grade} /> {last.reason}
    </p>
  );

  return (
    <Arena class="study" head={head} more={more} moment={position}>
      <SmallBoard
        match={match}
        names={names}
        onMove={onMove}
        ratings={ratings.value}
        caption={caption}
      >
        {onMove && game.moves(position).includes('pass') && (
          <button class="primary" onClick={() => play('pass')}>
            Pass
          </button>
        )}
        <Stepper at={history.length} count={history.length + undone.length} onStep={stepTo} />
      </SmallBoard>
    </Arena>
  );
}

/** A small game to step through and branch from. */
export function Analysis({ params }: { params: URLSearchParams }): VNode {
  return (
    <Opened params={params} open={() => open(params)}>
      {(props) => <SmallStudy {...props} />}
    </Opened>
  );
}

import type { SavedGame } from 'gridwise';
import type { Story } from 'gridwise/coach';
import { inSentence, tellResult, withMended, YOU } from 'gridwise/internal';
import type { VNode } from 'preact';
import { MoveText } from '../../boards/MoveText.js';
import { MoveLink } from '../../boards/Words.js';
import { describeGame } from '../../panels/GameRows.js';
import { PuzzleBoard } from '../../panels/PuzzleBoard.js';
import { practise } from '../../services/searcher.js';
import { games } from '../../store/database.js';
import { progress } from '../../store/entries.js';
import { changeGame, standingOf } from '../../store/games.js';
import { studyLink } from '../../store/links.js';
import { ownMistake, termsOf } from '../../store/reviews.js';
import { namesIn, ownSeat, type GameRow, type StoredReview } from '../../store/rows.js';
import { savedIn } from '../../store/saved.js';
import { ownNames, settings } from '../../store/settings.js';
import { matchOfLink } from '../../store/small-games.js';
import { Awaited } from '../../ui/Awaited.js';
import { Chart } from '../../ui/Chart.js';
import { Lazy } from '../../ui/Lazy.js';
import { LinkCard } from '../../ui/LinkCard.js';
import { Heading, Opened } from '../../ui/messages.js';
import { linkTo, replaceVisit } from '../../ui/route.js';
import { useTask } from '../../ui/task.js';
import { classes, hashOf } from '../../ui/text.js';

const loadWords = (): Promise<typeof import('./WordStory.js')> => import('./WordStory.js');

/** A game and the seat that its story is for. A small game may come by a link alone, and its row is then not stored. */
interface Subject {
  readonly row: GameRow;
  readonly saved: SavedGame;
  readonly seat: number;
  readonly params: URLSearchParams;
}

function linkWith(params: URLSearchParams, changes: Record<string, string | undefined>): string {
  return linkTo('story', { ...Object.fromEntries(params), ...changes });
}

function NumbersLink({ row, params }: Pick<Subject, 'row' | 'params'>): VNode {
  return (
    <a
      class="button"
      href={params.has('id') ? studyLink(row) : linkTo('analyse', Object.fromEntries(params))}
    >
      Every move, in numbers
    </a>
  );
}

function Balance({ luck, lost }: NonNullable<Story['points']>): VNode {
  return (
    <dl class="tiles balance">
      <div class="card">
        <dt>Luck of the draws</dt>
        <dd>{luck < 0 ? `−${-luck}` : `+${luck}`}</dd>
      </div>
      <div class="card">
        <dt>Points left behind</dt>
        <dd>{lost}</dd>
      </div>
    </dl>
  );
}

function Telling({ row, saved, seat, params, story }: Subject & { story: Story }): VNode {
  const { chances, summary, points, bestFind, moments } = story;
  const names = namesIn(row);
  // A puzzle is for two. With more players, the analysis board is the place to try again.
  const isForTwo = saved.players.length === 2;
  const first = isForTwo && moments.length > 0 && linkWith(params, { moment: '0' });
  const known = chances.flatMap((chance, turn) => (chance === null ? [] : turn));
  const marked = moments.map(({ turn }) => turn);
  return (
    <div class="narrow story">
      <Heading>
        {row.standing?.winner === undefined
          ? 'The story so far'
          : tellResult(row.standing.winner, names)}
      </Heading>
      <p class="aside">
        {describeGame(row).title}. {describeGame(row).detail}.
      </p>
      {known.length > 1 && (
        <section class="card" aria-labelledby="chances">
          <h2 id="chances">
            {names[seat] === YOU ? 'Your chance to win' : `The chance to win for ${names[seat]}`}
          </h2>
          <Chart
            label={`Turn by turn. The moments are at turns: ${marked.join(', ') || 'none'}.`}
            series={[{ values: chances }]}
            ticks={[0, 0.5, 1].map((share) => [share, `${100 * share}%`] as const)}
            marks={marked}
            isJoined
          />
          <p>{summary}</p>
        </section>
      )}
      {known.length <= 1 && <p>{summary}</p>}
      {first && (
        <a class="button primary" href={first}>
          Try {moments.length > 1 ? `the ${moments.length} moments` : 'the moment'} again
        </a>
      )}
      {points && <Balance {...points} />}
      {bestFind && (
        <section class="card" aria-labelledby="find">
          <h2 id="find">Best find</h2>
          <p>
            Turn {bestFind.turn}: <MoveLink text={bestFind.move} />. {bestFind.praise}
          </p>
        </section>
      )}
      {moments.map(({ turn, move }, index) => (
        <LinkCard
          key={turn}
          link={isForTwo ? linkWith(params, { moment: String(index) }) : studyLink(row, turn)}
          title={`Turn ${turn}`}
        >
          Find better than <MoveText text={move} />
        </LinkCard>
      ))}
      <div class="actions">
        <NumbersLink row={row} params={params} />
        {saved.game === 'words' && (
          <a class="button" href={linkTo('report')}>
            Your report
          </a>
        )}
        {names.map(
          (name, other) =>
            other !== seat && (
              <a key={other} class="button quiet" href={linkWith(params, { seat: String(other) })}>
                For {inSentence(name)}
              </a>
            ),
        )}
      </div>
    </div>
  );
}

function Retry({
  row,
  saved,
  params,
  story,
  index,
}: Subject & { story: Story; index: number }): VNode {
  const mistake = ownMistake(row.id, story.moments[index]);
  const isLast = index === story.moments.length - 1;
  return (
    <PuzzleBoard
      source={{ game: saved.game, mistake }}
      title={`Moment ${index + 1} of ${story.moments.length}`}
      onDone={(result) => progress.change((kept) => withMended(kept, mistake.key, result))}
    >
      <a
        class={classes({ button: true, primary: isLast })}
        href={linkWith(params, { moment: undefined })}
      >
        Back to the story
      </a>
      <a
        class={classes({ button: true, primary: !isLast })}
        href={isLast ? linkTo('practice') : linkWith(params, { moment: String(index + 1) })}
      >
        {isLast ? 'Practise' : 'Next moment'}
      </a>
    </PuzzleBoard>
  );
}

/** The review is kept with the game, unless that has one for the player's own seat. */
function Reviewed({
  review,
  ...subject
}: Subject & { review: (signal: AbortSignal) => Promise<StoredReview> }): VNode {
  const { row, seat, params } = subject;
  const kept = row.review?.terms === termsOf(row, settings.read(), seat) ? row.review : undefined;
  const task = useTask(async (signal) => {
    const made = kept ?? (await review(signal));
    if (!kept && [seat, -1].includes(ownSeat(row, ownNames(settings.read()))))
      changeGame(row.id, { review: made });
    return made.story;
  }, []);
  const index = Number(params.get('moment') ?? -1);
  return (
    <Awaited
      task={kept ? { ...task, value: kept.story } : task}
      label="Looking at the game"
      otherWay={<NumbersLink row={row} params={params} />}
    >
      {(story) =>
        index in story.moments ? (
          <Retry {...subject} story={story} index={index} />
        ) : (
          <Telling {...subject} story={story} />
        )
      }
    </Awaited>
  );
}

function open(params: URLSearchParams): Subject {
  const id = params.get('id');
  const linked = id === null ? matchOfLink(params).redo(Infinity) : undefined;
  const saved = linked?.toJSON() ?? savedIn(id);
  const row = games.get(id ?? '') ?? {
    id: hashOf(saved.moves.join()),
    started: 0,
    changed: 0,
    saved,
    standing: linked && standingOf(linked),
  };
  const seat = params.has('seat')
    ? Number(params.get('seat'))
    : ownSeat(row, ownNames(settings.read()));
  return { row, saved, seat, params };
}

function storyOf(subject: Subject): VNode {
  const { row, saved, seat, params } = subject;
  if (!(seat in saved.players))
    return (
      <div class="narrow">
        <Heading>Whose story?</Heading>
        {namesIn(row).map((name, each) => (
          <button
            key={each}
            class="card pick"
            onClick={() => replaceVisit(linkWith(params, { seat: String(each) }))}
          >
            <strong>{name}</strong>
          </button>
        ))}
      </div>
    );
  if (saved.game === 'words')
    return (
      <Lazy load={loadWords}>
        {({ WordStory }) => (
          <WordStory {...subject}>
            {(review) => <Reviewed {...subject} review={review} />}
          </WordStory>
        )}
      </Lazy>
    );
  const review = async (signal: AbortSignal): Promise<StoredReview> => ({
    terms: termsOf(row, settings.read(), seat),
    story: await practise(signal, (api) => api.story(saved, seat)),
  });
  return <Reviewed {...subject} review={review} />;
}

/** What happened in a game, for one of its players, and its moments to try again. */
export function GameStory({ params }: { params: URLSearchParams }): VNode {
  return (
    <Opened params={params} open={() => open(params)}>
      {storyOf}
    </Opened>
  );
}

import {
  dateOfDay,
  gameOfSeed,
  KIND_NAMES,
  localDay,
  mistakesOf,
  nextPuzzle,
  TRACKS,
  withDaily,
  withMended,
  withPractice,
  type PuzzleResult,
  type Track,
} from 'gridwise/internal';
import type { MistakeKind } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../../boards/catalog.js';
import { PuzzleBoard } from '../../panels/PuzzleBoard.js';
import { shareDay } from '../../panels/Today.js';
import { games } from '../../store/database.js';
import { progress } from '../../store/entries.js';
import { studyLink } from '../../store/links.js';
import { digestsOf, ownMistake, ownMistakes } from '../../store/reviews.js';
import { savedIn } from '../../store/saved.js';
import { settings } from '../../store/settings.js';
import { LinkCard } from '../../ui/LinkCard.js';
import { Heading } from '../../ui/messages.js';
import { linkTo } from '../../ui/route.js';

function Daily({ track }: { track: Track }): VNode {
  const [day] = useState(() => localDay(Date.now()));
  const other = TRACKS.find(
    (each) => each !== track && !progress.read().days[dateOfDay(day)]?.[each],
  );
  return (
    <PuzzleBoard
      source={{ game: gameOfSeed(track, day), order: { date: dateOfDay(day) } }}
      title="Today’s puzzle"
      onDone={(result) => progress.change((kept) => withDaily(kept, day, track, result))}
    >
      <button onClick={() => void shareDay(day)}>Share</button>
      <a class="button primary" href={linkTo('puzzle', other ? { daily: other } : { track })}>
        Next puzzle
      </a>
    </PuzzleBoard>
  );
}

function Next({ track }: { track: Track }): VNode {
  const [{ game, seed, difficulty, own }] = useState(() =>
    nextPuzzle(progress.read(), track, ownMistakes(games.all(), track)),
  );
  const onDone = (result: PuzzleResult): void =>
    progress.change((kept) =>
      withPractice(own ? withMended(kept, own.key, result) : kept, track, result),
    );
  const source = own
    ? { game: savedIn(own.id).game, mistake: own }
    : { game, order: { seed, difficulty } };
  return (
    <PuzzleBoard
      source={source}
      title={own ? 'From a game of yours' : `${entryOf(game)?.title ?? ''} puzzle`}
      onDone={onDone}
      atOwnLevel
    >
      <a class="button primary" href={linkTo('puzzle', { track })}>
        Next puzzle
      </a>
    </PuzzleBoard>
  );
}

/** The mistakes of one kind, the costliest first. Those that have been mended are passed over. */
function OfHabit({ kind, from }: { kind: MistakeKind; from: number }): VNode {
  const [{ all, open }] = useState(() => {
    const digests = digestsOf(games.all(), settings.read()).filter(
      ({ file }) => savedIn(file).players.length === 2,
    );
    const mistakes = mistakesOf(digests, kind).map((mistake) => ownMistake(mistake.file, mistake));
    const { mended } = progress.read();
    return {
      all: mistakes,
      open: [...mistakes.keys()].filter(
        (index) => index >= from && !mended.includes(mistakes[index].key),
      ),
    };
  });
  const [index, next] = [open.at(0), open.at(1)];
  if (index === undefined)
    return (
      <div class="narrow">
        <Heading>{KIND_NAMES[kind]}</Heading>
        <LinkCard link={linkTo('report')} title="None is left to practise">
          Back to your report
        </LinkCard>
      </div>
    );
  const mistake = all[index];
  return (
    <PuzzleBoard
      source={{ game: 'words', mistake }}
      title={`${KIND_NAMES[kind]}, ${index + 1} of ${all.length}`}
      onDone={(result) => progress.change((kept) => withMended(kept, mistake.key, result))}
    >
      <a
        class="button"
        href={studyLink({ id: mistake.id, saved: savedIn(mistake.id) }, mistake.turn)}
      >
        See the game
      </a>
      <a
        class="button primary"
        href={
          next === undefined
            ? linkTo('report')
            : linkTo('puzzle', { habit: kind, from: String(next) })
        }
      >
        {next === undefined ? 'Back to the report' : 'Next puzzle'}
      </a>
    </PuzzleBoard>
  );
}

/** The day's puzzle, the next at the player's level, or one of a kind of mistake that they make. */
export function PuzzleScreen({ params }: { params: URLSearchParams }): VNode {
  const trackIn = (name: string): Track | undefined =>
    TRACKS.find((track) => track === params.get(name));
  const [daily, habit] = [trackIn('daily'), params.get('habit') ?? ''];
  if (daily) return <Daily track={daily} />;
  if (Object.hasOwn(KIND_NAMES, habit))
    return <OfHabit kind={habit as MistakeKind} from={Number(params.get('from'))} />;
  return <Next track={trackIn('track') ?? 'words'} />;
}

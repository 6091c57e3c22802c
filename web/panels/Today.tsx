import {
  counted,
  dateOfDay,
  gameOfSeed,
  localDay,
  shareText,
  streakOf,
  TRACKS,
} from 'gridwise/internal';
import { Check, Flame } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../boards/catalog.js';
import { progress, storedDeck } from '../store/entries.js';
import { usePageEvent } from '../ui/events.js';
import { copyText } from '../ui/files.js';
import { Icon } from '../ui/Icon.js';
import { Lazy } from '../ui/Lazy.js';
import { LinkCard } from '../ui/LinkCard.js';
import { linkTo } from '../ui/route.js';

const loadCards = (): Promise<typeof import('./CardsDue.js')> => import('./CardsDue.js');

/** The device's own day, which follows midnight when the app is next shown. */
function useToday(): number {
  const [, redraw] = useState({});
  usePageEvent('visibilitychange', () => redraw({}));
  return localDay(Date.now());
}

export async function shareDay(day: number): Promise<void> {
  const text = shareText(progress.read(), day);
  if ('share' in navigator && matchMedia('(pointer: coarse)').matches)
    await navigator.share({ text }).catch(() => undefined);
  else await copyText(text, 'Your result is copied. It gives nothing away.');
}

/** The day's two puzzles, the streak, and the cards that are due. */
export function Today(): VNode {
  const day = useToday();
  const kept = progress.use();
  const results = kept.days[dateOfDay(day)] ?? {};
  const streak = streakOf(kept, day);
  const hasDeck = storedDeck.use() !== undefined;
  return (
    <section class="today" aria-labelledby="today">
      <header class="task">
        <h2 id="today">Today</h2>
        {streak > 0 && (
          <span class="streak">
            <Icon of={Flame} /> {counted(streak, 'day')} in a row
          </span>
        )}
        {Object.keys(results).length > 0 && (
          <button class="quiet" onClick={() => void shareDay(day)}>
            Share
          </button>
        )}
      </header>
      <div class="tiles">
        {TRACKS.map((track) => {
          const entry = entryOf(gameOfSeed(track, day));
          const result = results[track];
          return (
            <LinkCard
              key={track}
              class={track}
              link={linkTo('puzzle', result ? { track } : { daily: track })}
              title={`${entry?.title ?? ''} puzzle`}
            >
              {result?.isSolved && <Icon of={Check} />}
              {result
                ? `${result.isSolved ? 'Solved' : 'Seen'}. Try another`
                : 'The same for everyone'}
            </LinkCard>
          );
        })}
        {hasDeck && (
          <Lazy load={loadCards} isPart>
            {({ CardsDue }) => <CardsDue />}
          </Lazy>
        )}
      </div>
    </section>
  );
}

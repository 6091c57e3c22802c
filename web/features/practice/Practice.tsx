import { counted, TRACKS } from 'gridwise/internal';
import type { VNode } from 'preact';
import { Today } from '../../panels/Today.js';
import { progress } from '../../store/entries.js';
import { useGames } from '../../store/games.js';
import { ownMistakes } from '../../store/reviews.js';
import { LinkCard } from '../../ui/LinkCard.js';
import { Heading } from '../../ui/messages.js';
import { linkTo } from '../../ui/route.js';

const TRACK_NAMES = { words: 'Word puzzles', small: 'Small-game puzzles' };

export function Practice(): VNode {
  const { tracks, mended } = progress.use();
  const rows = useGames();
  return (
    <div class="narrow">
      <Heading>Practice</Heading>
      <Today />
      <h2>One after another</h2>
      <div class="tiles">
        {TRACKS.map((track) => {
          const own = ownMistakes(rows, track).filter(({ key }) => !mended.includes(key)).length;
          return (
            <LinkCard key={track} link={linkTo('puzzle', { track })} title={TRACK_NAMES[track]}>
              Level {Math.floor(tracks[track].level)} of 5
              {own > 0 && `, with ${counted(own, 'moment')} from your games`}
            </LinkCard>
          );
        })}
      </div>
      <LinkCard link={linkTo('report')} title="Your habits">
        Each kind of mistake in your report is a set of puzzles
      </LinkCard>
      <LinkCard link={linkTo('study')} title="Search words, and make cards">
        By length, tiles or pattern, or from a list of your own
      </LinkCard>
    </div>
  );
}

import type { VNode } from 'preact';
import { useGames } from '../../store/games.js';
import { levelToTry } from '../../store/reviews.js';
import { chooseOption } from '../../store/settings.js';
import { Confirmed } from '../../ui/Dialog.js';
import { linkTo } from '../../ui/route.js';
import { classes } from '../../ui/text.js';
import { rematchLink, type Sitting } from './sitting.js';

interface Props<Position, Move> {
  sitting: Sitting<Position, Move>;
  /** The player's seat, or -1. */
  own: number;
  result: string;
  why: string;
  /** What a link to a new game needs beside the players and the clock. */
  terms: Record<string, string | undefined>;
}

const SPARKS = Array.from({ length: 14 }, (_, index) => (
  <i key={index} style={{ '--spark': index }} />
));

/** The end of a game: who won, why, and what to do next. */
export function Ending<Position, Move>({
  sitting: { id, match, remote },
  own,
  result,
  why,
  terms,
}: Props<Position, Move>): VNode {
  const rows = useGames();
  const next = !remote && own >= 0 ? levelToTry(rows, match.game.id) : undefined;
  const winner = match.outcome?.winner;
  const isWon = winner !== null && (own < 0 || winner === own);
  return (
    <section class={classes({ ending: true, won: isWon })} aria-label="Result">
      {isWon && (
        <span class="sparks" aria-hidden="true">
          {SPARKS}
        </span>
      )}
      <h2>{result}</h2>
      <p>
        {why} {next?.reason}
      </p>
      <div class="actions spread">
        {id && (
          <a class="button primary" href={linkTo('story', { id })}>
            See the story
          </a>
        )}
        {remote ? (
          remote.rematch
        ) : (
          <a class="button" href={rematchLink(match, terms)}>
            Rematch
          </a>
        )}
        {next && (
          <a
            class="button"
            href={rematchLink(match, terms, next.level)}
            onClick={() => chooseOption(match.game.id, 'opponent', next.level)}
          >
            Try {next.level}
          </a>
        )}
      </div>
    </section>
  );
}

export function Resign({ name, onResign }: { name: string; onResign?: () => void }): VNode {
  const question = name === 'You' ? 'Resign this game?' : `Does ${name} resign?`;
  return (
    <Confirmed question={question} answer="Yes, resign" onConfirm={onResign}>
      Resign
    </Confirmed>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { CATALOG, entryOf, type Entry } from '../boards/catalog.js';
import { Picture } from '../boards/Picture.js';
import { StorageRisk } from '../panels/Backup.js';
import { describeGame, GameRows } from '../panels/GameRows.js';
import { Today } from '../panels/Today.js';
import { useServer, type ServerInfo } from '../services/server.js';
import { storedDeck } from '../store/entries.js';
import { useGames } from '../store/games.js';
import { gameLinkOf } from '../store/links.js';
import { levelToTry } from '../store/reviews.js';
import { isOver, waitsFor, type GameRow } from '../store/rows.js';
import { chooseOption, settings } from '../store/settings.js';
import { Heading } from '../ui/messages.js';
import { linkTo } from '../ui/route.js';
import { newGameOf } from './game-options.js';
import { GameCard } from './GameCard.js';

const MOST_OTHERS = 3;

function Lead(props: {
  entry: Entry;
  title: string;
  text: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="lead">
      <div>
        <Heading>{props.title}</Heading>
        <p>{props.text}</p>
      </div>
      <Picture family={props.entry.family} rows={props.entry.picture} />
      <div class="actions">{props.children}</div>
    </div>
  );
}

/** A game that goes on, or else the last kind of game again, or else a first one. */
function WhatNow({
  rows,
  open,
  server,
}: {
  rows: readonly GameRow[];
  open: GameRow | undefined;
  server: ServerInfo | undefined;
}): VNode {
  const last = open ?? rows.find(({ origin, sheet }) => !origin && !sheet);
  const entry = entryOf(last?.saved?.game ?? '') ?? CATALOG[0];
  const { link, summary } = newGameOf(entry, settings.use(), server);
  if (open) {
    const { title, detail } = describeGame(open);
    const heading = {
      move: 'Your turn',
      rematch: 'A rematch is offered',
      none: open.unsent ? 'Sending your move' : 'Your game goes on',
    }[waitsFor(open) ?? 'none'];
    return (
      <Lead entry={entry} title={heading} text={`${title}. ${detail}.`}>
        <a class="button primary" href={gameLinkOf(open)}>
          Continue
        </a>
        <a class="button" href={link}>
          New game
        </a>
      </Lead>
    );
  }
  if (!last)
    return (
      <Lead
        entry={entry}
        title="Play, see why, and get better"
        text="A coach explains each game, and turns your mistakes into practice. No account, and it all stays on your device."
      >
        <a class="button primary" href={link}>
          Start a word game
        </a>
        <a class="button" href={linkTo('learn', { game: 'four-letter' })}>
          Learn a small one
        </a>
      </Lead>
    );
  const next = levelToTry(rows, entry.id);
  const isChosen = next?.level === settings.read().options?.[entry.id]?.opponent;
  return (
    <Lead
      entry={entry}
      title={`${entry.title} again?`}
      text={`Against ${summary}. ${next && !isChosen ? next.reason : ''}`}
    >
      <a class="button primary" href={link}>
        New game
      </a>
      {next && !isChosen && (
        <button onClick={() => chooseOption(entry.id, 'opponent', next.level)}>
          Switch to {next.level}
        </button>
      )}
      <a class="button" href={gameLinkOf(last)}>
        Your last game
      </a>
    </Lead>
  );
}

export function Home(): VNode {
  const rows = useGames();
  const { server } = useServer();
  const open = rows.filter(
    (row) =>
      waitsFor(row) ?? (!isOver(row) && !row.origin && !row.sheet && row.damaged === undefined),
  );
  const others = open.slice(1).filter((row, index) => index < MOST_OTHERS || row.friend);
  return (
    <div class="home">
      <div>
        <WhatNow rows={rows} open={open.at(0)} server={server} />
        {others.length > 0 && (
          <section aria-labelledby="going-on">
            <h2 id="going-on">Also going on</h2>
            <GameRows rows={others} />
          </section>
        )}
      </div>
      <Today />
      <section class="games" aria-labelledby="games">
        <h2 id="games">Games</h2>
        {CATALOG.map((entry) => (
          <GameCard key={entry.id} entry={entry} server={server} />
        ))}
      </section>
      {(rows.length > 0 || storedDeck.read()) && <StorageRisk />}
    </div>
  );
}

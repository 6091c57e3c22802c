import { Match, smallGame, type SmallMove } from 'gridwise';
import { smallHints, YOU } from 'gridwise/internal';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { entryOf, type Entry } from '../../boards/catalog.js';
import { Rules } from '../../boards/Picture.js';
import { SmallBoard } from '../../boards/SmallBoard.js';
import { Arena } from '../../ui/Arena.js';
import { Heading, Problem } from '../../ui/messages.js';
import { linkTo } from '../../ui/route.js';
import { GUIDES, type Guide } from './guides.js';
import { useComputer, useCues } from './sitting.js';

const NAMES = [YOU, 'Guide'];

function Guided({ entry, guide }: { entry: Entry; guide: Guide }): VNode {
  const [match, setMatch] = useState(() => Match.start(smallGame(entry.id)));
  const [isAstray, setIsAstray] = useState(false);
  const { game, position, history, outcome } = match;
  const index = Math.min(history.length >> 1, guide.steps.length - 1);
  const { text, move, reply = '' } = guide.steps[index];
  const isOwnTurn = history.length % 2 === 0;
  useCues(match, 0);
  useComputer(
    match,
    (answer) => setMatch(match.play(answer)),
    () => (isOwnTurn ? undefined : Promise.resolve(game.notation.parseMove(reply, position))),
    false,
  );
  const hint = useMemo(
    () =>
      isOwnTurn
        ? smallHints(game, position, game.notation.parseMove(move, position)).at(-1)
        : undefined,
    [position],
  );
  function onMove(made: SmallMove): void {
    const isAsked = game.notation.formatMove(made, position) === move;
    setIsAstray(!isAsked);
    if (isAsked) setMatch(match.play(made));
  }
  const head = (
    <div class="brief">
      <Heading>{`Learn ${entry.title}`}</Heading>
      <p class="aside">
        Step {index + 1} of {guide.steps.length}
      </p>
    </div>
  );
  return (
    <Arena class="guided" head={head} more={<Rules entry={entry} class="card" isOpen />}>
      <SmallBoard
        match={match}
        names={NAMES}
        viewer={0}
        onMove={isOwnTurn ? onMove : undefined}
        hint={hint}
        caption={
          !outcome && (
            <p class="reason">
              {isAstray && <strong>That is a fair move, but follow the marks for now. </strong>}
              {text}
            </p>
          )
        }
      >
        {outcome && (
          <section class="ending won" aria-label="Result">
            <h2>You win</h2>
            <p>{guide.moral}</p>
            <a
              class="button primary"
              href={linkTo('new', { game: entry.id, players: 'human,easy' })}
            >
              Play a real game
            </a>
          </section>
        )}
      </SmallBoard>
    </Arena>
  );
}

/** A small game's rules, learned by playing. */
export function Learn({ params }: { params: URLSearchParams }): VNode {
  const id = params.get('game') ?? '';
  const [entry, guide] = [entryOf(id), GUIDES[id]];
  return entry && guide ? (
    <Guided entry={entry} guide={guide} />
  ) : (
    <Problem title="This link is damaged" message="there is no guide to that game" />
  );
}

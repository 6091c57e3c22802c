import type { SmallMove } from 'gridwise';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { entryOf } from '../app/catalog.js';
import { levelOf, namesOf, stepsOf, useComputer, useStoredMatch } from '../app/matches.js';
import { linkTo, visit } from '../app/route.js';
import type { GameSlot } from '../app/storage.js';
import { useTask } from '../app/tasks.js';
import { Action } from '../ui/fields.js';
import { Heading, TaskState } from '../ui/messages.js';
import { Rules } from '../ui/Picture.js';
import { Glance, Status } from '../ui/Status.js';
import { analysisLink, type SmallMatch } from './links.js';
import { Moves } from './Moves.js';
import { Ratings, useRatings } from './Ratings.js';
import { prepareSearcher, search } from './searcher.js';
import { Share } from './Share.js';
import { SmallBoard } from './SmallBoard.js';
import { statusOf } from './wording.js';

export function SmallPlay({ first, slot }: { first: SmallMatch; slot: GameSlot }): VNode {
  const [match, setMatch] = useStoredMatch(first, slot);
  const [showsLabels, setShowsLabels] = useState(false);
  const [hintFor, setHintFor] = useState<SmallMatch>();
  const { game, position, players, seed, outcome } = match;
  const entry = entryOf(game.id);
  const names = namesOf(players);
  const level = levelOf(players[game.turn(position)]);
  const mustPass = game.moves(position).includes('pass');
  const onMove =
    outcome || level || mustPass ? undefined : (move: SmallMove) => setMatch(match.play(move));

  useEffect(prepareSearcher, []);
  const reply = useComputer(match, setMatch, (signal) => {
    if (mustPass) return Promise.resolve<SmallMove>('pass');
    return level && search<SmallMove>(signal, (api) => api.choose(game.id, position, level, seed));
  });
  const hint = useTask<SmallMove>(
    (signal) =>
      hintFor === match
        ? search<SmallMove>(signal, (api) => api.choose(game.id, position, 'expert', seed))
        : undefined,
    [match, hintFor],
  );
  const ratings = useRatings(match, showsLabels && onMove !== undefined);
  const { back, on } = stepsOf(match, ({ move }) => move === 'pass');
  const status = statusOf(match, names);
  const rematch = linkTo('new', {
    game: game.id,
    from: match.toJSON().start,
    players: players.toReversed().join(),
  });

  return (
    <div class="table">
      <Heading>{entry?.title ?? game.id}</Heading>
      <Glance>{status.now}</Glance>
      <SmallBoard
        match={match}
        names={names}
        onMove={onMove}
        hint={hint.value}
        ratings={ratings.value}
      />
      <div class="panel">
        <section class="card" aria-label="Game">
          <Status {...status}>
            {hint.value && <p>Hint: {game.notation.formatMove(hint.value, position)}</p>}
          </Status>
          {reply.error && <TaskState task={reply} label="Thinking" />}
          <TaskState task={hint} label="Looking for a hint" />
          <div class="actions spread">
            <Action onClick={onMove && (() => setHintFor(match))}>Hint</Action>
            <Action onClick={back && (() => setMatch(back))}>Undo</Action>
            <Action onClick={on && (() => setMatch(on))}>Redo</Action>
            <a class={outcome ? 'button primary' : 'button'} href={rematch}>
              Rematch
            </a>
          </div>
        </section>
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
          isReviewed={outcome !== undefined}
          onStep={(to) => visit(analysisLink(match.redo(to - match.history.length)))}
        />
        <Share match={match}>
          <a class="button quiet" href={analysisLink(match)}>
            Analyse
          </a>
        </Share>
        {entry && <Rules entry={entry} class="card" />}
      </div>
    </div>
  );
}

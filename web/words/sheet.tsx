import type { Turn } from 'gridwise';
import {
  bagSize,
  type PlayScore,
  type WordGame,
  type WordMove,
  type WordPosition,
  type WordRating,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { does } from '../app/matches.js';
import { classes } from '../ui/squares.js';

export type WordTurn = Turn<WordPosition, WordMove>;

export function pointsOf(game: WordGame, { position, move }: WordTurn): number {
  return move.kind === 'play' ? game.score(position, move).total : 0;
}

export function describeParts({ words, bonus }: PlayScore): string {
  return [
    ...words.map(({ word, score }) => `${word} ${score}`),
    ...(bonus > 0 ? [`full rack ${bonus}`] : []),
  ].join(' + ');
}

/** A move as everyone may see it: an exchange shows only its size. */
function publicText({ move, text }: WordTurn): string {
  return move.kind === 'exchange' ? `exchange ${move.tiles.length}` : text;
}

export function announce(game: WordGame, turn: WordTurn, name: string): string {
  const { move, text } = turn;
  if (move.kind === 'play') return `${does(name, 'play')} ${text} for ${pointsOf(game, turn)}.`;
  return move.kind === 'exchange'
    ? `${does(name, 'exchange')} ${move.tiles.length}.`
    : `${does(name, 'pass')}.`;
}

export function Scores({
  names,
  scores,
  turn,
}: {
  names: readonly string[];
  scores: readonly number[];
  turn?: number;
}): VNode {
  return (
    <dl class="scores">
      {names.map((name, seat) => (
        <div key={seat} class={classes({ active: seat === turn })}>
          <dt>{name}</dt>
          <dd>{scores[seat]}</dd>
        </div>
      ))}
    </dl>
  );
}

interface SheetProps {
  game: WordGame;
  names: readonly string[];
  turns: readonly WordTurn[];
  position: WordPosition;
}

/** Latest first, so that it needs no scrolling to follow. */
export function ScoreSheet({ game, names, turns, position }: SheetProps): VNode | null {
  if (turns.length === 0) return null;
  const totals = [...turns[0].position.scores];
  const rows = turns.map((turn) => {
    const points = pointsOf(game, turn);
    return {
      seat: turn.seat,
      text: publicText(turn),
      points,
      total: (totals[turn.seat] += points),
    };
  });
  const endings = position.scores.flatMap((total, seat) =>
    total === totals[seat] ? [] : { seat, text: 'tiles left', points: total - totals[seat], total },
  );
  return (
    <section class="card" aria-labelledby="sheet">
      <h2 id="sheet">Score sheet</h2>
      <div class="scroller" tabIndex={0} role="group" aria-label="Turns, latest first">
        <table>
          <thead>
            <tr>
              <th>Player</th>
              <th>Move</th>
              <th class="figure">Points</th>
              <th class="figure">Total</th>
            </tr>
          </thead>
          <tbody>
            {[...rows, ...endings].reverse().map(({ seat, text, points, total }, index, all) => (
              <tr key={all.length - index}>
                <td>{names[seat]}</td>
                <td>{text}</td>
                <td class="figure">{points}</td>
                <td class="figure">{total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function Unseen({ view }: { view: WordPosition }): VNode {
  return (
    <section class="card" aria-labelledby="unseen">
      <h2 id="unseen">Unseen tiles</h2>
      <p class="aside">
        {view.pool.length}, of which {bagSize(view)} in the bag
      </p>
      <ul class="counts">
        {[...new Set(view.pool)].map((tile) => (
          <li key={tile}>
            <strong>{tile}</strong> {view.pool.filter((each) => each === tile).length}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Hint({ rating: { move, text, score, leave } }: { rating: WordRating }): VNode {
  const kept = `keeps ${leave.join(' ') || 'nothing'}`;
  if (move.kind === 'play')
    return (
      <p>
        Hint: <strong>{text}</strong> scores {score}, and {kept}.
      </p>
    );
  if (move.kind !== 'exchange')
    return (
      <p>
        Hint: <strong>pass</strong>.
      </p>
    );
  return (
    <p>
      Hint: <strong>exchange</strong> {move.tiles.join(' ')}, which {kept}.
    </p>
  );
}

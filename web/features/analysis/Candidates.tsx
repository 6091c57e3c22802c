import { describeOutlook, describeSpread } from 'gridwise/internal';
import type { WordRating } from 'gridwise/words';
import type { VNode } from 'preact';
import { MoveText } from '../../boards/MoveText.js';

export interface Choosing {
  chosen: WordRating | undefined;
  onChoose: (rating: WordRating | undefined) => void;
  /** Plays these moves, and shows the one at `step`. */
  onTry: (moves: readonly string[], step: number) => void;
}

/** @param unknown How many tiles of the rack are not known. They are kept too. */
export function leaveText({ leave }: WordRating, unknown = 0): string {
  const parts = [leave.join(''), unknown > 0 && `${unknown} unknown`];
  return `keeps ${parts.filter(Boolean).join(' and ') || 'nothing'}`;
}

function Draws({ draws }: { draws: NonNullable<WordRating['draws']> }): VNode {
  const groups = ['Wins', 'Ties', 'Loses'].map((verb, index) => ({
    verb,
    tiles: draws.filter(({ win }) => win === 1 - index / 2),
  }));
  return (
    <>
      {groups.map(
        ({ verb, tiles }) =>
          tiles.length > 0 && (
            <span key={verb} class="reason">
              {verb} if the bag holds{' '}
              {tiles.map(({ tile, copies }) => (copies > 1 ? `${tile}×${copies}` : tile)).join(' ')}
            </span>
          ),
      )}
    </>
  );
}

interface Props extends Choosing {
  ratings: readonly WordRating[];
  /** The move that the line on show has here. */
  played?: { readonly text: string; readonly isTried: boolean };
  /** How many tiles of the rack are not known. */
  unknown: number;
}

/** Moves with what is known of each. The chosen one can be tried, with its line if it has one. */
export function Candidates({ ratings, played, unknown, chosen, onChoose, onTry }: Props): VNode {
  return (
    <ol class="rows scroller">
      {ratings.map((rating, place) => {
        const { text, score, equity, draws, line = [], method, margin } = rating;
        const isChosen = text === chosen?.text;
        const moves = [text, ...line];
        const outlook = describeOutlook(rating);
        const spread =
          method === 'simulation' && margin !== undefined ? undefined : describeSpread(rating);
        const worth = spread ? `${spread} by the end` : `equity ${equity.toFixed(1)}`;
        return (
          <li key={text}>
            <button aria-pressed={isChosen} onClick={() => onChoose(isChosen ? undefined : rating)}>
              <strong>
                <MoveText text={text} />
              </strong>
              {text === played?.text && (
                <span class="aside">{played.isTried ? 'tried' : 'played'}</span>
              )}
              {outlook && <span class="badge">{outlook}</span>}
              <span class="reason">
                {score} pts, {leaveText(rating, unknown)}, {worth}
                {method === 'ending' && ', and ends the game'}
              </span>
              {draws && draws.length > 1 && <Draws draws={draws} />}
            </button>
            {(isChosen || (place === 0 && line.length > 0)) && (
              <div class="line-steps" role="group" aria-label={`Try ${text}`}>
                {moves.map((move, step) => (
                  <button key={step} class="chip" onClick={() => onTry(moves, step)}>
                    {step === 0 ? 'Try ' : 'then '}
                    <MoveText text={move} />
                  </button>
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

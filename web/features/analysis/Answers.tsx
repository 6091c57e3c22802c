import { uniqBy } from 'es-toolkit';
import { counted } from 'gridwise/internal';
import type { Ruleset, WordGame, WordPosition, WordRating } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MoveText } from '../../boards/MoveText.js';
import { WordLinks } from '../../boards/Words.js';
import { struckWords } from '../../store/entries.js';
import { Dialog } from '../../ui/Dialog.js';
import { Action } from '../../ui/fields.js';
import type { Listing } from './analysis.js';
import type { Choosing } from './Candidates.js';

const SHOWN = 3;

function changeStruck(
  { name }: Ruleset,
  change: (words: readonly string[]) => readonly string[],
): void {
  struckWords.change((all) => ({ ...all, [name]: change(all[name] ?? []) }));
}

interface Props extends Omit<Choosing, 'onTry'> {
  game: WordGame;
  view: WordPosition;
  listing: Listing;
  onApply: (rating: WordRating) => void;
}

/** The first few moves, and what can be done with the one that is on the board. */
export function Answers({ game, view, listing, chosen, onChoose, onApply }: Props): VNode {
  const { ratings, lack, query, change } = listing;
  const [isStriking, setIsStriking] = useState(false);
  const formed =
    chosen?.move.kind === 'play'
      ? [...new Set(game.score(view, chosen.move).words.map(({ word }) => word))]
      : [];
  const isAll = query.knows === 'all';

  function strike(word: string): void {
    changeStruck(game.ruleset, (struck) => [...new Set([...struck, word])]);
    setIsStriking(false);
    onChoose(undefined);
  }

  return (
    <>
      <div class="answers" role="group" aria-label="Best plays">
        {ratings.length === 0 && <p class="aside">{lack ?? 'Looking…'}</p>}
        {uniqBy(ratings, ({ text }) => text.toUpperCase())
          .slice(0, SHOWN)
          .map((rating) => (
            <button
              key={rating.text}
              aria-pressed={rating.text === chosen?.text}
              onClick={() => onChoose(rating.text === chosen?.text ? undefined : rating)}
            >
              <strong>
                <MoveText text={rating.text} />
              </strong>{' '}
              <span class="aside">{rating.score} pts</span>
            </button>
          ))}
      </div>
      <p class="formed">
        <WordLinks words={formed} />
      </p>
      <div class="actions spread">
        <Action class="primary" label="Apply the play" onClick={chosen && (() => onApply(chosen))}>
          Apply
        </Action>
        <Action onClick={formed.length > 0 && (() => setIsStriking(true))}>Refused?</Action>
        <button onClick={() => change({ knows: isAll ? 'everyday' : 'all' })}>
          {isAll ? 'Everyday words' : 'More words'}
        </button>
      </div>
      {isStriking && (
        <Dialog title="Which word did your app refuse?" onClose={() => setIsStriking(false)}>
          <p>It is never offered again under these rules.</p>
          <div class="actions">
            {formed.map((word) => (
              <button key={word} class="primary" onClick={() => strike(word)}>
                Strike out {word}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function StruckWords({
  ruleset,
  words: struck,
}: {
  ruleset: Ruleset;
  words: readonly string[];
}): VNode {
  return (
    <details class="card">
      <summary>{counted(struck.length, 'word')} struck out</summary>
      <div class="actions">
        {struck.map((word) => (
          <button
            key={word}
            onClick={() => changeStruck(ruleset, (all) => all.filter((each) => each !== word))}
          >
            Allow {word}
          </button>
        ))}
      </div>
    </details>
  );
}

import type { SavedGame } from 'gridwise';
import { parseWordSetup } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Meanings } from '../../panels/LookUp.js';
import type { GameRow, StoredReview } from '../../store/rows.js';
import { listNameIn } from '../../store/word-games.js';
import { reviewWords } from './Reviewer.js';

interface Props {
  row: GameRow;
  saved: SavedGame;
  seat: number;
  children: (review: (signal: AbortSignal) => Promise<StoredReview>) => VNode;
}

/** What a story needs of the word games. */
export function WordStory({ row, saved, seat, children }: Props): VNode {
  const [{ ruleset }] = useState(() => parseWordSetup(saved));
  return (
    <Meanings ruleset={ruleset} named={listNameIn(row)}>
      {children((signal) => reviewWords(row, saved, seat, signal))}
    </Meanings>
  );
}

import type { VNode } from 'preact';
import { Lazy } from '../ui/Lazy.js';
import type { PuzzleProps } from './puzzle.js';
import { SmallPuzzle } from './SmallPuzzle.js';

const loadWords = (): Promise<typeof import('./WordPuzzle.js')> => import('./WordPuzzle.js');

/** A puzzle of any game. */
export function PuzzleBoard(props: PuzzleProps & { atOwnLevel?: boolean }): VNode {
  if (props.source.game !== 'words') return <SmallPuzzle {...props} />;
  return <Lazy load={loadWords}>{({ WordPuzzle }) => <WordPuzzle {...props} />}</Lazy>;
}

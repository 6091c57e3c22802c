// What the small games' worker needs only for stories and puzzles.
import { Match, smallGame, type SavedGame, type SmallMove, type SmallPosition } from 'gridwise';
import { smallStory, type Moment, type Story } from 'gridwise/coach';
import { smallPuzzler, type Attempt, type Puzzle, type PuzzleOptions } from 'gridwise/practice';

export const practice = {
  story: (saved: SavedGame, seat: number): Story =>
    smallStory(Match.restore(smallGame(saved.game), saved).mainLine(), seat),

  puzzle: (id: string, options: PuzzleOptions): Puzzle => smallPuzzler(id).make(options),
  puzzleOfMistake(id: string, turn: Pick<Moment, 'position' | 'move'>): Puzzle | null {
    const puzzler = smallPuzzler(id);
    const position = puzzler.game.notation.parsePosition(turn.position);
    return (
      puzzler.fromMistake(position, puzzler.game.notation.parseMove(turn.move, position)) ?? null
    );
  },
  attempt: (puzzle: Puzzle, move: SmallMove, position: SmallPosition): Attempt<SmallPosition> =>
    smallPuzzler(puzzle.game).attempt(puzzle, move, position),
  answer: (puzzle: Puzzle, position: SmallPosition): SmallMove =>
    smallPuzzler(puzzle.game).answer(puzzle, position),
};

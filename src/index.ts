export { FourLetterBoard } from './games/four-letter/FourLetterBoard.js';
export { PawnBoard } from './games/pawns/PawnBoard.js';
export { GameBoard, type GameBoardJson } from './games/words/board/GameBoard.js';
export { LetterTile } from './games/words/board/LetterTile.js';
export { bestMove, type BestMove } from './games/best-move.js';
export type { BoardJson } from './core/board-json.js';
export type { SmallBoardJson } from './games/small/board-classes.js';

export type { FileContent } from './input/content.js';
export { GridwiseError, type Violation, type ViolationFacts } from './input/errors.js';
export type { Game, Notation, Outcome, Overtime } from './core/game.js';
export { SIDES, type GameState, type Side } from './games/small/sides.js';
export type { SmallPosition } from './games/small/small-game.js';
export { squareName, type Grid, type Square } from './core/squares.js';

export {
  fourLetter,
  quantik,
  type LetterMove,
  type LetterPosition,
} from './games/four-letter/game.js';
export type { Letter, LetterCell, LetterPlacement } from './games/four-letter/rules.js';
export { piecesLeft } from './games/four-letter/supply.js';
export {
  hexapawn,
  pawns,
  type PawnMove,
  type PawnPosition,
  type PawnSize,
} from './games/pawns/game.js';
export type { PawnCell, PawnStep } from './games/pawns/rules.js';
export { GAMES, type GameId } from './games/catalog.js';
export { smallGame, type SmallGame, type SmallMove } from './games/small-games.js';

export { perft } from './search/perft.js';
export {
  describeVerdict,
  solve,
  type Solution,
  type SolvedMove,
  type SolveOptions,
  type Verdict,
} from './search/solve.js';
export { solver } from './search/solver.js';

export {
  isLevel,
  LEVELS,
  type Analysis,
  type AnalysisOptions,
  type Budget,
  type Engine,
  type Grade,
  type Judgement,
  type Level,
  type NoJudgement,
  type Progress,
  type Rated,
} from './core/engine.js';
export { Match, type MatchOptions } from './core/Match.js';
export type { Forfeit, GameEvent, MatchEvent, Turn } from './core/event.js';
export type { Clock, GameClock, MoveClock, SetClock } from './core/clock.js';
export { isSavedGame, parseSavedGame, type SavedGame } from './core/saved-game.js';
export { chooseMove } from './players/levels.js';
export { review, type ReviewedTurn } from './players/review.js';

// What the command line, the server and the app share beyond the public names. It may change in any
// release.
export { decodeText } from './input/decode.js';
export { parseJson, refuseNewer, validate } from './input/json.js';
export { answerOf, workerFailed } from './core/waiting.js';
export { solving } from './search/solve.js';
export { findList, isListOf, listNamedBy } from './games/words/lexicon/find-list.js';
export { SCORES_UNKNOWN } from './games/words/notation/cgp-operations.js';
export { readTypedRack } from './games/words/formats/boards.js';
export { HINT } from './games/words/engine/look-ahead.js';
export { describeLoss, percent, wholePercent } from './games/words/coach/wording.js';
export {
  describeAnalysis,
  describeHoldings,
  describeOutlook,
  describeSpread,
} from './games/words/coach/outlook.js';
export { counted, listed } from './input/text.js';
export { formatClock } from './core/clock.js';
export { tellForfeit, tellResult, tellTurn, inSentence, YOU } from './core/telling.js';
export { familyOf } from './games/catalog.js';
export { tellRefusal } from './games/small/refusals.js';
export { tellSmallEnding, tellSmallMove } from './games/small/telling.js';
export { tellListNote } from './games/words/lexicon/list-notes.js';
export { coordinateOf } from './games/words/formats/score-sheet/coordinates.js';
export { movePieces } from './games/words/notation/move-text.js';
export {
  additionsOf,
  describeAddition,
  withAdditions,
  type Addition,
} from './games/words/record/additions.js';
export {
  beforeTurn,
  lineAsPlayed,
  lineKey,
  movesOf,
  turnsOf,
  waysAt,
  type Line,
  type LineTurn,
} from './games/words/record/line.js';
export {
  tellLine,
  tellScore,
  namesWithDeparted,
  tellStall,
  tellWordEnding,
  tellWordMove,
} from './games/words/telling.js';
export { isCostly } from './core/engine.js';
export { areKindredRules } from './games/words/rules/ruleset.js';
export { freshSeed } from './core/random.js';
export { smallScene, wordScene } from './draw/scene.js';
export { paintPieces, sceneLines } from './draw/text.js';
export { drawGrid } from './draw/text-grid.js';
export type { TextStyle } from './draw/text-style.js';
export { DIGEST_VERSION } from './report/game.js';
export {
  choosePlayer,
  gameKey,
  otherSpellings,
  seatingOf,
  seatOf,
  type Seating,
} from './report/players.js';
export { costliestFirst, naturalOrder } from './report/report.js';
export { describeHabit, figuresOf, KIND_NAMES, PHASE_NAMES } from './report/wording.js';
export { dateOfDay, dayOfDate, localDay } from './practice/days.js';

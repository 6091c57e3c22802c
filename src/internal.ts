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
export { describeLoss, percent, remarkOn, wholePercent } from './games/words/coach/wording.js';
export {
  describeAnalysis,
  describeHoldings,
  describeOutlook,
  describeSpread,
} from './games/words/coach/outlook.js';
export { counted, listed } from './input/text.js';
export { clockText, formatClock, parseClock } from './core/clock.js';
export { tellForfeit, tellResult, tellTurn, inSentence, YOU, type Remark } from './core/telling.js';
export { familyOf } from './games/catalog.js';
export { tellRefusal } from './games/small/refusals.js';
export { tellSmallEnding, tellSmallMove } from './games/small/telling.js';
export { tellListNote } from './games/words/lexicon/list-notes.js';
export { coordinateOf } from './games/words/formats/score-sheet/coordinates.js';
export { movePieces, spokenMove } from './games/words/notation/move-pieces.js';
export {
  additionsOf,
  describeAddition,
  withAdditions,
  type Addition,
} from './games/words/record/additions.js';
export {
  beforeTurn,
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
export { DIGEST_VERSION } from './report/version.js';
export { gameKey, seatingOf } from './report/identity.js';
export { byGames, choosePlayer, otherSpellings, seatOf, type Seating } from './report/players.js';
export { naturalOrder } from './report/report.js';
export { describeHabit, figuresOf, KIND_NAMES, PHASE_NAMES, signed } from './report/wording.js';
export { dateOfDay, dayOfDate, localDay } from './practice/days.js';
export { describeChange, evidenceFor, lossOverTime, mistakesOf } from './report/evidence.js';
export {
  A_RECORD,
  isClutter,
  isRecord,
  isZip,
  recordsInZip,
  type Found,
} from './report/archive.js';
export { remarkOnSmall } from './games/small-coach.js';
export { smallHints } from './games/small-hints.js';
export { wordHints } from './games/words/coach/hints.js';
export { wordThrough } from './games/words/board/runs.js';
export { dictionaryFor } from './games/words/lexicon/definitions.js';
export { suggestLevel } from './players/suggestion.js';
export * from './practice/progress.js';

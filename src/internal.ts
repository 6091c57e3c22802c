// What the command line, the server and the app share beyond the public names. It may change in any
// release.
export { decodeText } from './input/decode.js';
export { parseJson, refuseNewer, validate } from './input/json.js';
export { counted } from './input/text.js';
export { answerOf, workerFailed } from './core/waiting.js';
export { solving } from './search/solve.js';
export { findList, isListOf, listNamedBy } from './games/words/lexicon/find-list.js';
export { SCORES_UNKNOWN } from './games/words/notation/cgp.js';
export { HINT } from './games/words/engine/look-ahead.js';
export { describeFacts, describeLoss } from './games/words/coach/wording.js';
export { describeAnalysis, describeOutlook, describeSpread } from './games/words/coach/outlook.js';

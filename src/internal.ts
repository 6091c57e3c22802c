// What the command line, the server and the app share beyond the public names. It may change in any
// release.
export { decodeText } from './input/decode.js';
export { parseJson, refuseNewer, validate } from './input/json.js';
export { counted } from './input/text.js';

// What the command line, the server and the app share beyond the public names. It may change in any
// release.
export { counted } from './input/text.js';

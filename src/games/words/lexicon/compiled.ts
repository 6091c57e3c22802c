import { Lexicon, type LexiconData } from './Lexicon.js';
import type { WordList } from './word-list.js';

// A compiled list is a 32-bit length, that many bytes of JSON padded to a multiple of four, and
// the graph's states as they lie in memory. Only the build and the cache hold this form, so it
// may change. The version is a part of every cache key: raise it when the form changes, and when a
// reader comes to give other words or notes for the same file.
export const COMPILED_VERSION = 3;

const WORD_BYTES = 4;

interface Header extends Omit<LexiconData, 'graph'>, Pick<WordList, 'notes'> {
  readonly graph: Omit<LexiconData['graph'], 'states'>;
}

export function toCompiled({ lexicon, notes }: WordList): Uint8Array {
  const { states, ...graph } = lexicon.data.graph;
  const header: Header = { ...lexicon.data, graph, notes };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const start = WORD_BYTES * (1 + Math.ceil(json.length / WORD_BYTES));
  const bytes = new Uint8Array(start + states.byteLength);
  new Int32Array(bytes.buffer, 0, 1)[0] = json.length;
  bytes.set(json, WORD_BYTES);
  new Int32Array(bytes.buffer, start).set(states);
  return bytes;
}

/** The bytes must be sound. The graph is used where it lies, if it is aligned. */
export function fromCompiled(content: Uint8Array, changes: Partial<LexiconData> = {}): WordList {
  const bytes = content.byteOffset % WORD_BYTES === 0 ? content : new Uint8Array(content);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / WORD_BYTES);
  const json = new TextDecoder().decode(bytes.subarray(WORD_BYTES, WORD_BYTES + words[0]));
  const { notes, graph, ...data } = JSON.parse(json) as Header;
  const states = words.subarray(1 + Math.ceil(words[0] / WORD_BYTES));
  return { lexicon: Lexicon.fromData({ ...data, ...changes, graph: { ...graph, states } }), notes };
}

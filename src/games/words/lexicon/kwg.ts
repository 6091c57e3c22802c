import { GridwiseError } from '../../../input/errors.js';
import { checkOptions } from '../../../input/options.js';
import { counted } from '../../../input/text.js';
import { MOST_LETTERS } from '../rules/Alphabet.js';
import { LONGEST_LINE } from '../rules/sizes.js';
import { endsWord, forEachArc, SEPARATOR } from './graph.js';
import type { Lexicon } from './Lexicon.js';
import { WordBuffer } from './WordBuffer.js';

// A KWG node is 32 bits, little-endian. Bits 0-21 index its first child, bit 22 marks the last
// sibling, bit 23 the end of an entry, and bits 24-31 are the tile. Node 0 points to the DAWG's
// root list, and node 1 to the GADDAG's.
const NODE_BYTES = 4;
const INDEX_MASK = 0x3fffff;
const LAST_SIBLING = 1 << 22;
const ACCEPTS = 1 << 23;
const TILE_SHIFT = 24;

const MOST_WORDS = 10_000_000;

/** Tells KWG from text by its root node, which has no tile, and the small tile numbers after it. */
export function looksLikeKwg(bytes: Uint8Array): boolean {
  const isRoot = (at: number): boolean => bytes[at + 3] === 0 && bytes[at + 2] >> 6 === 1;
  const hasByteOrderMark = bytes[0] === 0xff && bytes[1] === 0xfe;
  const hasTiles =
    [11, 15, 19, 23].every((at) => at >= bytes.length || bytes[at] < 64) &&
    bytes[11] + (bytes.at(15) ?? 0) > 0;
  return !hasByteOrderMark && isRoot(0) && hasTiles;
}

function damaged(cause: string): GridwiseError {
  return new GridwiseError('bad-kwg', `the KWG file ${cause}`);
}

/** Checks every list below a root, each once, and counts the entries. */
function countEntries(nodes: Uint32Array, root: number, lowestTile: number): number {
  const VISITING = -1;
  const counts = new Float64Array(nodes.length);
  const heights = new Uint8Array(nodes.length);
  const visit = (list: number, depth: number): number => {
    if (list === 0) return 0;
    if (counts[list] === VISITING) throw damaged(`has a cycle through node ${list}`);
    // A GADDAG entry is one longer than its word.
    if (depth + heights[list] > LONGEST_LINE + 1 - lowestTile) {
      throw damaged(`has a cycle, or a word of more than ${LONGEST_LINE} tiles, at node ${list}`);
    }
    if (counts[list] > 0) return counts[list];
    counts[list] = VISITING;
    let count = 0;
    let height = 0;
    for (let at = list, least = lowestTile, node = 0; (node & LAST_SIBLING) === 0; at++) {
      if (at >= nodes.length)
        throw damaged(`is cut short: it needs node ${at}, but has ${nodes.length}`);
      node = nodes[at];
      const tile = node >>> TILE_SHIFT;
      if (tile > MOST_LETTERS) throw damaged(`has tile ${tile} at node ${at}, which no set has`);
      if (tile < least) throw damaged(`has tiles out of order at node ${at}`);
      if ((node & (ACCEPTS | INDEX_MASK)) === 0) throw damaged(`has a dead end at node ${at}`);
      least = tile + 1;
      count += Number((node & ACCEPTS) !== 0) + visit(node & INDEX_MASK, depth + 1);
      height = Math.max(height, 1 + heights[node & INDEX_MASK]);
    }
    if (depth + height > LONGEST_LINE + 1 - lowestTile)
      throw damaged(`has a word of more than ${LONGEST_LINE} tiles`);
    heights[list] = height;
    return (counts[list] = count);
  };
  return visit(root, 0);
}

/** The words of a KWG file, from its DAWG half. The GADDAG half, if it has one, is only checked. */
export function kwgWords(bytes: Uint8Array): WordBuffer {
  if (bytes.length % NODE_BYTES !== 0 || bytes.length < 2 * NODE_BYTES) {
    throw damaged(`is cut short: ${counted(bytes.length, 'byte')} do not make its nodes`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const nodes = new Uint32Array(bytes.length / NODE_BYTES).map((_, at) =>
    view.getUint32(at * NODE_BYTES, true),
  );
  const root = nodes[0] & INDEX_MASK;
  if (countEntries(nodes, root, SEPARATOR + 1) > MOST_WORDS) {
    throw new GridwiseError(
      'too-large',
      `a KWG file may hold at most ${counted(MOST_WORDS, 'word')}`,
    );
  }
  // Without a GADDAG, node 1 may be an ordinary node, which has a tile.
  if (nodes[1] >>> TILE_SHIFT === 0) countEntries(nodes, nodes[1] & INDEX_MASK, SEPARATOR);

  const words = new WordBuffer();
  const codes = new Uint8Array(LONGEST_LINE);
  const collect = (list: number, depth: number): void => {
    for (let at = list, node = 0; list !== 0 && (node & LAST_SIBLING) === 0; at++) {
      node = nodes[at];
      codes[depth] = node >>> TILE_SHIFT;
      if ((node & ACCEPTS) !== 0 && depth > 0) words.add(codes, depth + 1);
      collect(node & INDEX_MASK, depth + 1);
    }
  };
  collect(root, 0);
  return words;
}

/** The lexicon as a KWG file, with its GADDAG half unless `gaddag` is false. */
export function writeKwg(
  lexicon: Lexicon,
  options: { readonly gaddag?: boolean } = {},
): Uint8Array {
  const { gaddag = true } = checkOptions(options, ['gaddag']);
  const { graph } = lexicon.data;
  const view = new DataView(new ArrayBuffer((graph.states.length + 2) * NODE_BYTES));
  const listByState = new Int32Array(graph.states.length);
  let length = 2;
  const listFor = (arc: number): number => {
    if (arc >> 1 === 0 || listByState[arc >> 1] !== 0) return listByState[arc >> 1];
    const siblings: number[] = [];
    forEachArc(graph, arc, (code, next) =>
      siblings.push((code << TILE_SHIFT) | (endsWord(next) ? ACCEPTS : 0) | listFor(next)),
    );
    siblings[siblings.length - 1] |= LAST_SIBLING;
    if (length > INDEX_MASK)
      throw new GridwiseError('too-large', 'this list is too large for a KWG file');
    listByState[arc >> 1] = length;
    for (const node of siblings) view.setUint32(length++ * NODE_BYTES, node, true);
    return listByState[arc >> 1];
  };
  view.setUint32(0, LAST_SIBLING | listFor(graph.forward), true);
  view.setUint32(NODE_BYTES, LAST_SIBLING | (gaddag ? listFor(graph.backward) : 0), true);
  return new Uint8Array(view.buffer.slice(0, length * NODE_BYTES));
}

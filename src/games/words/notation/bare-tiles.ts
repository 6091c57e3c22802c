import { bracketed } from '../board/letters.js';
import type { Alphabet } from '../rules/Alphabet.js';

/**
 * The text with brackets around each tile of several letters that can be nothing else. Catalan has
 * no Y, so `NY` is one tile there. Spanish `CH` stays as it is, and so is C and H.
 */
export function withSureBrackets(alphabet: Alphabet, text: string): string {
  if (alphabet.longestLetter === 1) return text;
  let result = '';
  for (let at = 0; at < text.length;) {
    const { tile, end } = alphabet.tileAt(text, at);
    const isSure =
      text[at] !== '[' && alphabet.split(tile, true).some((part) => !alphabet.has(part));
    result += isSure ? bracketed(tile) : text.slice(at, end);
    at = end;
  }
  return result;
}

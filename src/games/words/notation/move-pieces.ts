import { parseCoordinate } from './coordinate.js';

/** What `formatMove` wrote, as pieces to show to people. Any other text is one piece. */
export function movePieces(text: string): { text: string; isBlank?: boolean }[] {
  if (text.startsWith('-')) return [{ text: `exchange ${text.slice(1)}` }];
  const [place, word = ''] = text.split(' ');
  if (!parseCoordinate(place)) return [{ text }];
  const pieces = `${place} ${word}`.split(/(\p{Ll})/u);
  return pieces.map((piece, index) => ({ text: piece, isBlank: index % 2 === 1 }));
}

/** The same as one text. */
export function spokenMove(text: string): string {
  return movePieces(text)
    .map((piece) => piece.text)
    .join('');
}

/** The games that come with the library. `smallGame` makes any but `words`. */
export const GAMES = [
  {
    id: 'four-letter',
    title: 'Four Letter',
    family: 'letters',
    summary: 'complete a line of A, B, C and D',
  },
  {
    id: 'quantik',
    title: 'Quantik',
    family: 'letters',
    summary: 'the same, with two of each letter',
  },
  { id: 'pawns', title: 'Pawns', family: 'pawns', summary: 'race to the far row, 4x4' },
  { id: 'hexapawn', title: 'Hexapawn', family: 'pawns', summary: 'the 3x3 classic' },
  { id: 'words', title: 'Words', family: 'words', summary: 'a crossword game' },
] as const;

export type GameId = (typeof GAMES)[number]['id'];

/** Games of one family share their board and the form of their moves. */
export function familyOf(id: string): (typeof GAMES)[number]['family'] | undefined {
  return GAMES.find((game) => game.id === id)?.family;
}

import type { PlacedTile, WordGame, WordPosition } from 'gridwise/words';

/**
 * A plain generator: from every square, try every tile on each next square, and let the rules judge
 * and score the result. Its only shortcut is to stop at letters that begin no word.
 */
export function plainGenerator(game: WordGame) {
  const letters = game.ruleset.tiles.map(({ letter }) => letter);
  const prefixes = new Set<string>();
  for (const word of game.lexicon!.words()) {
    for (let length = 1; length <= word.length; length++) prefixes.add(word.slice(0, length));
  }

  return (position: WordPosition): Map<string, number> => {
    const { board } = position;
    const scores = new Map<string, number>();
    const extend = (
      row: number,
      column: number,
      down: number,
      text: string,
      rack: readonly string[],
      tiles: PlacedTile[],
    ) => {
      const next = (tile: string, left: readonly string[], placed: PlacedTile[]) => {
        const longer = text + tile.toUpperCase();
        if (prefixes.has(longer)) extend(row + down, column + 1 - down, down, longer, left, placed);
      };
      const there = board[row]?.[column];
      if (there) return next(there, rack, tiles);
      const move = { kind: 'play', tiles } as const;
      if (tiles.length > 0 && !game.check(position, move)) {
        scores.set(game.notation.formatMove(move, position), game.score(position, move).total);
      }
      if (there === undefined) return;
      for (const held of new Set(rack)) {
        const left = rack.toSpliced(rack.indexOf(held), 1);
        for (const tile of held === '?' ? letters.map((letter) => letter.toLowerCase()) : [held]) {
          next(tile, left, [...tiles, { row, column, tile }]);
        }
      }
    };

    const { layout, start } = game.ruleset;
    const mirrorsItself =
      layout.join() ===
        [...layout[0]].map((_, column) => layout.map((row) => row[column]).join('')).join() &&
      (start === 'any' || start.charCodeAt(0) - 96 === Number(start.slice(1)));
    const ways = mirrorsItself && board.flat().join('') === '' ? [0] : [0, 1];
    board.forEach((tiles, row) =>
      tiles.forEach((_, column) => {
        for (const down of ways) extend(row, column, down, '', position.racks[position.turn], []);
      }),
    );
    return scores;
  };
}

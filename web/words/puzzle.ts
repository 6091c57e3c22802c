import type { Grid } from 'gridwise';
import {
  parseGrid,
  fromGrid,
  presetRuleset,
  rulesetOfCgp,
  words,
  type Ruleset,
  type WordGame,
  type WordPosition,
} from 'gridwise/words';
import { readPreferences } from '../app/preferences.js';
import { linkTo, parseLink } from '../app/route.js';
import { attempt } from '../app/tasks.js';
import { choiceOf, rulesetFrom } from './rulesets.js';

/** A board and rack being edited. They need not make a legal position yet. */
export interface Puzzle {
  readonly ruleset: Ruleset;
  readonly board: Grid<string>;
  readonly rack: string;
  /** What was assumed in reading it. */
  readonly notes?: readonly string[];
}

/** The link holds the view, and so no rack that the viewer cannot see. */
export function positionLink(game: WordGame, view: WordPosition): string {
  return linkTo('best', { rules: choiceOf(game.ruleset), cgp: game.notation.formatPosition(view) });
}

export function emptyPuzzle(ruleset: Ruleset): Puzzle {
  return {
    ruleset,
    board: ruleset.layout.map((marks) => Array<string>(marks.length).fill('')),
    rack: '',
  };
}

/** The tile for a key, read as on a rack: under French rules é is E. */
export function letterTyped(ruleset: Ruleset, key: string): string | undefined {
  if (!/^\p{L}$/u.test(key)) return undefined;
  const plain = ruleset.tiles.find(({ letter }) => letter === key.toUpperCase())?.letter;
  if (plain) return plain;
  const tiles = attempt(
    () => fromGrid(ruleset, emptyPuzzle(ruleset).board, key).position.racks[0],
  ).value;
  return tiles?.length === 1 ? tiles[0] : undefined;
}

/** Spaces keep C and H apart where CH is a tile. */
export function rackText(ruleset: Ruleset, tiles: readonly string[]): string {
  return tiles.join(ruleset.tiles.some(({ letter }) => letter.length > 1) ? ' ' : '');
}

export function puzzleOfCgp(text: string, chosen: Ruleset): Puzzle {
  const ruleset = rulesetOfCgp(text, /\s(ld|bdn)\s/.test(text) ? undefined : chosen);
  const seats = Math.max(
    2,
    text
      .trim()
      .replace(/^cgp\s+/i, '')
      .split(/\s+/)
      .at(1)
      ?.split('/').length ?? 2,
  );
  const { board, racks } = words({ ruleset, lexicon: null, seats }).notation.parsePosition(text);
  return { ruleset, board, rack: rackText(ruleset, racks[0]) };
}

export function puzzleOfLink(params: URLSearchParams): Puzzle {
  const [rules, cgp] = [params.get('rules'), params.get('cgp')];
  if (cgp !== null) return puzzleOfCgp(cgp, rulesetFrom(rules ?? 'classic'));
  if (rules !== null) return emptyPuzzle(rulesetFrom(rules));
  return emptyPuzzle(
    attempt(() => rulesetFrom(readPreferences().rules ?? 'classic')).value ?? presetRuleset(),
  );
}

/** Reads a link, a CGP, which opens with slashes, or else a grid, which takes the rack in hand. */
export function puzzleOfText(text: string, { ruleset, rack }: Puzzle): Puzzle {
  if (/^\S*#\/best\?\S*$/.test(text.trim())) return puzzleOfLink(parseLink(text.trim()).params);
  if (/^\s*(cgp\s+)?[^\s/,;|#]+\/\S/i.test(text))
    return puzzleOfCgp(text.replace(/\s+/g, ' '), ruleset);
  const { cells, notes } = parseGrid(text);
  const { position, blanks } = fromGrid(ruleset, cells, rack);
  return {
    ruleset,
    board: position.board,
    rack,
    notes: [...notes, ...(blanks.length > 0 ? [`taken as blanks: ${blanks.join(', ')}`] : [])],
  };
}

/** Goes through CGP, whose parser refuses an impossible board or rack and works out the bag. */
export function positionOf(game: WordGame, { board, rack }: Puzzle): WordPosition {
  const { position } = fromGrid(game.ruleset, emptyPuzzle(game.ruleset).board, rack);
  return game.view(
    game.notation.parsePosition(game.notation.formatPosition({ ...position, board })),
    0,
  );
}

/** The same board under other rules, if it fits them. */
export function underRules(puzzle: Puzzle, ruleset: Ruleset): Puzzle {
  const empty = emptyPuzzle(ruleset);
  const letters = ['', ...ruleset.tiles.map(({ letter }) => letter)];
  const fits =
    puzzle.board.length === empty.board.length &&
    puzzle.board.every(
      (row) =>
        row.length === empty.board[0].length &&
        row.every((tile) => letters.includes(tile.toUpperCase())),
    );
  return { ...(fits ? puzzle : empty), ruleset };
}

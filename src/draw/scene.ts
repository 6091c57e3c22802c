// What a picture shows, whatever it is drawn in.
import type { Game } from '../core/game.js';
import { squareName, type Grid } from '../core/squares.js';
import { throwIfViolated } from '../core/violations.js';
import { familyOf } from '../games/catalog.js';
import type { SmallGame, SmallMove } from '../games/small-games.js';
import type { SmallPosition } from '../games/small/small-game.js';
import type { WordGame } from '../games/words/game.js';
import { checkShape, withTiles } from '../games/words/rules/placement.js';
import type { WordMove, WordPosition } from '../games/words/rules/position.js';
import type { Ruleset } from '../games/words/rules/ruleset.js';
import { GridwiseError } from '../input/errors.js';
import { checkOptions } from '../input/options.js';
import { quote } from '../input/text.js';

export interface DrawOptions<Move> {
  /** A move to make and to mark, or its text. In words it need only fit the board. */
  readonly move?: Move | string;
}

/** Squares are by name. */
export interface Scene {
  readonly board: Grid<string>;
  /** Where a piece has just been put, and where it came from. */
  readonly fresh: readonly string[];
  readonly from?: string;
  readonly winning: readonly string[];
  readonly hasRegions: boolean;
  /** Set for a word game. */
  readonly ruleset?: Ruleset;
}

/** For the position after `last`. */
export function smallScene(game: SmallGame, position: SmallPosition, last?: SmallMove): Scene {
  const step = last === 'pass' ? undefined : last;
  return {
    board: position.board,
    fresh: step ? [squareName('to' in step ? step.to : step)] : [],
    from: step && 'from' in step ? squareName(step.from) : undefined,
    winning: game.outcome(position)?.squares ?? [],
    hasRegions: familyOf(game.id) === 'letters',
  };
}

/** The move's tiles may be on the board already. */
export function wordScene(ruleset: Ruleset, board: Grid<string>, move?: WordMove): Scene {
  const tiles = move?.kind === 'play' ? move.tiles : [];
  return {
    board: withTiles(board, tiles),
    fresh: tiles.map(squareName),
    winning: [],
    hasRegions: false,
    ruleset,
  };
}

export function sceneOf<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  options: DrawOptions<Move>,
): Scene {
  const family = familyOf(game.id);
  if (!family)
    throw new GridwiseError(
      'unknown-game',
      `${quote(game.id)} is not one of the games that can be drawn`,
    );
  const given = checkOptions(options, ['move']).move;
  const move = typeof given === 'string' ? game.notation.parseMove(given, position) : given;
  if (family !== 'words') {
    const after = move === undefined ? position : game.play(position, move);
    return smallScene(
      game as unknown as SmallGame,
      after as SmallPosition,
      move as SmallMove | undefined,
    );
  }
  const { ruleset } = game as unknown as WordGame;
  const { board } = position as WordPosition;
  const play = move as WordMove | undefined;
  if (play?.kind === 'play') throwIfViolated(checkShape(ruleset, board, play.tiles));
  return wordScene(ruleset, board, play);
}

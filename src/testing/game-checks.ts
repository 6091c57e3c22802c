import { GridwiseError } from '../input/errors.js';
import type { Game } from '../core/game.js';
import { randomIndexes } from '../core/random.js';
import { isIntegerIn } from '../core/squares.js';
import { at, dataText, demand, playouts, type Check, type CheckOptions } from './playouts.js';

const FOREIGN_MOVES = 100;
const DAMAGED_TEXTS = 500;
const STRAY_CHARACTERS = [
  ' ',
  '/',
  '.',
  '-',
  '0',
  '9',
  'a',
  'x',
  'Z',
  '?',
  '[',
  '\n',
  '\0',
  'é',
  '😀',
];

function thrownBy(work: () => unknown): unknown {
  try {
    work();
  } catch (error) {
    return error;
  }
  return undefined;
}

/** The text with a few characters cut out and others put in. */
function damaged(text: string, nextIndex: (count: number) => number): string {
  const start = nextIndex(text.length + 1);
  const stray = Array.from(
    { length: nextIndex(4) },
    () => STRAY_CHARACTERS[nextIndex(STRAY_CHARACTERS.length)],
  );
  return text.slice(0, start) + stray.join('') + text.slice(start + nextIndex(4));
}

/**
 * The tests that every `Game` must pass, on seeded random games. Give each to your test runner:
 * `for (const { name, run } of gameChecks(game)) test(name, run)`.
 */
export function gameChecks<Position, Move>(
  game: Game<Position, Move>,
  options: CheckOptions<Position, Move> = {},
): Check[] {
  const { notation } = game;
  const games = playouts(game, options, 15);
  const everywhere =
    (check: (position: Position, all: readonly Position[]) => void) => (): void => {
      for (const positions of games())
        for (const position of positions) at(game, position, () => check(position, positions));
    };
  const textsOf = (position: Position): string[] =>
    game.moves(position).map((move) => notation.formatMove(move, position));
  const samples = new Map<unknown, Move[]>();
  function sampleOf(positions: readonly Position[]): Move[] {
    const pool = samples.has(positions)
      ? []
      : positions.flatMap((position) => game.moves(position));
    const sample =
      samples.get(positions) ??
      pool.filter((_, index) => index % Math.ceil(pool.length / FOREIGN_MOVES) === 0);
    samples.set(positions, sample);
    return sample;
  }

  const checks: Record<string, () => void> = {
    'plays every listed move, and lists each once': everywhere((position) => {
      const texts = textsOf(position);
      demand(new Set(texts).size === texts.length, 'two listed moves have the same text');
      game.moves(position).forEach((move, index) => {
        demand(!game.check(position, move), `check refuses the listed move ${texts[index]}`);
        const turn = game.turn(game.play(position, move));
        demand(
          isIntegerIn(turn, 0, game.seats - 1),
          `after ${texts[index]} the turn is ${turn}, which is no seat`,
        );
      });
    }),

    'refuses the moves that it does not list, with a reason': everywhere((position, all) => {
      const listed = new Set(game.moves(position).map(dataText));
      for (const move of sampleOf(all)) {
        if (listed.has(dataText(move)) || options.unlisted?.(position, move)) continue;
        const fault = game.check(position, move);
        demand(fault, `check allows the unlisted move ${dataText(move)}`);
        demand(
          /^[a-z-]+$/.test(fault.code),
          `the code "${fault.code}" is not lower case with hyphens`,
        );
        const error = thrownBy(() => game.play(position, move));
        demand(
          error instanceof GridwiseError && error.message.includes(fault.message),
          `play must refuse ${dataText(move)} with a GridwiseError that says what check does`,
        );
      }
    }),

    'reads back what it writes': everywhere((position) => {
      const text = notation.formatPosition(position);
      demand(
        notation.formatPosition(notation.parsePosition(text, 1)) === text,
        'the position is read as another',
      );
      for (const move of game.moves(position)) {
        const written = notation.formatMove(move, position);
        demand(
          dataText(notation.parseMove(written, position)) === dataText(move),
          `the move ${written} is read as another`,
        );
      }
    }),

    'has an outcome exactly when no move is left': everywhere((position, all) => {
      const outcome = game.outcome(position);
      const isLast = position === all.at(-1);
      demand(
        Boolean(outcome) === isLast,
        isLast
          ? 'no move is left, but there is no outcome'
          : 'there is an outcome, but moves are left',
      );
      if (!outcome) return;
      const { winner, scores } = outcome;
      demand(scores.length === game.seats, 'the outcome must have a score for each seat');
      const leaders = scores.flatMap((score, seat) => (score === Math.max(...scores) ? seat : []));
      demand(
        winner === (leaders.length === 1 ? leaders[0] : null),
        'the winner must have the highest score, and be null in a tie',
      );
    }),

    'shows the seat to move all its moves': everywhere((position) => {
      const view = game.view(position, game.turn(position));
      demand(dataText(textsOf(view)) === dataText(textsOf(position)), 'the view has other moves');
    }),

    'has positions of plain data, and repeats from a seed'() {
      demand(dataText(game.start(7)) === dataText(game.start(7)), 'one seed gives two openings');
      everywhere((position) => {
        const copy = structuredClone(position);
        demand(
          dataText(textsOf(copy)) === dataText(textsOf(position)),
          'a copy of the position has other moves',
        );
      })();
    },

    'gives numbers for its evaluation and its priorities, if it has them': everywhere(
      (position) => {
        const moves = game.moves(position);
        if (moves.length > 0)
          demand(
            Number.isFinite(game.evaluate ? game.evaluate(position) : 0),
            'evaluate gives no finite number',
          );
        for (const move of moves)
          demand(
            Number.isFinite(game.priority ? game.priority(position, move) : 0),
            'priority gives no finite number',
          );
      },
    ),

    'answers any text with a result or a GridwiseError'() {
      const opening = game.start(1);
      const nextIndex = randomIndexes(options.seed ?? 0);
      const sound = [notation.formatPosition(opening), ...textsOf(opening).slice(0, 1)];
      for (let count = 0; count < DAMAGED_TEXTS; count++) {
        const text = damaged(sound[count % sound.length], nextIndex);
        for (const read of [
          () => game.moves(notation.parsePosition(text)),
          () => notation.parseMove(text, opening),
        ]) {
          const error = thrownBy(read);
          const cause = error instanceof Error ? error.message : 'no Error';
          demand(
            error === undefined || error instanceof GridwiseError,
            `${JSON.stringify(text)} throws what is no GridwiseError: ${cause}`,
          );
        }
      }
    },
  };
  return Object.entries(checks).map(([name, run]) => ({ name, run }));
}

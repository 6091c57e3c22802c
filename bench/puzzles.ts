// A hundred seeded puzzles of each kind, against the native baselines and the plain generator.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { chooseMove, GAMES, solver, type Engine, type Level } from 'gridwise';
import { loadVocabulary, loadWordList } from 'gridwise/node';
import {
  smallPuzzler,
  wordPuzzler,
  type Puzzle,
  type PuzzleKind,
  type Puzzler,
} from 'gridwise/practice';
import { wordEngine, words, type WordMove } from 'gridwise/words';
import { answersAmong, everydayPlays } from '../test/support/puzzles.js';
import { buildBaseline } from './baseline.js';
import { expectSame, mean, millisecondsOf, percentile } from './measure.js';

const COUNT = 100;
const LEVELS: readonly Level[] = ['easy', 'casual', 'medium', 'club', 'hard'];
const LIST = 'node_modules/.cache/bundled-words.txt';

/** The first word of the program's answer to each line. */
function ask(program: string, args: readonly string[], lines: readonly string[]): string[] {
  const output = execFileSync(program, args, { input: `${lines.join('\n')}\n`, encoding: 'utf8' });
  return output
    .trim()
    .split('\n')
    .map((line) => line.split(' ')[0]);
}

/** Makes them, and prints how long that took and how often the levels get the first move wrong. */
function survey<Position, Move>(
  puzzler: Puzzler<Position, Move>,
  kind: PuzzleKind,
  engine: Engine<Position, Move>,
  label = '',
): Puzzle[] {
  const { game } = puzzler;
  const puzzles: Puzzle[] = [];
  const times = Array.from({ length: COUNT }, (_, seed) =>
    millisecondsOf(() => puzzles.push(puzzler.make({ seed, kind }))),
  );
  const failures = puzzles.map((puzzle, seed) => {
    const position = game.notation.parsePosition(puzzle.position);
    const tries = LEVELS.map((level) => chooseMove(game, engine, position, { level, seed }));
    return mean(tries.map((move) => Number(puzzler.attempt(puzzle, move).verdict === 'wrong')));
  });
  const byDifficulty = [1, 2, 3, 4, 5].flatMap((difficulty) => {
    const own = failures.filter((_, index) => puzzles[index].difficulty === difficulty);
    return own.length > 0 ? `${difficulty}: ${Math.round(100 * mean(own))}% of ${own.length}` : [];
  });
  const different = new Set(puzzles.map(({ position }) => position)).size;
  console.log(
    `${game.id} ${kind}${label}: ${different} different, median ${percentile(times, 50).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms; the levels fail ${byDifficulty.join(', ')}`,
  );
  return puzzles;
}

export function checkSmallPuzzles(): void {
  const baseline = buildBaseline('small');
  for (const { id } of GAMES.filter(({ family }) => family !== 'words')) {
    const puzzler = smallPuzzler(id);
    const { game } = puzzler;
    const { notation } = game;
    for (const kind of puzzler.kinds)
      for (const puzzle of survey(puzzler, kind, solver(game))) {
        if (!baseline) continue;
        const position = notation.parsePosition(puzzle.position);
        const moves = game.moves(position);
        const values = ask(
          baseline,
          ['18'],
          moves.map((move) => `${id} ${notation.formatPosition(game.play(position, move))}`),
        );
        const meeting = moves.filter(
          (_, index) => values[index] === 'loss' || (kind === 'save' && values[index] === 'draw'),
        );
        expectSame(
          puzzle.position,
          puzzle.answers.toSorted(),
          meeting.map((move) => notation.formatMove(move, position)).sort(),
        );
      }
  }
}

export async function checkWordPuzzles(): Promise<void> {
  const { lexicon } = await loadWordList();
  const [game, vocabulary] = [words({ lexicon }), loadVocabulary()];
  const { notation } = game;
  const puzzler = wordPuzzler(game, { vocabulary });
  const engine = wordEngine(game, { vocabulary });
  const playsAt = everydayPlays(game);
  for (const kind of ['score', 'bingo'] as const) {
    for (const puzzle of survey(puzzler, kind, engine))
      expectSame(
        puzzle.position,
        puzzle.answers.toSorted(),
        answersAmong(playsAt(notation.parsePosition(puzzle.position)), puzzle),
      );
    survey(wordPuzzler(game, { vocabulary, knows: 'all' }), kind, engine, ', with all words');
  }

  const endgames = survey(puzzler, 'endgame', engine).map((puzzle) => {
    const position = notation.parsePosition(puzzle.position);
    const moves: WordMove[] = [...playsAt(position).map(({ move }) => move), { kind: 'pass' }];
    return { puzzle, position, moves, afters: moves.map((move) => game.play(position, move)) };
  });
  const baseline = buildBaseline('endgame', '-march=native');
  if (!baseline) return;
  writeFileSync(LIST, lexicon.words().join('\n').toLowerCase());
  const open = endgames.flatMap(({ afters }) => afters.filter(({ ending }) => !ending));
  const results = ask(
    baseline,
    [LIST, '60', 'result'],
    open.map((after) => notation.formatPosition(after)),
  );
  for (const { puzzle, position, moves, afters } of endgames) {
    const theirs = afters.map((after) =>
      after.ending
        ? ['loss', 'win'][game.outcome(after)?.winner ?? 2]
        : results[open.indexOf(after)],
    );
    const winning = moves.filter((_, index) => theirs[index] === 'loss');
    expectSame(
      puzzle.position,
      puzzle.answers.toSorted(),
      winning.map((move) => notation.formatMove(move, position)).sort(),
    );
    expectSame(`the top score in ${puzzle.position}`, theirs[0], 'win');
  }
}

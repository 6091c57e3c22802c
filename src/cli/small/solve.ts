import {
  describeVerdict,
  smallGame,
  type PawnSize,
  type SmallGame,
  type SmallMove,
  type SmallPosition,
  type Solution,
  type SolvedMove,
} from '../../index.js';
import { counted } from '../../input/text.js';
import { solving } from '../../internal.js';
import { forEachInputLine } from '../batch.js';
import { exitInterrupted, unlessInterrupted } from '../interrupt.js';
import { print, printJson } from '../output.js';
import { showProgress } from '../progress.js';
import { wrapList } from '../wrap.js';
import { drawPosition } from './draw.js';

export interface SmallSolveOptions {
  readonly moves?: boolean;
  readonly book: boolean;
  readonly time?: number;
  readonly memory?: number;
  readonly size?: PawnSize;
  readonly json?: boolean;
}

function listByVerdict(
  moves: readonly SolvedMove<SmallMove>[],
  textOf: (move: SmallMove) => string,
): string[] {
  const groups = new Map<string, string[]>();
  for (const rated of moves) {
    const label = rated.plies === null ? rated.value : `${rated.value} in ${rated.plies}`;
    groups.set(label, [...(groups.get(label) ?? []), textOf(rated.move)]);
  }
  return [...groups].flatMap(([label, texts]) => wrapList(`${label}:`, texts));
}

function report(
  game: SmallGame,
  position: SmallPosition,
  solution: Solution<SmallMove>,
  { json, stopped }: { json?: boolean; stopped?: true },
): void {
  const textOf = (move: SmallMove): string => game.notation.formatMove(move, position);
  const { value, plies, best, moves, line = [] } = solution;
  if (json) {
    printJson({
      position: game.notation.formatPosition(position),
      value,
      plies,
      best: best && textOf(best),
      moves: moves?.map((rated) => ({
        move: textOf(rated.move),
        value: rated.value,
        plies: rated.plies,
      })),
      stopped,
    });
    return;
  }
  print(...drawPosition(game, position), '');
  if (best === null) return;
  if (value === 'unknown') {
    print(
      `${stopped ? 'It was stopped' : 'The time ran out'}, so the value is unknown.`,
      `Best move so far: ${textOf(best)}`,
    );
  } else {
    print(`With best play this is ${describeVerdict(solution)} for ${position.side}.`);
    print(
      `Best move: ${textOf(best)}`,
      ...(stopped ? ['It was stopped there.'] : wrapList('Best line:', line.map(textOf))),
    );
  }
  if (moves) print('', ...listByVerdict(moves, textOf));
}

export async function solveSmall(
  id: string,
  text: string | undefined,
  options: SmallSolveOptions,
): Promise<void> {
  const game = smallGame(id, options.size);
  const solveOne = async (positionText?: string): Promise<void> => {
    const position =
      positionText === undefined ? game.start() : game.notation.parsePosition(positionText);
    const { run, soFar } = solving(game, position, {
      moves: options.moves,
      line: !options.json,
      book: options.book,
      seconds: options.time,
      megabytes: options.memory,
      onProgress: ({ nodes, seconds }) =>
        showProgress(`Searching: ${counted(nodes, 'position')} in ${seconds.toFixed(0)} s`),
    });
    const solution = unlessInterrupted(run);
    report(game, position, solution ?? soFar(), {
      json: options.json,
      stopped: !solution || undefined,
    });
    if (!solution) await exitInterrupted();
  };
  if (text === '-') await forEachInputLine(options.json, solveOne);
  else await solveOne(text);
}

import { readFileSync } from 'node:fs';

interface Solved {
  readonly game: string;
  readonly value: string;
  readonly plies: number | null;
}

function readLines<Row>(name: string): Row[] {
  return readFileSync(new URL(`../reference/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const solvedPositions = () =>
  readLines<Solved & { position: string; legalMoves: number }>('solved-positions.jsonl');

export const solvedOpenings = () =>
  readLines<Solved & { size: string }>('solved-openings.jsonl').map((opening) => {
    const [rows, columns] = opening.size.split('x').map(Number);
    return {
      ...opening,
      squares: rows * columns,
      shape: opening.game.includes('pawn') ? { rows, columns } : undefined,
    };
  });

export const wordPositions = () =>
  readLines<{ cgp: string; plays: number; scoreSum: number; topScore: number }>(
    'word-positions.jsonl',
  );

/** `spread` and `best` are `null` where the baseline solver did not finish. */
export const solvedEndgames = () =>
  readLines<{ cgp: string; spread: number | null; best: string | null }>('endgames.jsonl');

export const oneInBag = () => readLines<{ cgp: string; win: number }>('one-in-bag.jsonl');

/** `win` is by move, here and below. */
export const twoInBag = () =>
  readLines<{ cgp: string; win: Record<string, number> }>('two-in-bag.jsonl');

export const simulatedPositions = () =>
  readLines<{ cgp: string; win: Record<string, number> }>('simulated.jsonl');

type MeanTurns = Record<'reply' | 'next', { score: number; bingo: number }>;

/** From 3,000 rollouts a move by MAGPIE. */
export const simulatedReplies = () =>
  readLines<{ cgp: string; moves: Record<string, MeanTurns> }>('replies.jsonl');

/** The folder with `enable.txt` and `gcg/`, which are not ours to include. */
export const REFERENCE = process.env.GRIDWISE_REFERENCE;

/** A move that the learner is asked for, and the answer to it. */
interface GuideStep {
  readonly text: string;
  readonly move: string;
  readonly reply?: string;
}

export interface Guide {
  readonly steps: readonly GuideStep[];
  readonly moral: string;
}

const LETTER_STEPS: GuideStep[] = [
  {
    text: 'You take turns to place letters. Tap the marked square to put an A there.',
    move: 'A@a1',
    reply: 'B@b1',
  },
  {
    text: 'Their B bars your B from its row, its column and its corner of four squares. The dots show where yours may go. Put it on the marked one.',
    move: 'B@c3',
    reply: 'C@c1',
  },
  {
    text: 'The top row has A, B and C. Whoever adds the fourth letter wins, no matter who placed the others. Put your D there.',
    move: 'D@d1',
  },
];

const FIRST_STEP =
  'A pawn steps straight ahead onto an empty square. Tap the marked pawn, and then the square in front of it.';
const LETTER_MORAL =
  'Columns and corners count too. So never place a third letter where they can add the fourth.';

/** By game, a short game that shows its rules. The learner begins, and wins. */
export const GUIDES: Partial<Record<string, Guide>> = {
  'four-letter': { steps: LETTER_STEPS, moral: LETTER_MORAL },
  quantik: {
    steps: LETTER_STEPS,
    moral: `${LETTER_MORAL} You own two of each letter, and lose if you cannot move.`,
  },
  pawns: {
    steps: [
      { text: FIRST_STEP, move: 'b1b2', reply: 'a4a3' },
      {
        text: 'A pawn captures diagonally, and only so. Take theirs.',
        move: 'b2a3',
        reply: 'd4d3',
      },
      { text: 'The first pawn on the far row wins. Step onto it.', move: 'a3a4' },
    ],
    moral: 'If you cannot move, you pass. If neither side can, it is a draw.',
  },
  hexapawn: {
    steps: [
      { text: FIRST_STEP, move: 'b1b2', reply: 'a3a2' },
      {
        text: 'A pawn captures diagonally, and the first one on the far row wins. Do both at once.',
        move: 'b2c3',
      },
    ],
    moral: 'You also win if the other side cannot move.',
  },
};

// The refusals that name a side. Each is worded from its facts, so that it can name a player instead.
import { squareName, type Square } from '../../core/squares.js';
import { YOU } from '../../core/telling.js';
import type { Violation, ViolationFacts } from '../../input/errors.js';
import { SIDES, type Side } from './sides.js';

type Code =
  | 'letter-blocked'
  | 'no-piece-left'
  | 'not-your-piece'
  | 'bad-step'
  | 'nothing-to-capture'
  | 'pass-not-forced';

/** With `names` by seat, it speaks of players, who may be looking at a board that is turned. */
export function tellRefusal(
  { code, message, squares, facts = {} }: Violation,
  names?: readonly string[],
): string {
  const { seat = 0, letter = '', group = '' } = facts;
  const [name, other] = [seat, 1 - seat].map((each) => (names ?? SIDES)[each]);
  const [who, has, whose] =
    name === YOU ? ['you', 'have', 'your'] : [name, 'has', `${name}${names ? '’' : "'"}s`];
  const at = squares.join(' and ');
  switch (code) {
    case 'letter-blocked':
      return `${who} already ${has} ${letter} in this ${group}, at ${at}`;
    case 'no-piece-left':
      return `${who} ${has} no ${letter} left: both are on the board, at ${at}`;
    case 'not-your-piece':
      return `the pawn at ${at} is ${name === YOU ? 'yours' : whose}, and ${other === YOU ? 'you are' : `${other} is`} to move`;
    case 'bad-step':
      return `${whose} pawns move one row ${names ? 'forward' : ['down', 'up'][seat]}, straight or diagonally`;
    case 'nothing-to-capture':
      return `a diagonal step must capture, and ${who} ${has} no pawn at ${at}`;
    case 'pass-not-forced':
      return `${who} ${has} a legal move, and so may not pass`;
    default:
      return message;
  }
}

export function refusal(
  code: Code,
  side: Side,
  squares: readonly Square[],
  more?: ViolationFacts,
): Violation {
  const facts = { seat: SIDES.indexOf(side), ...more };
  const fault = { code, message: '', squares: squares.map(squareName), facts };
  return { ...fault, message: tellRefusal(fault) };
}

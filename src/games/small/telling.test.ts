import { expect, it } from 'vitest';
import { faultOf } from '../../../test/support/faults.js';
import { Match, smallGame } from '../../index.js';
import { tellRefusal } from './refusals.js';
import { tellSmallEnding, tellSmallMove } from './telling.js';

const NAMES = ['You', 'o x'];
const played = (id, ...moves) =>
  moves.reduce((match, move) => match.play(move), Match.start(smallGame(id)));

it.each([
  [
    'quantik',
    ['Aa1', 'Ab1'],
    'x already has A in this row, at a1',
    'you already have A in this row, at a1',
  ],
  [
    'quantik',
    ['Aa1', 'Bd4', 'Ab1', 'Bc4', 'Ac1'],
    'x has no A left: both are on the board, at a1 and b1',
    'you have no A left: both are on the board, at a1 and b1',
  ],
  [
    'pawns',
    ['a4a3'],
    "the pawn at a4 is o's, and x is to move",
    'the pawn at a4 is o x’s, and you are to move',
  ],
  [
    'pawns',
    ['a1a2', 'b1b2'],
    "the pawn at b1 is x's, and o is to move",
    'the pawn at b1 is yours, and o x is to move',
  ],
  [
    'pawns',
    ['a1a3'],
    "x's pawns move one row down, straight or diagonally",
    'your pawns move one row forward, straight or diagonally',
  ],
  [
    'pawns',
    ['a1b2'],
    'a diagonal step must capture, and o has no pawn at b2',
    'a diagonal step must capture, and o x has no pawn at b2',
  ],
  [
    'pawns',
    ['pass'],
    'x has a legal move, and so may not pass',
    'you have a legal move, and so may not pass',
  ],
  ['quantik', ['Aa1', 'Ba1'], 'square a1 is taken', 'square a1 is taken'],
])('words the refusal in %s of %j for sides and for players', (id, moves, forSides, forPlayers) => {
  const fault = faultOf(() => played(id, ...moves));
  expect([fault.message, tellRefusal(fault, NAMES)]).toEqual([forSides, forPlayers]);
});

it('keeps the facts of a refusal in a saved game', () => {
  const match = played('quantik', 'Aa1');
  const saved = { ...match.toJSON(), moves: ['A@a1', 'A@a3'] };
  const { facts } = faultOf(() => Match.restore(match.game, saved));
  expect(facts).toEqual({ seat: 0, letter: 'A', group: 'column' });
});

it('speaks to the reader, and of anyone else', () => {
  const stuck = { winner: 1, scores: [0, 1], reason: 'no-move', squares: [] };
  expect([
    tellSmallMove({ move: 'pass', text: 'pass' }, 'You'),
    tellSmallEnding(stuck, ['You', 'Ann']),
    tellSmallEnding(played('pawns').forfeit('time', 1).outcome, ['You', 'Ann']),
  ]).toEqual([
    'You have no legal move, and pass.',
    'Ann wins: you have no legal move.',
    'You win: Ann ran out of time.',
  ]);
});

import {
  chooseMove,
  describeVerdict,
  SIDES,
  solver,
  type GameId,
  type SmallGame,
  type SmallMove,
  type SmallPosition,
} from '../../index.js';
import { tellSmallMove } from '../../internal.js';
import type { Presenter } from '../play/presenter.js';
import { wrapList } from '../wrap.js';
import { drawPosition, moveHelpOf } from './draw.js';

const LETTER_RULES = [
  'Take turns to place a letter, A to D, on an empty square.',
  'You may not place a letter that your opponent has in that row, column or region.',
  'Whoever completes a row, column or region with all four letters wins,',
  'no matter who placed the other three.',
];
const PAWN_RULES = [
  'Take turns to move a pawn one row toward the far side: straight onto an empty',
  'square, or diagonally to capture. The first to reach the far row wins.',
];
const RULES: Record<string, readonly string[]> = {
  'four-letter': [...LETTER_RULES, 'If you cannot move, you pass. A full board is a draw.'],
  quantik: [...LETTER_RULES, 'You own two of each letter. If you cannot move, you lose.'],
  pawns: [...PAWN_RULES, 'If you cannot move, you pass. If neither side can, it is a draw.'],
  hexapawn: [...PAWN_RULES, 'If you cannot move, you lose.'],
} satisfies Record<Exclude<GameId, 'words'>, unknown>;

export function smallPresenter(game: SmallGame): Presenter<SmallPosition, SmallMove> {
  const engine = solver(game);
  const { notation } = game;
  return {
    game,
    engine,
    rules: RULES[game.id],
    moveHelp: moveHelpOf(game.id),
    commands: {},
    hasSecrets: false,
    isForced: (view) => game.moves(view).includes('pass'),
    seatName: (seat) => SIDES[seat],
    draw: ({ position, history, outcome }) =>
      drawPosition(game, position, history.at(-1)?.move, outcome),
    readMove: (text, view) => notation.parseMove(text, view),
    announce: (event, names) => tellSmallMove(event, names[event.seat]),
    hint(view) {
      const move = chooseMove(game, engine, view, { level: 'expert' });
      const judgement = engine.judge(view, move);
      const outlook = judgement.grade
        ? `With best play it is ${describeVerdict(judgement.played)}.`
        : `That is a guess: ${judgement.reason}.`;
      return [`Hint: ${notation.formatMove(move, view)}. ${outlook}`];
    },
    listMoves: (view) =>
      wrapList(
        'Legal moves:',
        game.moves(view).map((move) => notation.formatMove(move, view)),
      ),
  };
}

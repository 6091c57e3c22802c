import { expect, it } from 'vitest';
import { boardWith } from '../../../test/support/words.js';
import { Match } from '../../index.js';
import { Lexicon, parseRuleset, readScoreSheet, scoreSheet, words } from '../../words.js';
import { movePieces } from './notation/move-pieces.js';
import { turnsOf, waysAt } from './record/line.js';
import { tellLine, tellWordEnding, tellWordMove } from './telling.js';

const NAMES = ['You', 'Bob'];
const lexicon = Lexicon.fromWords(['cat']);
const played = (game, racks, moves) =>
  moves.reduce(
    (match, move) => match.play(move),
    Match.start(game, { from: `${boardWith()} ${racks} 0/0 0` }),
  );
const told = ({ game, events }) => events.map((event) => tellWordMove(game, event, NAMES));

it('tells each kind of move, and an exchange by its size unless the game is open', () => {
  const moves = ['8H TAC', 'challenge', '-DO', '8H CAT', 'challenge', 'pass'];
  const match = played(words({ lexicon, challenge: '5pt' }), 'ACEINRT/ACTDOGS', moves);
  expect(told(match)).toEqual([
    'You play 8H TAC for 10.',
    'Bob challenges: TAC is not in the list, so the play is withdrawn (-10).',
    'Bob exchanges 2 tiles.',
    'You play 8H CAT for 10.',
    'Bob challenges: the play is good, so its player gains 5.',
    'Bob passes.',
  ]);
  expect(tellLine(scoreSheet(match)[2], NAMES, { isOpen: true })).toEqual(['Bob exchanges DO.']);
  expect([match, match.resign(1)].map((each) => tellWordEnding(each, NAMES))).toEqual([
    '',
    'Bob resigned, so you win.',
  ]);
});

it('tells how a player goes out', () => {
  const tiles = [...'ACTEQS'].map((letter) => ({ letter, count: 1, value: 1 }));
  const ruleset = parseRuleset({ version: 1, tiles, blanks: 0, rackSize: 3, bonus: 9 });
  const game = words({
    lexicon: Lexicon.fromWords(['cat'], { ruleset }),
    ruleset,
    challenge: 'single',
  });
  const match = played(game, 'ACT/EQS', ['8H CAT', 'pass']);
  expect([...told(match), tellWordEnding(match, NAMES)]).toEqual([
    'You play 8H CAT for 15 (CAT 6 + full rack 9).',
    'Bob lets the last play stand.',
    'You play the last tile. Tiles left: Bob EQS. You win.',
  ]);
});

it('names the lines at a turn without the figures that were written', () => {
  const { match } = readScoreSheet('8D CRANE 99 100');
  const studied = match.undo(Infinity).branch('rack 1 QV').mainLine();
  const ways = waysAt(studied, turnsOf(studied), 1);
  expect(ways.map(({ text }) => text)).toEqual(['8D CRANE', 'rack QV']);
});

it('finds the blanks of a play, and of nothing else', () => {
  const blanks = (text) => movePieces(text).flatMap((piece) => (piece.isBlank ? piece.text : []));
  expect(['8D CRaNe', 'challenge won', '-AB'].map(blanks)).toEqual([['a', 'e'], [], []]);
});

it('says what overtime cost', () => {
  const timed = Match.start(words({ lexicon }), {
    from: `${boardWith()} ACT/Q 0/0 0`,
    clock: { minutes: 1 },
  });
  const ended = Array(6)
    .fill('pass')
    .reduce((match, move) => match.play(move), timed.spend(130));
  expect(tellWordEnding(ended, NAMES)).toContain('Overtime cost you 20 points.');
});

it('says which tile a word needs', () => {
  const ruleset = parseRuleset({ version: 2, extends: 'spanish' });
  const game = words({ ruleset, lexicon: Lexicon.fromWords(['calle'], { ruleset }) });
  expect(() => played(game, 'ACE[L][L]/', ['8H CA[L][L]E'])).toThrow(
    'CALLE must be spelled with the tile LL',
  );
});

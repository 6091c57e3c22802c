import { describe, expect, it } from 'vitest';
import { tinyGame } from '../../../../../test/support/words.js';
import { randomIndexes } from '../../../../core/random.js';
import { Match } from '../../../../index.js';
import {
  formatTiles,
  presetRuleset,
  readRecord,
  readScoreSheet,
  recordOf,
  scoreSheet,
  writeGcg,
} from '../../../../words.js';

const players = ['Ann Lee', 'Bo'];
const read = (text, options = {}) => readScoreSheet(text, { players, ...options });
const rowsOf = ({ match }) =>
  scoreSheet(match).map(({ seat, text, score, total }) => `${seat + 1} ${text} ${score} ${total}`);

describe('a score sheet', () => {
  it('takes racks whole, partial or unknown, and adds up the scores', () => {
    const sheet = read('aceinr? 8d cranes\nAT 9D AT\n\n  -abc\nexchange 3\npass');
    expect(rowsOf(sheet)).toEqual([
      '1 8D CRANEs 20 20',
      '2 9D AT 8 8',
      '1 -ABC 0 20',
      '2 -3 0 8',
      '1 pass 0 20',
    ]);
    expect(sheet.lines.map(({ line }) => line)).toEqual([1, 2, 4, 5, 6]);
    expect(sheet.fault).toBeUndefined();
  });

  it('reads lower case as a blank only among capitals, and where the set allows it', () => {
    expect(rowsOf(read('8D CRaNE'))).toEqual(['1 8D CRaNE 18 18']);
    expect(rowsOf(read('8D Crane'))).toEqual(['1 8D CRANE 20 20']);
    expect(rowsOf(read('8E jazz'))).toEqual(['1 8E JAZz 38 38']);
  });

  it('lets a misscore and a wrong total stand, each with a warning', () => {
    const sheet = read('8D CRANE 22\n9D AT 8 9');
    expect(sheet.match.position.scores).toEqual([22, 9]);
    expect(sheet.lines.map(({ warnings }) => warnings)).toEqual([
      ['the move scores 20, not the recorded 22'],
      ['the total is 8, not the recorded 9'],
    ]);
  });

  it.each([
    ['double', 'challenge won', [0, 0], 1],
    ['double', '—', [0, 0], 1],
    ['double', 'challenge lost', [20, 0], 0],
    ['5pt', 'challenge lost', [25, 0], 1],
    ['5pt', 'challenge +10', [30, 0], 1],
  ])('under %s takes "%s"', (challenge, line, scores, turn) => {
    const { match, fault } = read(`8D CRANE\n${line}`, { challenge });
    expect({ fault, ...match.position }).toMatchObject({ fault: undefined, scores, turn });
  });

  it('warns of a rack that lacks the tiles kept', () => {
    const { lines } = read('ACENRQZ 8D CRANE\npass\nQAEIOUT pass');
    expect(lines[2].warnings).toEqual(['the rack lacks Z, kept from the turn before']);
  });

  it.each([
    ['QUIZ', 'a square and a word'],
    ['9D', 'write the word after 9D'],
    ['9D AT nice', '"nice" is no score or total'],
    ['8D CAT', 'e8 holds R, not A'],
    ['challenge', 'challenge won'],
    ['challenge +5', 'double rule'],
    ['overtime Bo 1:30', 'once the game is over'],
    ['resign Cy', '"Cy" names no one player'],
    ['out +8', 'not over'],
  ])('stops at "%s", and keeps what came before', (line, message) => {
    const sheet = read(`8D CRANE\n${line}\npass`);
    expect(sheet.fault).toMatchObject({ line: 2, message: expect.stringContaining(message) });
    expect(rowsOf(sheet)).toEqual(['1 8D CRANE 20 20']);
  });

  it('keeps notes, and takes a last line that is only a rack as the one in hand', () => {
    const { match } = read('# Round 3\n8D CRANE # too open?\n# perhaps\nAEIOU??');
    expect(match.undo(Infinity).note).toBe('Round 3');
    expect(scoreSheet(match)[0].note).toBe('too open?\nperhaps');
    expect(match.position.racks[1].join('')).toBe('AEIOU??');
  });

  it('asks for the racks after scoreless turns, and then charges them and the overtime', () => {
    const passes = `8D CRANE\n${'pass\n'.repeat(6)}`;
    expect(read(passes).lines.at(-1).warnings[0]).toContain('name each rack');
    const sheet = read(`${passes}rack 1 AAAAAAQ\nrack bo EEEEEEE\novertime Ann Lee 1:01`);
    expect(rowsOf(sheet).slice(-3)).toEqual([
      '1 tiles left (AAAAAAQ) -16 4',
      '2 tiles left (EEEEEEE) -7 -7',
      '1 overtime -20 -16',
    ]);
    expect(readRecord(writeGcg(recordOf(sheet.match))).match.position.scores).toEqual([-16, -7]);
  });

  it('reads tiles of several letters', () => {
    const { match } = read('8E chorro', { ruleset: presetRuleset('spanish') });
    expect(match.position.board[7].filter(Boolean)).toEqual(['CH', 'O', 'RR', 'O']);
  });

  it('refuses more lines than a game can have', () => {
    expect(read(`${'\n'.repeat(400)}pass`).fault.message).toContain('at most 400 lines');
  });

  it('comes to the result of any game whose turns are typed, with or without racks', () => {
    const game = tinyGame();
    let counted = 0;
    for (let seed = 0; seed < 40; seed++) {
      const nextIndex = randomIndexes(seed);
      let match = Match.start(game, { seed });
      while (!match.outcome) {
        const moves = game.moves(match.position);
        match = match.play(moves[nextIndex(Math.min(3, moves.length))]);
      }
      const isOut = match.outcome.reason === 'out';
      const turns = match.history.map(({ position, seat, text }) =>
        seed % 2 === 0 || /[a-z]/.test(text) ? `${position.racks[seat].join(' ')} ${text}` : text,
      );
      const racks = match.position.racks.map(
        (rack, seat) => `rack ${seat + 1} ${formatTiles(rack.toReversed())}`,
      );
      const sheet = read([...turns, ...(isOut ? [] : racks)].join('\n'), { ruleset: game.ruleset });
      expect(sheet.fault).toBeUndefined();
      expect(sheet.lines.flatMap(({ warnings }) => warnings)).toEqual([]);
      expect(sheet.match.outcome).toEqual(match.outcome);
      counted += Number(isOut);
    }
    expect(counted).toBeGreaterThan(3);
  });
});

describe('a French sheet', () => {
  const ruleset = presetRuleset('french');
  const GAME = 'H4 HARDI\nRT+AREEN 8A ENTERRAI';

  it('has letters for its rows, if that is chosen or its racks show it', () => {
    for (const sheet of [
      read(GAME, { ruleset }),
      read(GAME.replace('+', ''), { ruleset, notation: 'french' }),
    ]) {
      expect(sheet.match.history.map(({ text }) => text)).toEqual(['8D HARDI', 'H1 ENTERRAI']);
      expect(sheet).toMatchObject({
        notation: 'french',
        lines: [{ warnings: [] }, { warnings: [] }],
      });
    }
  });

  it('is told when it is read in English notation unasked', () => {
    const sheet = read('H4 HARDI', { ruleset });
    expect([sheet.notation, sheet.match.history[0].text]).toEqual(['english', 'H4 HARDI']);
    expect(sheet.lines[0].warnings).toEqual([expect.stringContaining('French notation')]);
    expect(read('H4 HARDI', { ruleset, notation: 'english' }).lines[0].warnings).toEqual([]);
  });

  it('names a square at fault its own way', () => {
    const { fault } = read('H4 HARDI\n5G OU', { ruleset, notation: 'french' });
    expect(fault).toMatchObject({ message: 'line 2: square h5 holds A, not U', squares: ['e8'] });
  });
});

describe('words that are no rack', () => {
  it.each([
    ['resigns', 0],
    ['RESIGNED', 0],
    ['Bo resigns', 0],
    ['Ann resigns.', 1],
    ['1 resigns', 1],
    ['resigns Ann Lee', 1],
  ])('takes "%s" for a resignation', (line, winner) => {
    expect(read(`8D CRANE\n${line}`).match.outcome).toMatchObject({
      winner,
      reason: 'resignation',
    });
  });

  it.each([
    ['forfeit', 'is no turn'],
    ['out of time', 'is no turn'],
    ['Bo', 'after the name'],
    ['Ann 9D AT', 'the turn of "Bo", not of "Ann Lee"'],
  ])('stops at "%s"', (line, message) => {
    expect(read(`8D CRANE\n${line}`).fault.message).toContain(message);
  });

  it('reads the same with names before its lines, in any style', () => {
    const turns = [
      '8D CRANE 20',
      'AT 9D AT',
      'exchange 3',
      'pass',
      'A E S 8D CRANES',
      'challenge won',
    ];
    const next = randomIndexes(7);
    const styles = [
      ['Ann ', 'ANN LEE ', 'ann: ', '\t', ''],
      ['Bo ', 'bo: ', 'BO\t', '  ', ''],
    ];
    const plain = read(turns.join('\n')).match.toJSON();
    for (let run = 0; run < 20; run++) {
      const sheet = read(turns.map((turn, at) => styles[at % 2][next(5)] + turn).join('\n'));
      expect([sheet.fault, sheet.match.toJSON()]).toEqual([undefined, plain]);
    }
  });

  it('says that it took a name that nobody has for a rack, and reads a rack that is spelled out', () => {
    expect(read('Cy 8D CRANE').lines[0].warnings).toEqual([expect.stringContaining('as a rack')]);
    expect(read('A B C', { players: ['A', 'B'] }).match.position.racks[0]).toEqual([...'ABC']);
  });
});

describe('the end of a sheet', () => {
  const PASSED = `8D CRANE\n${'pass\n'.repeat(6)}`;
  const LAST = ['overtime 2 1:30', 'rack 1 QVAEIOU', 'rack 2 AEIOUST'];

  it.each(['012', '021', '102', '120', '201', '210'])(
    'counts the same in the order %s',
    (order) => {
      const { match, lines } = read(PASSED + [...order].map((index) => LAST[index]).join('\n'));
      expect([match.position.scores, lines.flatMap(({ warnings }) => warnings)]).toEqual([
        [1, -27],
        [],
      ]);
      expect(readRecord(writeGcg(recordOf(match))).match.position.scores).toEqual([1, -27]);
    },
  );

  it.each([
    ['exchange 9', 'too few tiles to exchange 9'],
    ['8D CRANE\nchallenge +5', 'gives 0 points, not the recorded 5'],
    ['8D CRANE 20 0', 'the total is 20'],
    [`${PASSED}${LAST.join('\n')}\novertime Bo -10`, 'on an earlier line too'],
  ])('warns of %j', (text, message) => {
    const { lines } = read(text, { challenge: 'single' });
    expect(lines.at(-1).warnings).toEqual([expect.stringContaining(message)]);
  });
});

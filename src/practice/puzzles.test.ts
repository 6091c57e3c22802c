import { describe, expect, it } from 'vitest';
import { minimax } from '../../test/support/minimax.js';
import { plainEndgame } from '../../test/support/plain-endgame.js';
import { answersAmong, everydayPlays } from '../../test/support/puzzles.js';
import { reachable } from '../../test/support/reachable.js';
import { loadVocabulary, loadWordList } from '../node/index.js';
import { presetRuleset, words } from '../words.js';
import { smallPuzzler, wordPuzzler } from './index.js';

const { lexicon } = await loadWordList();
const vocabulary = loadVocabulary();
const wordGame = words({ lexicon });
const inWords = wordPuzzler(wordGame, { vocabulary });

/** Follows the last hint at each step, and gives the verdicts. */
function playOut(puzzler, puzzle) {
  const { notation } = puzzler.game;
  const attempts = [];
  for (
    let position = notation.parsePosition(puzzle.position);
    attempts.at(-1)?.verdict !== 'solved';
  ) {
    const [, text = 'pass'] =
      /^Play (.*?)(?:, for \d+)?\.$/.exec(puzzler.hints(puzzle, position).at(-1).text) ?? [];
    attempts.push(puzzler.attempt(puzzle, notation.parseMove(text, position), position));
    expect(attempts.at(-1).verdict).not.toBe('wrong');
    position = attempts.at(-1).position;
  }
  return attempts;
}

describe.each([
  ['pawns', 'win'],
  ['pawns', 'save'],
  ['hexapawn', 'win'],
] as const)('%s puzzles of the kind %s', (id, kind) => {
  const puzzler = smallPuzzler(id);
  const { game } = puzzler;
  const { notation } = game;
  const puzzles = [1, 2, 3, 4, 5].map((seed) => puzzler.make({ seed, kind }));

  it('agree with plain minimax on every move, and can be reached', () => {
    const plain = minimax(game);
    const all = new Set(reachable(game).map((position) => notation.formatPosition(position)));
    for (const puzzle of puzzles) {
      const position = notation.parsePosition(puzzle.position);
      expect(all).toContain(puzzle.position);
      expect(puzzle.answers.length).toBeLessThanOrEqual(kind === 'win' ? 2 : 1);
      expect(plain.ofPosition(position).plies).not.toBe(1);
      for (const move of game.moves(position)) {
        const isRight = plain.ofMove(position, move).value === (kind === 'win' ? 'win' : 'draw');
        const { verdict, reason } = puzzler.attempt(puzzle, move);
        expect(puzzle.answers.includes(notation.formatMove(move, position))).toBe(isRight);
        expect(verdict !== 'wrong').toBe(isRight);
        if (!isRight)
          expect(reason).toMatch(/lets the other side (force a win|win at once)|only draws/);
      }
    }
  });

  it('are played out to the end of the game', () => {
    for (const puzzle of puzzles) {
      const outcome = game.outcome(playOut(puzzler, puzzle).at(-1).position);
      expect(outcome.winner).toBe(
        kind === 'save' ? null : game.turn(notation.parsePosition(puzzle.position)),
      );
    }
  });
});

it.each(['four-letter', 'quantik'])('wins a %s puzzle in as many moves as its goal says', (id) => {
  const puzzler = smallPuzzler(id);
  for (const seed of [4, 5, 7]) {
    const puzzle = puzzler.make({ seed });
    expect(puzzle.goal).toContain(`win in ${playOut(puzzler, puzzle).length} moves`);
  }
});

it('gives a date the same puzzle on every device', () => {
  expect(smallPuzzler('quantik').make({ date: '2027-01-04' })).toMatchInlineSnapshot(`
    {
      "answers": [
        "A@a1",
      ],
      "difficulty": 1,
      "game": "quantik",
      "goal": "x to move, and win in 2 moves.",
      "hints": [
        "Look at row 1.",
        "Use the letter A.",
        "Play A@a1.",
      ],
      "kind": "win",
      "position": "..dC/c..d/B..a/.BC. x",
    }
  `);
  const { position, answers } = inWords.make({ date: '2027-01-04' });
  expect([position, ...answers]).toMatchInlineSnapshot(`
    [
      "13F1/11M1O1/11I1R1/6CoVENANTS/11O1HI/9JAW2R/1SQUAD5E2L/1L4UNREAD2O/1U2SUP3I3I/1MI1OH4R3n/2COB5I4/PEON6L4/A1N7Y4/I14/R14 AFSTTWZ/ 201/181 0",
      "12I WALTZ",
    ]
  `);
});

it.each([
  [{ date: '2027-02-30' }, 'bad-date'],
  [{ date: '4/1/2027' }, 'bad-date'],
  [{ date: '2027-01-04', seed: 1 }, 'bad-option'],
  [{ kind: 'save' }, 'bad-option'],
  [{ difficulty: 6 }, 'bad-option'],
  [{ seed: 0.5 }, 'bad-seed'],
] as const)('refuses %o', (options, code) => {
  expect(() => smallPuzzler('hexapawn').make(options)).toThrow(expect.objectContaining({ code }));
});

it('says so where a board has no puzzle', () => {
  expect(() => smallPuzzler('hexapawn', { rows: 3, columns: 3 }).make()).toThrow(/no win puzzle/);
});

describe('word puzzles', () => {
  const { notation } = wordGame;
  const playsAt = everydayPlays(wordGame);

  it.each(['score', 'bingo'] as const)('of the kind %s agree with the plain generator', (kind) => {
    for (const seed of [4, 5]) {
      const puzzle = inWords.make({ seed, kind });
      const plays = playsAt(notation.parsePosition(puzzle.position));
      expect(puzzle.answers.toSorted()).toEqual(answersAmong(plays, puzzle));
      expect(playOut(inWords, puzzle)).toHaveLength(1);
      const { reason } = inWords.attempt(puzzle, plays.at(-1).move);
      expect(reason).toMatch(
        kind === 'score' ? /scores \d+, which is \d+ short/ : /leaves \S+ on your rack/,
      );
    }
  });

  it('take a word from outside the vocabulary that meets the goal', () => {
    const others = [1, 2, 3].flatMap((seed) => {
      const puzzle = inWords.make({ seed, kind: 'bingo' });
      return wordGame
        .plays(notation.parsePosition(puzzle.position), 50)
        .plays.filter(({ move, text }) => move.tiles.length === 7 && !puzzle.answers.includes(text))
        .map(({ move }) => inWords.attempt(puzzle, move).verdict);
    });
    expect(new Set(others)).toEqual(new Set(['solved']));
  });

  it('of the kind endgame agree with a plain search, in which the top score loses', () => {
    const puzzle = inWords.make({ seed: 6, kind: 'endgame', difficulty: 2 });
    const position = notation.parsePosition(puzzle.position);
    const gainOf = plainEndgame(wordGame);
    const leadAfter = (move) => position.scores[0] - position.scores[1] + gainOf(position, move);
    const [top] = playsAt(position);
    expect(leadAfter(notation.parseMove(puzzle.answers[0], position))).toBeGreaterThan(0);
    expect(inWords.attempt(puzzle, top.move).reason).toContain(
      `${top.word} loses by ${-leadAfter(top.move)}`,
    );
    expect(wordGame.outcome(playOut(inWords, puzzle).at(-1).position).winner).toBe(0);
  });

  it('carry rules that are not the classic ones', async () => {
    const ruleset = presetRuleset('spanish');
    const puzzler = wordPuzzler(
      words({ ruleset, lexicon: (await loadWordList({ ruleset })).lexicon }),
      { vocabulary },
    );
    const puzzle = puzzler.make({ seed: 4 });
    expect(puzzle.ruleset).toEqual(ruleset);
    expect(playOut(puzzler, puzzle)).toHaveLength(1);
  });
});

describe('a mistake', () => {
  const opening = (rack) =>
    wordGame.notation.parsePosition(`${Array(15).fill(15).join('/')} ${rack}/ 0/0 0`);
  const puzzleOf = (rack, text) =>
    inWords.fromMistake(opening(rack), wordGame.parseTypedMove(text, opening(rack)));

  it('makes a puzzle of its own kind, and a good move makes none', () => {
    expect(puzzleOf('GIUVVW?', '8G WE')).toMatchObject({ kind: 'better' });
    expect(puzzleOf('CHIKENC', '8G HE')).toMatchObject({
      kind: 'bingo',
      answers: expect.arrayContaining(['8D CHICKEN']),
    });
    expect(puzzleOf('CHIKENC', '8H CHICKEN')).toBeUndefined();
  });

  it('is refuted again without the answer', () => {
    const puzzle = puzzleOf('GIUVVW?', '8G WE');
    const { verdict, reason } = inWords.attempt(
      puzzle,
      wordGame.parseTypedMove('8G WE', opening('GIUVVW?')),
    );
    expect(verdict).toBe('wrong');
    expect(reason).toMatch(/^WE gives up [\d.]+ points: (think|weigh)/);
  });

  it('in a small game may be a missed win at once', () => {
    const puzzler = smallPuzzler('pawns');
    const position = puzzler.game.notation.parsePosition('..../...o/x.../..o. x');
    const puzzle = (text) =>
      puzzler.fromMistake(position, puzzler.game.notation.parseMove(text, position));
    expect(puzzle('a3a4')).toBeUndefined();
    const other = puzzler.game.notation.parsePosition('x.../...o/.x../...o x');
    expect(
      puzzler.fromMistake(other, puzzler.game.notation.parseMove('a1a2', other)),
    ).toMatchObject({
      kind: 'better',
      goal: 'x to move, and win in 1 move.',
      answers: ['b3b4'],
    });
  });
});

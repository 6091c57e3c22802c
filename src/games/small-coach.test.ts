import { expect, it } from 'vitest';
import { randomIndexes } from '../core/random.js';
import { hexapawn, Match, quantik, solve } from '../index.js';
import { reviewSmallGame } from './small-coach.js';

it.each([quantik(), hexapawn()])(
  'each threat in $id is a forced win, by the line, letter and square that it names',
  (game) => {
    const codes = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const nextIndex = randomIndexes(seed);
      let match = Match.start(game);
      while (!match.outcome) {
        const moves = game.moves(match.position);
        match = match.play(moves[nextIndex(moves.length)]);
      }
      for (const [index, { why, reason, seat }] of reviewSmallGame(game, match.history).entries()) {
        const threat = why.find(({ moves }) => moves);
        if (!threat) continue;
        codes.add(threat.code);
        expect(threat.seat).toBe(threat.code === 'missed-win' ? seat : 1 - seat);
        let { position } = match.history[index];
        for (const text of threat.moves) {
          position = game.play(position, game.notation.parseMove(text, position));
          if (!game.outcome(position))
            expect(solve(game, position).value).toBe(
              game.turn(position) === threat.seat ? 'win' : 'loss',
            );
        }
        const outcome = game.outcome(position);
        expect(outcome).toMatchObject({ winner: threat.seat, reason: threat.how });
        if (!threat.line) continue;
        expect(outcome.squares).toEqual(expect.arrayContaining(threat.line.squares));
        expect(threat.moves.at(-1)).toBe(`${threat.letter}@${threat.square}`);
        expect(reason).toContain(`${threat.letter} at ${threat.square} completes`);
      }
    }
    expect(codes).toEqual(new Set(['missed-win', 'allowed-win']));
  },
);

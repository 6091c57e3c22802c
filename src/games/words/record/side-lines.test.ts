import { describe, expect, it } from 'vitest';
import { faultOf } from '../../../../test/support/faults.js';
import { tinyGame } from '../../../../test/support/words.js';
import { Match } from '../../../index.js';
import {
  bagSize,
  passesLeft,
  presetRuleset,
  readRecord,
  readScoreSheet,
  recordOf,
  scoreSheet,
  splitTiles,
  tryMoves,
  withRuleset,
  writeGcg,
} from '../../../words.js';

const { match: recorded } = readScoreSheet('ACENRST 8D CRANE\nAEIOTTU 9D AT\nSTEEIOU pass');
const beforeTurn = (match, turn) => match.undo(match.events.length - scoreSheet(match)[turn].event);

it.each([
  { kind: 'exchange', tiles: [] },
  { kind: 'exchange', tiles: ['1'] },
  { kind: 'hidden-exchange', count: 0.5 },
  { kind: 'rack', seat: 0, tiles: [] },
])('refuses in a record the move %j, which no save could hold', (move) => {
  expect(faultOf(() => recorded.play(move)).code).toBe('bad-move');
});

function gameThatGoesOut() {
  const game = tinyGame();
  for (let seed = 0; ; seed++) {
    let match = Match.start(game, { seed });
    while (!match.outcome) match = match.play(game.moves(match.position)[0]);
    if (match.outcome.reason === 'out' && bagSize(match.undo(2).position) === 0) return match;
  }
}

describe('a move that is tried in a record', () => {
  it('leaves the next player the rack that they had', () => {
    const tried = tryMoves(beforeTurn(recorded, 0), ['8D CANTERS']);
    expect(tried.position.racks[1].join('')).toBe('AEIOTTU');
    expect(tried.position.hidden).toEqual([7, 0]);
    expect(tried.mainLine().position).toEqual(recorded.position);
  });

  it('does so too where the move that was played came off', () => {
    const { match } = readScoreSheet('ACENRST 8D CRANET\nchallenge won\nAEIOTTU pass');
    expect(tryMoves(beforeTurn(match, 0), ['8D CRANE']).position.racks[1].join('')).toBe('AEIOTTU');
  });

  it('follows the game where it is the move that was played', () => {
    const followed = tryMoves(beforeTurn(recorded, 0), ['8D CRANE', '9D AT', 'pass']);
    expect(followed.toJSON()).toEqual(recorded.toJSON());
  });

  it('works out the last rack, and counts the tiles left as live play does', () => {
    const live = gameThatGoesOut();
    const { match } = readRecord(writeGcg(recordOf(live.undo(2))));
    const tried = tryMoves(
      match,
      live.history.slice(-2).map(({ text }) => text),
    );
    expect(tried.outcome).toEqual(live.outcome);
    expect(scoreSheet(tried).at(-1).kind).toBe('rack-points');
  });

  it('can be pruned, and have a note put on any of its turns', () => {
    const tried = tryMoves(beforeTurn(recorded, 0), ['8D CANTERS']);
    const noted = tried.withNote('better', 2);
    expect(noted.position).toBe(tried.position);
    expect(scoreSheet(noted)[0].note).toBe('better');
    expect(() => tried.withNote('late', 9)).toThrow('0 to 3 events');
    expect(noted.undo().prune().redo(Infinity).toJSON()).toEqual(recorded.toJSON());
  });
});

describe('other rules for a game', () => {
  it('score its moves anew, and keep its side lines', () => {
    const tried = tryMoves(beforeTurn(recorded, 0), ['8D CANTERS']).mainLine();
    const changed = withRuleset(tried, presetRuleset('friends'));
    const { match: direct } = readScoreSheet('8D CRANE\n9D AT', {
      ruleset: presetRuleset('friends'),
    });
    expect(changed.position.scores).toEqual(direct.position.scores);
    expect(changed.position.scores).not.toEqual(recorded.position.scores);
    expect(changed.toJSON().sideLines).toHaveLength(1);
  });

  it('are refused where its tiles do not fit', () => {
    const { match } = readScoreSheet('8G WOK');
    expect(() => withRuleset(match, presetRuleset('spanish'))).toThrow('not a tile');
  });

  it('make a record of a game that was played here', () => {
    const live = gameThatGoesOut();
    const changed = withRuleset(live, tinyGame({ minBagToExchange: 1 }).ruleset);
    expect(changed.isRecorded).toBe(true);
    expect(changed.outcome).toEqual(live.outcome);
  });
});

it('the passes left are those that end the game', () => {
  for (const changes of [{}, { passesToEnd: 4 }, { canEndAtZero: false }]) {
    const game = tinyGame(changes);
    let match = Match.start(game);
    for (let left = passesLeft(game.ruleset, match.position); left > 0; left--) {
      expect([match.outcome, passesLeft(game.ruleset, match.position)]).toEqual([undefined, left]);
      match = match.play('pass');
    }
    expect(match.outcome.reason).toBe('scoreless');
  }
});

it.each([
  ['spanish', 'chorro', 'CH O RR O'],
  ['french', 'cœur', 'C O E U R'],
  ['french', 'été', 'E T E'],
  ['classic', 'a.1', 'A . 1'],
])('under %s rules, %s is typed as %s', (rules, text, tiles) => {
  expect(splitTiles(presetRuleset(rules), text).join(' ')).toBe(tiles);
});

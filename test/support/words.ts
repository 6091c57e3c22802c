import { Lexicon, parseRuleset, presetRuleset, words } from '../../src/words.js';

export const WORDS =
  'AT TA AS CAT CATS SAT ACT ACTS TAT TATS EAT EATS TEA SEA SET TEAS SEAT CRANE CRANES RETAINS RE ER TE AE EA ES';

export function classicGame(list = WORDS, name = 'classic', seats = 2) {
  const ruleset = presetRuleset(name);
  return words({ ruleset, seats, lexicon: Lexicon.fromWords(list.split(' '), { ruleset }) });
}

/** A 15x15 CGP board with these rows, by number. */
export function boardWith(rows: Record<number, string> = {}) {
  return Array.from({ length: 15 }, (_, index) => rows[index + 1] ?? '15').join('/');
}

/** A game that ends within a dozen turns. */
export function tinyGame(changes = {}, seats = 2) {
  const ruleset = parseRuleset({
    version: 1,
    layout: ['T..d.', '.D...', '..D.t', 'd....', '...q.', '.Q...'],
    start: 'c3',
    tiles: [
      { letter: 'A', count: 5, value: 1 },
      { letter: 'C', count: 2, value: 3 },
      { letter: 'CH', count: 1, value: 5 },
      { letter: 'H', count: 2, value: 4 },
      { letter: 'T', count: 4, value: 2 },
    ],
    blanks: 1,
    rackSize: 3,
    bonus: 10,
    minBagToExchange: 2,
    ...changes,
  });
  const list = 'AA AT TA AH HA CAT HAT ACT TAT CHA CHAT TACH AHA TACT THAT HATH ATT TT';
  return words({ ruleset, seats, lexicon: Lexicon.fromWords(list.split(' '), { ruleset }) });
}

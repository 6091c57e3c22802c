import { lowestBit } from '../../../core/bits.js';
import { BLANKED } from '../rules/Alphabet.js';
import { tablesOf, type Ruleset } from '../rules/ruleset.js';
import { SIGNATURES, type Anagrams } from './Anagrams.js';
import { UNITS_PER_POINT, type PlayList } from './PlayList.js';
import type { Lanes } from './Lanes.js';
import type { Rack } from './Rack.js';

/** Lists the ways in which given tiles fill a span, by looking their anagrams up. */
export class SpanFiller {
  readonly #anagrams: Anagrams;
  readonly #lanes: Lanes;
  readonly #rack: Rack;
  readonly #list: PlayList;
  readonly #tileValues: Int32Array;
  readonly #letterCount: number;
  /** By code, the tiles that are still to be placed. */
  readonly #unplaced = new Int32Array(BLANKED);
  /** The span: its word's first place and length, and the first place that it fills. */
  #start = 0;
  #length = 0;
  #first = 0;
  /** The points that any play there gets, and what its main word is multiplied by. */
  #fixed = 0;
  #factor = 0;
  #leave = 0;
  #leaveWorth = 0;

  constructor(ruleset: Ruleset, anagrams: Anagrams, lanes: Lanes, rack: Rack, list: PlayList) {
    this.#anagrams = anagrams;
    this.#lanes = lanes;
    this.#rack = rack;
    this.#list = list;
    this.#tileValues = tablesOf(ruleset).values;
    this.#letterCount = ruleset.tiles.length;
  }

  useSpan(first: number, fixed: number, factor: number): void {
    let start = first;
    while (this.#lanes.letters[start - 1] !== 0) start--;
    this.#start = start;
    this.#first = first;
    this.#fixed = fixed;
    this.#factor = factor;
  }

  /** Lists the plays that keep `leave`. `signature` is the whole word's, less the `blanks` played. */
  fill(leave: number, leaveWorth: number, signature: number, blanks: number): void {
    this.#leave = leave;
    this.#leaveWorth = leaveWorth;
    this.#tryBlanks(signature, blanks, 1);
  }

  /** Chooses the blanks' letters in ascending order, so that each set of them is tried once. */
  #tryBlanks(signature: number, blanks: number, least: number): void {
    const anagrams = this.#anagrams;
    if (blanks === 0) {
      if (anagrams.maySpell(signature)) this.#tryWords(signature);
    } else if (blanks > 1) {
      for (let code = least; code <= this.#letterCount; code++)
        this.#tryBlanks((signature + SIGNATURES[code]) | 0, blanks - 1, code);
    } else {
      for (let rest = anagrams.mayComplete(signature); rest !== 0; rest &= rest - 1) {
        for (let code = lowestBit(rest); code <= this.#letterCount; code += 32) {
          const whole = (signature + SIGNATURES[code]) | 0;
          if (code >= least && anagrams.maySpell(whole)) this.#tryWords(whole);
        }
      }
    }
  }

  #tryWords(signature: number): void {
    const { words, starts } = this.#anagrams;
    const { letters, allowed } = this.#lanes;
    const slot = this.#anagrams.slotOf(signature);
    const start = this.#start;
    const length = (this.#length = signature & 31);
    for (let word = starts[slot], end = starts[slot + 1]; word < end; word += length) {
      let sum = 0;
      let index = 0;
      for (; index < length; index++) {
        const code = words[word + index];
        const place = start + index;
        if (letters[place] !== code && ((allowed[2 * place + (code >> 5)] >>> code) & 1) === 0)
          break;
        sum = (sum + SIGNATURES[code]) | 0;
      }
      if (index < length || sum !== signature) continue;
      const { kinds, kindCount, counts } = this.#rack;
      for (let kind = 0; kind < kindCount; kind++)
        this.#unplaced[kinds[kind]] =
          counts[kinds[kind]] - this.#rack.copiesIn(this.#leave, kinds[kind]);
      this.#place(word, 0, 0, this.#fixed);
      for (let kind = 0; kind < kindCount; kind++) this.#unplaced[kinds[kind]] = 0;
    }
  }

  /** Gives each empty place its letter's tile or a blank: the rack BE? plays both BEe and BeE. */
  #place(word: number, from: number, placed: number, score: number): void {
    const { letters, letterFactors, crossFactors } = this.#lanes;
    const list = this.#list;
    let index = from;
    while (index < this.#length && letters[this.#start + index] !== 0) index++;
    if (index === this.#length) {
      const worth = score * UNITS_PER_POINT + this.#leaveWorth;
      if (worth >= list.floor) list.add(this.#first, 0, placed, this.#leave, score, worth);
      return;
    }
    const unplaced = this.#unplaced;
    const place = this.#start + index;
    const code = this.#anagrams.words[word + index];
    if (unplaced[code] > 0) {
      const weight = letterFactors[place] * this.#factor + crossFactors[place];
      unplaced[code]--;
      list.draft[placed] = code;
      this.#place(word, index + 1, placed + 1, score + weight * this.#tileValues[code]);
      unplaced[code]++;
    }
    if (unplaced[0] > 0) {
      unplaced[0]--;
      list.draft[placed] = code + BLANKED;
      this.#place(word, index + 1, placed + 1, score);
      unplaced[0]++;
    }
  }
}

// A puzzle with all that the terminal needs to show and mark it, whatever its game.
import type { PawnSize, SmallMove, SmallPosition } from '../../index.js';
import {
  formatTiles,
  words,
  type Knowledge,
  type Lexicon,
  type Ruleset,
  type WordMove,
  type WordPosition,
} from '../../words.js';
import { loadVocabulary } from '../../node/index.js';
import { smallPuzzler, wordPuzzler, type Puzzler } from '../../practice/index.js';
import { drawPosition, moveHelpOf } from '../small/draw.js';
import { drawBoard, drawRack, WORD_MOVE_HELP } from '../words/draw.js';
import type { WordFiles } from '../words/setup.js';

export interface Setting<Position = unknown, Move = unknown> {
  readonly puzzler: Puzzler<Position, Move>;
  readonly moveHelp: string;
  draw(position: Position, last?: Move): string[];
  readMove(text: string, position: Position): Move;
}

export function smallSetting(id: string, size?: PawnSize): Setting<SmallPosition, SmallMove> {
  const puzzler = smallPuzzler(id, size);
  const { game } = puzzler;
  return {
    puzzler,
    moveHelp: moveHelpOf(id),
    // The goal says whose move it is.
    draw: (position, last) => drawPosition(game, position, last).slice(0, -1),
    readMove: (text, position) => game.notation.parseMove(text, position),
  };
}

/** Each is made once, for its word list and vocabulary. */
export class WordSettings {
  readonly #files: WordFiles;
  readonly #vocabulary = loadVocabulary();
  readonly #made = new Map<string, Setting>();

  constructor(files: WordFiles) {
    this.#files = files;
  }

  async for(ruleset: Ruleset, lexicon: Lexicon, knows?: Knowledge): Promise<Setting> {
    const key = JSON.stringify([ruleset, lexicon.fingerprint, knows]);
    const setting = this.#made.get(key) ?? (await this.#make(ruleset, lexicon, knows));
    this.#made.set(key, setting);
    return setting;
  }

  async #make(
    ruleset: Ruleset,
    lexicon: Lexicon,
    knows?: Knowledge,
  ): Promise<Setting<WordPosition, WordMove>> {
    const options = { vocabulary: this.#vocabulary, knows, leaves: await this.#files.leaves() };
    const puzzler = wordPuzzler(words({ ruleset, lexicon }), options);
    return {
      puzzler,
      moveHelp: WORD_MOVE_HELP,
      draw({ board, racks, scores, turn, ending }, last) {
        const theirs = racks[1 - turn];
        const picture = drawBoard(ruleset, board, last?.kind === 'play' ? last.tiles : []);
        // Once a play is made, the turn has passed to a rack that is not known.
        if (ending ?? racks[turn].length === 0) return picture;
        return [
          ...picture,
          '',
          `You have ${scores[turn]}, and they ${scores[1 - turn]}.${theirs.length > 0 ? ` They hold ${formatTiles(theirs)}.` : ''}`,
          `Rack: ${drawRack(ruleset, racks[turn])}`,
        ];
      },
      readMove: (text, position) => puzzler.game.parseTypedMove(text, position),
    };
  }
}

import { existsSync } from 'node:fs';
import { GridwiseError } from '../../index.js';
import { inContext } from '../../input/context.js';
import { decodeText } from '../../input/decode.js';
import { LARGEST_GRID_FILE, LARGEST_RECORD } from '../../input/limits.js';
import { linesOf } from '../../input/lines.js';
import { counted, printable, quote } from '../../input/text.js';
import { describeHoldings, readTypedRack } from '../../internal.js';
import { defaultList } from '../../node/index.js';
import { parseFile } from '../../node/io/files.js';
import {
  describeList,
  isCgp,
  listKey,
  readPosition,
  readRecord,
  viewAtTurn,
  wordEngine,
  words,
  type Holding,
  type Lexicon,
  type PositionFile,
  type Ruleset,
  type WordGame,
  type WordPosition,
} from '../../words.js';
import { forEachInputLine } from '../batch.js';
import { exitInterrupted } from '../interrupt.js';
import { note, print, printJson, printLines } from '../output.js';
import { drawBoard, drawRack } from './draw.js';
import { listerFor, type Lister, type Listing, type ListingOptions } from './listing.js';
import { readCgp, WordFiles, type WordOptions } from './setup.js';

export interface WordSolveOptions extends WordOptions, ListingOptions {
  readonly rack?: string;
  readonly scores?: readonly number[];
  readonly turn?: number;
  readonly top?: number;
  readonly all?: boolean;
  readonly json?: boolean;
}

interface Tools {
  readonly game: WordGame;
  readonly lexicon: Lexicon;
  readonly list: Lister;
}

const DEFAULT_TOP = 10;
const RECORD_ONLY = ['turn', 'infer'];
const WIN_ONLY = ['time', 'memory', 'threads', 'seed'];

/** Solves one position after another, and keeps each ruleset's game for the next. */
class Solver {
  readonly #options: WordSolveOptions;
  readonly #files: WordFiles;
  readonly #games = new Map<string, Tools>();
  readonly #missingLists = new Set<string>();

  constructor(options: WordSolveOptions) {
    this.#options = options;
    this.#files = new WordFiles(options);
  }

  /** Fails early on what would otherwise fail for every line of a batch. */
  async preload(): Promise<void> {
    const ruleset = await this.#files.chosenRuleset();
    if (ruleset) await this.#files.lexicon(ruleset);
  }

  async solveCgp(text: string): Promise<void> {
    const { rack, scores } = this.#options;
    await this.#solve(readCgp(text, { ruleset: await this.#files.chosenRuleset(), rack, scores }));
  }

  async solveGrid(text: string): Promise<void> {
    const read = readPosition(text, {
      ruleset: await this.#files.ruleset(),
      rack: this.#options.rack,
      scores: this.#options.scores,
    });
    const { position, blanks = [] } = read;
    if (position.racks[0].length === 0)
      throw new GridwiseError('no-tiles', 'a grid holds no rack, so give one with --rack');
    if (blanks.length > 0)
      note(
        `took ${blanks.length === 1 ? 'this square as a blank' : 'these squares as blanks'}: ${blanks.join(', ')}`,
      );
    await this.#solve(read);
  }

  async solveRecord(bytes: Uint8Array): Promise<void> {
    const { turn, rack, scores } = this.#options;
    if (scores)
      throw new GridwiseError(
        'bad-option',
        '--scores does not apply to a record, which has its own',
      );
    const { match, ruleset, wordList, variant, warnings } = readRecord(bytes, {
      ruleset: await this.#files.chosenRuleset(),
    });
    if (variant)
      throw new GridwiseError(
        'wrong-rules',
        `this is a game of ${printable(variant)}, which cannot be solved`,
      );
    const position = viewAtTurn(
      match,
      turn,
      rack === undefined ? undefined : readTypedRack(ruleset, rack),
    );
    const notes = warnings.map(({ line, message }) => `line ${line}: ${printable(message)}`);
    await this.#solve({
      ruleset,
      position,
      wordList: wordList ?? defaultList(ruleset)?.name,
      notes,
    });
  }

  async #gameFor(ruleset: Ruleset, named?: string): Promise<Tools> {
    const lexicon = await this.#files.lexicon(ruleset, named);
    const isMissing =
      named && !this.#files.hasOwnLexicon && listKey(named) !== listKey(lexicon.name);
    if (isMissing && !this.#missingLists.has(named)) {
      this.#missingLists.add(named);
      note(
        `the position names the word list ${quote(named)}, which is not installed, so ${describeList(lexicon)} is used`,
      );
    }
    const key = JSON.stringify([ruleset, lexicon.name]);
    const known = this.#games.get(key);
    if (known) return known;
    const game = words({ ruleset, lexicon });
    const made = {
      game,
      lexicon,
      list: listerFor(game, await this.#files.leaves(), this.#options),
    };
    this.#games.set(key, made);
    return made;
  }

  async #solve({
    ruleset,
    position,
    blanks,
    notes,
    wordList,
  }: Pick<PositionFile, 'ruleset' | 'position' | 'blanks' | 'notes' | 'wordList'>): Promise<void> {
    notes.forEach(note);
    const tools = await this.#gameFor(ruleset, wordList);
    const { game, list } = tools;
    const top = this.#options.all ? Infinity : (this.#options.top ?? DEFAULT_TOP);
    const listing = await list(position, top);
    const unlisted = game.unlistedWords(position);
    const { infer, seed } = this.#options;
    const opponent =
      infer && wordEngine(game, { leaves: await this.#files.leaves() }).infer(position, { seed });
    if (this.#options.json) {
      printJson({
        position: game.notation.formatPosition(position),
        count: listing.count,
        ...listing.json(),
        ...(opponent && { opponent }),
        unlistedWords: unlisted,
        blanks,
      });
    } else {
      if (unlisted.length > 0)
        note(`on the board, but not in the word list: ${unlisted.join(', ')}`);
      printLines(describe(tools, position, listing));
      if (opponent) printLines(holdingLines(opponent));
      print('');
    }
    if (listing.stopped) await exitInterrupted();
  }
}

function describeCount({ ending, racks, turn }: WordPosition, count: number): string {
  if (ending) return 'The game is over.';
  if (racks[turn].length === 0) return 'The rack is empty; give one with --rack.';
  return count === 0 ? 'This rack has no play.' : `${counted(count, 'play')}.`;
}

function describe({ game, lexicon }: Tools, position: WordPosition, listing: Listing): string[] {
  const { best, count } = listing;
  const tiles = best?.kind === 'play' ? best.tiles : [];
  const lines = listing.lines();
  return [
    ...drawBoard(game.ruleset, position.board, tiles),
    '',
    `Rack: ${drawRack(game.ruleset, position.racks[position.turn])}`,
    `Words: ${describeList(lexicon)}`,
    describeCount(position, count),
    ...(lines.length > 0 ? ['', ...lines] : []),
  ];
}

function holdingLines(holdings: readonly Holding[]): string[] {
  const told = describeHoldings(holdings).map((phrase) => `  ${phrase}`);
  return [
    '',
    ...(told.length > 0
      ? ['What they may hold:', ...told]
      : ['Their last turn says little of what they hold.']),
  ];
}

export async function solveWords(
  source: string | undefined,
  options: WordSolveOptions,
): Promise<void> {
  if (source === undefined)
    throw new GridwiseError('bad-cgp', 'give a CGP position, a file, or - for standard input');
  const idle = WIN_ONLY.find(
    (name) => name in options && options.by !== 'win' && !(name === 'seed' && options.infer),
  );
  if (idle) throw new GridwiseError('bad-option', `--${idle} applies to words only with --by win`);
  const solver = new Solver(options);
  const solveCgp = (text: string): Promise<void> => solver.solveCgp(text);
  await solver.preload();
  const isFile = existsSync(source) || !isCgp(source) || /^[./~]|\.[a-z]{2,4}$/i.test(source);
  const forRecord = RECORD_ONLY.find((name) => name in options);
  const refuseOthers = (text: string): void => {
    if (forRecord && isCgp(text))
      throw new GridwiseError(
        'bad-option',
        `--${forRecord} needs a record: a GCG file or a saved game`,
      );
  };
  if (!isFile) refuseOthers(source);
  if (forRecord ?? /\.(gcg|json)$/i.test(source))
    return parseFile(source, LARGEST_RECORD, 'a game record', (bytes) => {
      refuseOthers(decodeText(bytes.subarray(0, 4000)));
      return solver.solveRecord(bytes);
    });
  if (source === '-' && options.rack === undefined) return forEachInputLine(options.json, solveCgp);
  if (!isFile) return solveCgp(source);
  const text = await parseFile(source, LARGEST_GRID_FILE, 'a file of positions', decodeText);
  if (isCgp(text)) return forEachInputLine(options.json, solveCgp, linesOf(text));
  return inContext(source === '-' ? 'standard input' : source, () => solver.solveGrid(text));
}

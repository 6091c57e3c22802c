import type { Grid, Square } from 'gridwise';
import { SCORES_UNKNOWN } from 'gridwise/internal';
import {
  blankOf,
  buildPosition,
  isCgp,
  parseRuleset,
  readPosition,
  type Ruleset,
  type WordPosition,
  type WordRating,
} from 'gridwise/words';
import { tilesOf } from '../../boards/looks.js';
import { withCell } from '../../boards/squares.js';
import { rackText, rackTyped } from '../../boards/tiles.js';
import { choiceOf, rulesetFrom } from '../../store/rulesets.js';
import { parseLink } from '../../ui/route.js';

/** A board and rack being edited. They need not make a legal position yet. */
export interface BoardDraft {
  /** As `rulesetFrom` takes it. */
  readonly rules: string;
  /** As it was last edited, perhaps under other rules. So a look at those loses no tile. */
  readonly board: Grid<string>;
  readonly rack: string;
  /** The mover's and the other's, as typed. */
  readonly scores?: readonly string[];
  readonly scoreless?: number;
  /** As its CGP said. It counts only while the board is still in a last round. */
  readonly turnsLeft?: number;
  /** The word list that its CGP named. */
  readonly wordList?: string;
  /** What was assumed in reading it. */
  readonly notes?: readonly string[];
}

export function emptyDraft(ruleset: Ruleset): BoardDraft {
  return { rules: choiceOf(ruleset), board: buildPosition(ruleset).board, rack: '' };
}

function draftOfPosition(text: string, fallback: Ruleset, rack?: string): BoardDraft {
  // A grid holds no rack, and takes the one in hand.
  const read = readPosition(text, { fallback, rack: isCgp(text) ? undefined : rack });
  const { ruleset, position, notes, wordList, blanks = [] } = read;
  const [own, ...others] = position.scores;
  return {
    rules: choiceOf(ruleset),
    board: position.board,
    rack: rackText(ruleset, position.racks[0]),
    scores:
      position.scoresUnknown || others.length === 0
        ? undefined
        : [own, Math.max(...others)].map(String),
    scoreless: others.length === 1 ? position.scoreless : 0,
    turnsLeft: others.length === 1 ? position.turnsLeft : undefined,
    wordList,
    notes: [...notes, ...(blanks.length > 0 ? [`taken as blanks: ${blanks.join(', ')}`] : [])],
  };
}

/** `undefined` for a link that gives neither a position nor rules. */
export function draftOfLink(params: URLSearchParams): BoardDraft | undefined {
  const [rules, cgp] = [params.get('rules'), params.get('cgp')];
  if (cgp !== null) {
    const draft = draftOfPosition(cgp, rulesetFrom(rules ?? 'classic'));
    return { ...draft, wordList: params.get('list') ?? draft.wordList };
  }
  return rules === null ? undefined : emptyDraft(rulesetFrom(rules));
}

/** Reads a link, a CGP or a grid. A grid changes the board alone. */
export function draftOfText(
  text: string,
  { rules, rack, scores, wordList }: BoardDraft,
): BoardDraft {
  const isLink = /^\S*#\/best\?\S*$/.test(text.trim());
  const linked = isLink ? draftOfLink(parseLink(text.trim()).params) : undefined;
  if (linked) return linked;
  const read = draftOfPosition(text, rulesetFrom(rules), rack);
  return isCgp(text) ? read : { ...read, scores, wordList };
}

/** What of the draft's board fits its rules, centre on centre. */
export function boardOf({ rules, board }: BoardDraft): Grid<string> {
  const ruleset = rulesetFrom(rules);
  const empty = buildPosition(ruleset).board;
  const tiles = new Set(ruleset.tiles.flatMap(({ letter }) => [letter, blankOf(ruleset, letter)]));
  const top = (board.length >> 1) - (empty.length >> 1);
  const left = (board[0].length >> 1) - (empty[0].length >> 1);
  return empty.map((line, row) =>
    line.map((_, column) => {
      const tile =
        row + top >= 0 && column + left >= 0 ? board.at(row + top)?.at(column + left) : '';
      return tile && tiles.has(tile) ? tile : '';
    }),
  );
}

/** Throws for a board or a rack that the tile set cannot make. */
export function positionOf(draft: BoardDraft): WordPosition {
  const { rules, rack, scores, scoreless, wordList } = draft;
  const ruleset = rulesetFrom(rules);
  const position = buildPosition(ruleset, {
    board: boardOf(draft),
    racks: [rackTyped(ruleset, rack), []],
    scores: scores?.every((score) => score.trim() !== '') ? scores.map(Number) : undefined,
    scoreless,
  });
  const operations = [
    wordList && `lex ${wordList};`,
    position.scoresUnknown && `${SCORES_UNKNOWN};`,
  ];
  const turnsLeft = position.turnsLeft && (draft.turnsLeft ?? position.turnsLeft);
  return { ...position, turnsLeft, operations: operations.filter(Boolean).join(' ') || undefined };
}

const PREMIUMS = '.dtDT';

/** The square turns from plain to double and triple letter, then to double and triple word, and round again. */
export function withNextPremium(draft: BoardDraft, { row, column }: Square): BoardDraft {
  const ruleset = rulesetFrom(draft.rules);
  const line = ruleset.layout[row];
  const next = PREMIUMS[(PREMIUMS.indexOf(line[column]) + 1) % PREMIUMS.length];
  const layout = ruleset.layout.with(row, line.slice(0, column) + next + line.slice(column + 1));
  return { ...draft, rules: JSON.stringify(parseRuleset({ ...ruleset, layout })) };
}

/** The board after a play, with what is left of the rack. */
export function withPlay(
  draft: BoardDraft,
  view: WordPosition,
  { leave, move, score }: WordRating,
): BoardDraft {
  const { rules, wordList } = draft;
  return {
    rules,
    wordList,
    rack: rackText(rulesetFrom(rules), leave),
    scores: view.scoresUnknown ? undefined : [view.scores[0] + score, view.scores[1]].map(String),
    board: tilesOf(move).reduce((grid, placed) => withCell(grid, placed, placed.tile), view.board),
  };
}

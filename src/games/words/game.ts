import { checkTop } from '../../core/budget.js';
import { throwIfViolated } from '../../core/violations.js';
import { GridwiseError } from '../../input/errors.js';
import type { Game } from '../../core/game.js';
import { deriveSeed } from '../../core/random.js';
import { isIntegerIn } from '../../core/squares.js';
import { inContext } from '../../input/context.js';
import { checkOptions, hasKeys } from '../../input/options.js';
import { compareCodePoints, counted } from '../../input/text.js';
import { allWords } from './board/runs.js';
import type { Lexicon } from './lexicon/Lexicon.js';
import { formatCgp, positionOfCgp, splitCgp } from './notation/cgp.js';
import { formatMove, parseMove } from './notation/move-text.js';
import { parseTypedMove } from './notation/typed-move.js';
import { PlayFinder } from './plays/PlayFinder.js';
import { playLive } from './record/apply.js';
import { applyForfeit, chargeOvertime, disclose, hideExchange } from './record/parts.js';
import { asRecorded, turnOf, withoutBag } from './record/recorded.js';
import { parseWordSetup, type WordSetup } from './record/setup.js';
import {
  checkChallengeRule,
  isLastCall,
  isWon,
  unknownWords,
  type ChallengeRule,
  type WordRules,
} from './rules/challenges.js';
import { outcomeOf, OVERTIME_MINUTES } from './rules/endings.js';
import { checkMove, legalExchanges } from './rules/moves.js';
import { checkShape, scorePlay, spell, type PlayScore } from './rules/placement.js';
import {
  assemble,
  countsBeyond,
  deal,
  emptyBoard,
  MOST_SEATS,
  tilesOfCounts,
  USUAL_SEATS,
  viewOf,
  withShuffledPool,
  type WordMove,
  type WordPlay,
  type WordPosition,
} from './rules/position.js';
import { presetRuleset } from './rules/presets.js';
import { areKindredRules, areSameRules, tablesOf, type Ruleset } from './rules/ruleset.js';

export interface ScoredPlay {
  readonly move: WordPlay;
  /** The move in notation. */
  readonly text: string;
  readonly score: number;
}

export interface WordGameOptions {
  /** The words that may be played. With `null` any word may, and plays cannot be listed. */
  readonly lexicon: Lexicon | null;
  /** The classic rules by default. */
  readonly ruleset?: Ruleset;
  /** From 1 to 4, and 2 by default. */
  readonly seats?: number;
  /** `void` by default. Without it, a saved game goes on under its own. */
  readonly challenge?: ChallengeRule;
  /**
   * Orders the bag in place of the seed, which can be found from one rack. It must give one order for
   * the same arguments, and a saved game needs it again. `round` differs for each shuffle of a game.
   */
  readonly shuffle?: (tiles: readonly string[], round: number) => readonly string[];
}

/** The crossword game. Lists of plays are best first, ties in the order of their text. */
export interface WordGame extends Game<WordPosition, WordMove> {
  readonly ruleset: Ruleset;
  readonly lexicon: Lexicon | null;
  readonly challenge: ChallengeRule;
  readonly setup: WordSetup;
  /** How many plays the mover has, and all of them or the `top` best. */
  plays(position: WordPosition, top?: number): { count: number; plays: ScoredPlay[] };
  /** The same `top` plays as `plays` gives. It is faster over many calls, and counts nothing. */
  bestPlays(position: WordPosition, top: number): ScoredPlay[];
  /** What tiles in one unbroken line would score, whether or not they are a legal play. */
  score(position: WordPosition, play: WordPlay): PlayScore;
  /** Reads a move as people type it: in any case, with blanks where the rack lacks a letter. */
  parseTypedMove(text: string, position: WordPosition): WordMove;
  /** The words on the board that the list does not have. */
  unlistedWords(position: WordPosition): string[];
}

export function requireLexicon({ lexicon }: Pick<WordGame, 'lexicon'>): Lexicon {
  if (lexicon) return lexicon;
  throw new GridwiseError('no-lexicon', 'plays can be found only with a word list');
}

/** Refuses what `loadWordList` or `loadRuleset` gives, where only a part of that, or its result, will do. */
function checkLoaded({ lexicon, ruleset }: WordGameOptions): void {
  const awaited = 'is a promise; put await before the call that loads it';
  if (hasKeys(ruleset, 'then')) throw new GridwiseError('bad-option', `ruleset ${awaited}`);
  if (!lexicon || hasKeys(lexicon, 'fits')) return;
  throw new GridwiseError(
    'bad-option',
    `lexicon ${hasKeys(lexicon, 'then') ? awaited : 'is no Lexicon'}: const { lexicon } = await loadWordList()`,
  );
}

function checkSetup(ruleset: Ruleset, lexicon: Lexicon | null | undefined, seats: number): void {
  if (!isIntegerIn(seats, 1, MOST_SEATS)) {
    throw new GridwiseError('bad-players', `words is for 1 to ${MOST_SEATS} players`);
  }
  const tiles = tablesOf(ruleset).counts.reduce((sum, count) => sum + count);
  if (tiles < seats * ruleset.rackSize) {
    throw new GridwiseError(
      'bad-ruleset',
      `the ruleset's tiles and blanks come to ${counted(tiles, 'tile')}, too few to fill ${seats} racks`,
    );
  }
  if (lexicon === undefined)
    throw new GridwiseError('no-lexicon', 'give a lexicon, or null to allow any word');
  if (lexicon && !lexicon.fits(ruleset)) {
    throw new GridwiseError(
      'wrong-lexicon',
      `the word list was compiled for other tiles than those of ${ruleset.name}`,
    );
  }
}

/** The crossword game, under these rules and with this word list. */
export function words(options: WordGameOptions): WordGame {
  checkOptions(options, ['lexicon', 'ruleset', 'seats', 'challenge', 'shuffle']);
  const { lexicon, ruleset = presetRuleset(), seats = USUAL_SEATS, shuffle } = options;
  checkLoaded(options);
  checkSetup(ruleset, lexicon, seats);
  const challenge = checkChallengeRule(options.challenge ?? 'void');
  if (seats === 1 && challenge !== 'void')
    throw new GridwiseError('bad-challenge', 'a game for one has nobody to challenge');
  const rules = { ruleset, lexicon, challenge };
  const { alphabet } = tablesOf(ruleset);
  let finder: PlayFinder | undefined;

  /** A position's seed changes exactly when its bag has been shuffled. */
  function reordered(position: WordPosition, before?: WordPosition): WordPosition {
    const { pool, seed } = position;
    if (!shuffle || seed === undefined || seed === before?.seed) return position;
    return { ...position, pool: shuffle(alphabet.sorted(pool), seed) };
  }
  const mixed = (position: WordPosition, seed: number): WordPosition =>
    reordered(withShuffledPool(position, seed));

  function playUnder(judge: WordRules, position: WordPosition, move: WordMove): WordPosition {
    const steps = playLive(judge, position, move);
    return reordered(steps[steps.length - 1].after, position);
  }

  function find(
    position: WordPosition,
    top: number,
    search: (finder: PlayFinder) => void,
  ): ScoredPlay[] {
    checkTop(top);
    finder ??= new PlayFinder(ruleset, requireLexicon({ lexicon }));
    const mayPlay = !position.ending && !isLastCall(position);
    finder.load(position.board, mayPlay ? position.racks[position.turn] : []);
    search(finder);
    if (top === 0) return [];
    return finder
      .results()
      .map(({ move, score }) => ({ move, text: formatMove(alphabet, position.board, move), score }))
      .sort((a, b) => b.score - a.score || compareCodePoints(a.text, b.text))
      .slice(0, top);
  }

  function plays(position: WordPosition, top = Infinity): { count: number; plays: ScoredPlay[] } {
    let count = 0;
    const found = find(position, top, (loaded) => (count = loaded.findAll(top)));
    return { count, plays: found };
  }

  return {
    id: 'words',
    seats,
    ruleset,
    lexicon,
    challenge,
    setup: Object.freeze({
      ruleset,
      lexicon:
        lexicon &&
        Object.freeze({
          name: lexicon.name,
          size: lexicon.size,
          fingerprint: lexicon.fingerprint,
        }),
      ...(challenge !== 'void' && { challenge }),
    }),
    overtime: {
      minutes: OVERTIME_MINUTES,
      charge: (position, secondsLeft) => chargeOvertime(rules, position, secondsLeft),
      lapse: (position) => (isLastCall(position) ? { kind: 'pass' } : undefined),
    },
    forfeit: (position, seat, reason) =>
      reordered(applyForfeit(rules, position, seat, reason).after, position),
    enter(position, given, isPast) {
      const { notation } = this;
      const made = typeof given === 'string' ? notation.parseMove(given, position) : given;
      // Moves that were played stand, even if the word list is now another.
      const judge = isPast ? { ...rules, lexicon: null } : rules;
      const after = isPast ? playUnder(judge, position, made) : this.play(position, made);
      const move =
        made.kind === 'challenge' ? { ...made, won: isWon(judge, position, made) } : made;
      return {
        ...turnOf(position, move),
        text: notation.formatMove(move, position),
        position,
        after,
      };
    },
    disclose: (event, seat) => disclose(rules, event, seat),
    reopen(saved) {
      const { ruleset: itsRuleset, challenge: itsRule = 'void' } = parseWordSetup(saved);
      if (!areKindredRules(itsRuleset, ruleset) || itsRule !== (options.challenge ?? itsRule))
        return undefined;
      const isSame = itsRule === challenge && areSameRules(itsRuleset, ruleset);
      const game = isSame ? this : words({ ...options, ruleset: itsRuleset, challenge: itsRule });
      const start = inContext('start', () => game.notation.parsePosition(saved.start, saved.seed));
      return saved.recorded
        ? { game: asRecorded(game), start: withoutBag(itsRuleset, start) }
        : { game, start };
    },
    start(seed = 0) {
      const undealt = assemble(ruleset, emptyBoard(ruleset), Array<string[]>(seats).fill([]));
      const dealt = deal(ruleset, mixed(undealt, deriveSeed(seed, 'racks')));
      // The bag is ordered as it would be if this position were parsed with the same seed.
      return mixed(
        { ...dealt, pool: tilesOfCounts(ruleset, countsBeyond(ruleset, dealt.racks)) },
        seed,
      );
    },
    turn: (position) => position.turn,
    moves: (position) =>
      position.ending
        ? []
        : [
            ...plays(position).plays.map(({ move }) => move),
            ...legalExchanges(ruleset, position),
            { kind: 'pass' },
            ...(position.lastPlay && challenge !== 'void' ? [{ kind: 'challenge' } as const] : []),
          ],
    check: (position, move) => checkMove(rules, position, move),
    play: (position, move) => playUnder(rules, position, move),
    outcome: outcomeOf,
    view: (position, seat) => viewOf(ruleset, position, seat),
    viewMove: hideExchange,
    deal: (position) => deal(ruleset, position),
    notation: {
      parsePosition(text, seed = 0) {
        const position = positionOfCgp(ruleset, splitCgp(text));
        if (position.racks.length === seats) return mixed(position, seed);
        throw new GridwiseError(
          'bad-cgp',
          `the position has ${position.racks.length} racks, but the game has ${seats} players`,
        );
      },
      formatPosition: (position) => formatCgp(ruleset, position),
      parseMove: (text, { board }) => parseMove(alphabet, board, text),
      formatMove: (move, { board }) => formatMove(alphabet, board, move),
    },
    plays,
    bestPlays: (position, top) => find(position, top, (loaded) => loaded.findBest(top)),
    score({ board }, { tiles }) {
      throwIfViolated(checkShape(ruleset, board, tiles));
      return scorePlay(ruleset, board, tiles);
    },
    parseTypedMove: (text, position) => parseTypedMove(ruleset, position, text),
    unlistedWords({ board }) {
      const unknown = unknownWords(requireLexicon({ lexicon }), allWords(board));
      return [...new Set(unknown.map((run) => spell(ruleset, run)))];
    },
  };
}

import { GAMES, LEVELS, type GameId, type Level, type SavedGame, type SetClock } from 'gridwise';
import { counted } from 'gridwise/internal';

/** A small board that shows one rule. `marks` names the squares to look at. */
export interface Example {
  readonly rows: string;
  readonly marks: string;
  readonly caption: string;
}

/** How the app presents a game. */
interface Showcase {
  readonly blurb: string;
  readonly picture: string;
  readonly examples: readonly Example[];
}

export type Entry = (typeof GAMES)[number] & Showcase;

const FIRST_LOSES = 'With best play on both sides, whoever begins loses.';

const LETTER_EXAMPLES: Example[] = [
  {
    rows: 'A.../..../..../....',
    marks: 'a1 b1 a2 b2',
    caption:
      'Pick a letter, and then a square for it. The board has four regions, one in each corner, of four squares each.',
  },
  {
    rows: 'AbCd/..../B.../.c..',
    marks: 'a1 b1 c1 d1',
    caption:
      'Complete a row, column or region with A, B, C and D to win. It does not matter who placed the other three.',
  },
  {
    rows: 'b.../..../..../....',
    marks: 'b1 c1 d1 a2 b2 a3 a4',
    caption:
      'Your opponent’s B bars your B from its row, column and region. Your own letters bar nothing.',
  },
];

const PAWN_EXAMPLES: Example[] = [
  {
    rows: '.x./..o/o..',
    marks: 'b2 c2',
    caption: 'A pawn steps straight onto an empty square, or captures diagonally.',
  },
  { rows: 'x../..o/.x.', marks: 'b3', caption: 'The first pawn on the far row wins.' },
];

const SHOWCASES: Record<GameId, Showcase> = {
  'four-letter': {
    blurb: 'Be the one to complete A, B, C and D in a row, column or region.',
    picture: 'A..c/.b../C.D./..a.',
    examples: [
      ...LETTER_EXAMPLES,
      {
        rows: 'AA../A.../..../...d',
        marks: 'a1 b1 a2',
        caption: `Letters never run out. If you cannot move you pass, and a full board is a draw. ${FIRST_LOSES}`,
      },
    ],
  },
  quantik: {
    blurb: 'The same race with only two of each letter. Run out of moves and you lose.',
    picture: '.Ab./c.../..D./B..a',
    examples: [
      ...LETTER_EXAMPLES,
      {
        rows: 'A.../..../..A./...d',
        marks: 'a1 c3',
        caption: `You own two of each letter. If you cannot move, you lose. ${FIRST_LOSES}`,
      },
    ],
  },
  pawns: {
    blurb: 'Get one pawn to the far row. With best play it is a draw: can you hold it?',
    picture: 'x.xx/.x../..o./oo.o',
    examples: [
      ...PAWN_EXAMPLES,
      {
        rows: 'x../o../..o',
        marks: 'a1',
        caption: 'If you cannot move you pass. If neither side can, it is a draw.',
      },
    ],
  },
  hexapawn: {
    blurb: 'Three pawns each. Reach the far row, or leave your opponent stuck.',
    picture: 'x.x/.x./ooo',
    examples: [
      ...PAWN_EXAMPLES,
      { rows: 'x../o../..o', marks: 'a1', caption: `If you cannot move, you lose. ${FIRST_LOSES}` },
    ],
  },
  words: {
    blurb: 'A crossword game for two to four, with a coach that explains each turn.',
    picture: '.W.../GRID./.I.../.T.../.ECHO',
    examples: [
      {
        rows: '..../GRID/..../....',
        marks: 'a2 b2 c2 d2',
        caption: 'Lay tiles in one line. The first word covers the star.',
      },
      {
        rows: '..../GRID/..NO/....',
        marks: 'c3 d3',
        caption:
          'Each later play touches the board, and scores every word that it forms: NO, IN and DO.',
      },
      {
        rows: '..../QUIZ/..../....',
        marks: 'a2',
        caption:
          'Premium squares multiply a new letter or word, and a full rack earns a bonus. In place of a play you may exchange tiles, or pass.',
      },
      {
        rows: '..../.END/..../....',
        marks: 'd2',
        caption:
          'The game ends when the bag is empty and someone plays their last tile, or after several turns in a row without a score: six, in the classic rules. Tiles left on a rack count against their holder, and the highest score wins.',
      },
    ],
  },
};

/** Words comes first. */
export const CATALOG: readonly Entry[] = GAMES.map((game) => ({
  ...game,
  ...SHOWCASES[game.id],
})).sort((a, b) => Number(b.id === 'words') - Number(a.id === 'words'));

export function entryOf(id: string): Entry | undefined {
  return CATALOG.find((entry) => entry.id === id);
}

/** Named here, so that the first page need not load the word engine to offer them. */
export const RULESET_NAMES = [
  'classic',
  'friends',
  'super',
  'french',
  'german',
  'spanish',
  'polish',
  'dutch',
  'catalan',
  'norwegian',
  'wordfeud',
  'wordfeud-dutch',
  'wordfeud-swedish',
  'crossplay',
];

/** A small game's master is its expert. */
export function levelsOf(game: string): Level[] {
  return LEVELS.filter((level) => game === 'words' || level !== 'master');
}

/** In words a clock has overtime, which a player must know of. */
export function describeClock(
  game: string,
  { minutes, overtime, increment, days }: Partial<SetClock>,
): string {
  if (days) return `${counted(days, 'day')} a move`;
  const extra = overtime ?? (game === 'words' ? 10 : 0);
  return `${minutes ?? 0} min each${increment ? ` + ${increment} s a move` : ''}${extra > 0 ? `, then ${extra} min of overtime${game === 'words' ? ' at 10 points each' : ''}` : ''}`;
}

/** Each tells what a wrong challenge costs. With none, only listed words can be played. */
export const CHALLENGE_CHOICES = [
  ['void', 'None'],
  ['single', 'Single: no penalty'],
  ['double', 'Double: lose a turn'],
  ['5pt', '5 points'],
  ['5pt-word', '5 points a word'],
  ['10pt', '10 points'],
  ['triple', 'Triple: lose the game'],
] as const;

export const SMALL_GAMES = CATALOG.filter(({ family }) => family !== 'words');

/** Such as `5x4`, in a game that comes in several sizes. */
export function sizeOf({ game, start }: Pick<SavedGame, 'game' | 'start'>): string | undefined {
  const rows = start.split(' ')[0].split('/');
  return entryOf(game)?.family === 'pawns' ? `${rows.length}x${rows[0].length}` : undefined;
}

import { GridwiseError } from '../../../input/errors.js';
import { quote } from '../../../input/text.js';
import { adopt, type Ruleset, type TileKind } from './ruleset.js';

/** A whole layout from its top left quarter, the middle row and column included. */
function unfold(quarter: readonly string[]): string[] {
  const mirrored = <Item>(half: readonly Item[]): Item[] => [
    ...half,
    ...half.slice(0, -1).reverse(),
  ];
  return mirrored(quarter.map((marks) => mirrored(marks.split('')).join('')));
}

/** "9A=1" is nine A's, worth 1 each. */
function tileSet(text: string): TileKind[] {
  return Array.from(text.matchAll(/(\d+)(\D+)=(\d+)/g), ([, count, letter, value]) => ({
    letter,
    count: Number(count),
    value: Number(value),
  }));
}

// prettier-ignore
const CLASSIC_LAYOUT = unfold([
  'T..d...T',
  '.D...t..',
  '..D...d.',
  'd..D...d',
  '....D...',
  '.t...t..',
  '..d...d.',
  'T..d...D',
]);

// prettier-ignore
const FRIENDS_LAYOUT = unfold([
  '...T..t.',
  '..d..D..',
  '.d..d...',
  'T..t...D',
  '..d...d.',
  '.D...t..',
  't...d...',
  '...D....',
]);

// prettier-ignore
const SUPER_LAYOUT = unfold([
  'Q..d...T..d',
  '.D..t...D..',
  '..D..q...D.',
  'd..T..d...T',
  '.t..D...t..',
  '..q..D...d.',
  '...d..D...d',
  'T......D...',
  '.D..t...t..',
  '..D..d...d.',
  'd..T..d...D',
]);

// prettier-ignore
const WORDFEUD_LAYOUT = unfold([
  't...T..d',
  '.d...t..',
  '..D...d.',
  '...t...D',
  'T...D.d.',
  '.t...t..',
  '..d.d...',
  'd..D....',
]);

// prettier-ignore
const CROSSPLAY_LAYOUT = unfold([
  't..T...d',
  '.D....t.',
  '....d...',
  'T..d...D',
  '..d..t..',
  '....t..d',
  '.t......',
  'd..D.d..',
]);

const ENGLISH = `
  9A=1 2B=3 2C=3 4D=2 12E=1 2F=4 3G=2 2H=4 9I=1 1J=8 1K=5 4L=1 2M=3 6N=1 8O=1 2P=3 1Q=10 6R=1
  4S=1 6T=1 4U=1 2V=4 2W=4 1X=8 2Y=4 1Z=10`;
const FRIENDS = `
  9A=1 2B=4 2C=4 5D=2 13E=1 2F=4 3G=3 4H=3 8I=1 1J=10 1K=5 4L=2 2M=4 5N=2 8O=1 2P=4 1Q=10 6R=1
  5S=1 7T=1 4U=2 2V=5 2W=4 1X=8 2Y=3 1Z=10`;
const SUPER = `
  16A=1 4B=3 6C=3 8D=2 24E=1 4F=4 5G=2 5H=4 13I=1 2J=8 2K=5 7L=1 6M=3 13N=1 15O=1 4P=3 2Q=10
  13R=1 10S=1 15T=1 7U=1 3V=4 4W=4 2X=8 4Y=4 2Z=10`;
const FRENCH = `
  9A=1 2B=3 2C=3 3D=2 15E=1 2F=4 2G=2 2H=4 8I=1 1J=8 1K=10 5L=1 3M=2 6N=1 6O=1 2P=3 1Q=8 6R=1
  6S=1 6T=1 6U=1 2V=4 1W=10 1X=10 1Y=10 1Z=10`;
const GERMAN = `
  5A=1 1Ä=6 2B=3 2C=4 4D=1 15E=1 2F=4 3G=2 4H=2 6I=1 1J=6 2K=4 3L=2 4M=3 9N=1 3O=2 1Ö=8 1P=4
  1Q=10 6R=1 7S=1 6T=1 6U=1 1Ü=6 1V=6 1W=3 1X=8 1Y=10 1Z=3`;
const SPANISH = `
  12A=1 2B=3 4C=3 1CH=5 5D=2 12E=1 1F=4 2G=2 2H=4 6I=1 1J=8 4L=1 1LL=8 2M=3 5N=1 1Ñ=8 9O=1
  2P=3 1Q=5 5R=1 1RR=8 6S=1 4T=1 5U=1 1V=4 1X=8 1Y=4 1Z=10`;
const POLISH = `
  9A=1 1Ą=5 2B=3 3C=2 1Ć=6 3D=2 7E=1 1Ę=5 1F=5 2G=3 2H=3 8I=1 2J=3 3K=2 3L=2 2Ł=3 3M=2 5N=1
  1Ń=7 6O=1 1Ó=5 3P=2 4R=1 4S=1 1Ś=5 3T=2 2U=3 4W=1 4Y=2 5Z=1 1Ź=9 1Ż=5`;
const WORDFEUD = `
  10A=1 2B=4 2C=4 5D=2 12E=1 2F=4 3G=3 3H=4 9I=1 1J=10 1K=5 4L=1 2M=3 6N=1 7O=1 2P=4 1Q=10 6R=1
  5S=1 7T=1 4U=2 2V=4 2W=4 1X=8 2Y=4 1Z=10`;
const WORDFEUD_DUTCH = `
  7A=1 2B=4 2C=5 5D=2 18E=1 2F=4 3G=3 2H=4 4I=2 2J=4 3K=3 3L=3 3M=3 11N=1 6O=1 2P=4 1Q=10 5R=2
  5S=2 5T=2 3U=2 2V=4 2W=5 1X=8 1Y=8 2Z=5`;
const WORDFEUD_SWEDISH = `
  9A=1 2B=3 1C=8 5D=1 8E=1 2F=3 3G=2 2H=3 5I=1 1J=7 3K=3 5L=2 3M=3 6N=1 6O=2 2P=4 8R=1 8S=1
  9T=1 3U=4 2V=3 1X=8 1Y=7 1Z=8 2Å=4 2Ä=4 2Ö=4`;
const CROSSPLAY = `
  9A=1 2B=4 2C=3 4D=2 12E=1 2F=4 3G=4 3H=3 8I=1 1J=10 1K=6 4L=2 2M=3 5N=1 8O=1 2P=3 1Q=10 6R=1
  5S=1 6T=1 3U=2 2V=6 2W=5 1X=8 2Y=4 1Z=10`;
const DUTCH = `
  6A=1 2B=3 2C=5 5D=2 18E=1 2F=4 3G=3 2H=4 4I=1 2J=4 3K=3 3L=3 3M=3 10N=1 6O=1 2P=3 1Q=10 5R=2
  5S=2 5T=2 3U=4 2V=4 2W=5 1X=8 1Y=8 2Z=4`;
const CATALAN = `
  12A=1 2B=3 3C=2 1Ç=10 3D=2 13E=1 1F=4 2G=3 1H=8 8I=1 1J=8 4L=1 1L·L=10 3M=2 6N=1 1NY=10 5O=1
  2P=3 1QU=8 8R=1 8S=1 5T=1 4U=1 1V=4 1X=10 1Z=8`;
/** Six of its letters can be played only by a blank. */
const NORWEGIAN = `
  7A=1 3B=4 1C=10 5D=1 9E=1 4F=2 4G=2 3H=3 5I=1 2J=4 4K=2 5L=1 3M=2 6N=1 4O=2 2P=4 0Q=0 6R=1
  6S=1 6T=1 3U=4 3V=4 1W=8 0X=0 1Y=6 0Ü=0 0Z=0 1Æ=6 0Ä=0 2Ø=5 0Ö=0 2Å=4`;

const CLASSIC: Ruleset = {
  version: 2,
  name: 'classic',
  language: 'en',
  layout: CLASSIC_LAYOUT,
  start: 'h8',
  tiles: tileSet(ENGLISH),
  blanks: 2,
  ignoreAccents: false,
  rackSize: 7,
  bonus: 50,
  minBagToExchange: 7,
  maxExchanges: null,
  scorelessTurnsToEnd: 6,
  passesToEnd: null,
  exchangesAreScoreless: true,
  zeroPlaysAreScoreless: false,
  canEndAtZero: true,
  goingOut: 'double',
  rackPenalty: true,
  forfeitEndsGame: false,
};

/** A national game. Doubling the last rack is the North American way. */
function national(language: string, tiles: string): Partial<Ruleset> {
  return { language, tiles: tileSet(tiles), ignoreAccents: true, goingOut: 'transfer' };
}

function wordfeud(tiles: string): Partial<Ruleset> {
  return {
    layout: WORDFEUD_LAYOUT,
    tiles: tileSet(tiles),
    bonus: 40,
    scorelessTurnsToEnd: null,
    passesToEnd: 3,
    goingOut: 'transfer',
  };
}

/** In the Nordic languages Y is a vowel. */
function withVowelY(changes: Partial<Ruleset>): Partial<Ruleset> {
  const tiles = changes.tiles?.map((kind) =>
    kind.letter === 'Y' ? { ...kind, vowel: true } : kind,
  );
  return { ...changes, tiles };
}

/** How each preset differs from the classic rules. */
const CHANGES = new Map<string, () => Partial<Ruleset>>(
  Object.entries({
    classic: () => ({}),
    friends: () => ({
      layout: FRIENDS_LAYOUT,
      tiles: tileSet(FRIENDS),
      bonus: 35,
      minBagToExchange: 1,
      scorelessTurnsToEnd: 3,
      zeroPlaysAreScoreless: true,
      canEndAtZero: false,
      goingOut: 'transfer' as const,
      rackPenalty: false,
    }),
    super: () => ({ layout: SUPER_LAYOUT, start: 'k11', tiles: tileSet(SUPER), blanks: 4 }),
    french: () => national('fr', FRENCH),
    german: () => ({
      ...national('de', GERMAN),
      scorelessTurnsToEnd: null,
      passesToEnd: 4,
    }),
    spanish: () => ({
      ...national('es', SPANISH),
      minBagToExchange: 1,
      scorelessTurnsToEnd: 12,
      passesToEnd: 4,
      canEndAtZero: false,
    }),
    polish: () => ({
      ...national('pl', POLISH),
      ignoreAccents: false,
      maxExchanges: 3,
      passesToEnd: 4,
      exchangesAreScoreless: false,
    }),
    dutch: () => national('nl', DUTCH),
    catalan: () => national('ca', CATALAN),
    norwegian: () => withVowelY(national('no', NORWEGIAN)),
    wordfeud: () => wordfeud(WORDFEUD),
    'wordfeud-dutch': () => ({ ...wordfeud(WORDFEUD_DUTCH), language: 'nl', ignoreAccents: true }),
    'wordfeud-swedish': () =>
      withVowelY({ ...wordfeud(WORDFEUD_SWEDISH), language: 'sv', ignoreAccents: true }),
    crossplay: () => ({
      layout: CROSSPLAY_LAYOUT,
      tiles: tileSet(CROSSPLAY),
      blanks: 3,
      bonus: 40,
      minBagToExchange: 1,
      passesToEnd: 4,
      goingOut: 'last-round' as const,
      rackPenalty: false,
    }),
  }),
);

/** What `presetRuleset` takes. */
export const PRESET_NAMES: readonly string[] = Object.freeze([...CHANGES.keys()]);

const made = new Map<string, Ruleset>();

const OTHER_NAMES = new Map([
  ['scrabble', 'classic'],
  ['english', 'classic'],
  ['wwf', 'friends'],
  ['wordswithfriends', 'friends'],
  ['superscrabble', 'super'],
  ['wordfeuddutch', 'wordfeud-dutch'],
  ['wordfeudswedish', 'wordfeud-swedish'],
]);

/** The preset that a name stands for as people type it, or else the name as it is. */
export function presetNameOf(typed: string): string {
  const name = typed.toLowerCase().replace(/[\s_-]/g, '');
  return CHANGES.has(name) ? name : (OTHER_NAMES.get(name) ?? typed);
}

/** One of the rulesets in `PRESET_NAMES`, in any case. `scrabble` and `wwf` are known too. */
export function presetRuleset(typed = 'classic'): Ruleset {
  const name = CHANGES.has(typed) ? typed : presetNameOf(typed);
  const changes = CHANGES.get(name);
  if (!changes) {
    throw new GridwiseError(
      'unknown-ruleset',
      `${quote(name)} is not a ruleset; choose from ${PRESET_NAMES.join(', ')}`,
    );
  }
  const ruleset = made.get(name) ?? adopt({ ...CLASSIC, ...changes(), name });
  made.set(name, ruleset);
  return ruleset;
}

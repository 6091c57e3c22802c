import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { GridwiseError } from '../input/errors.js';
import type { Vocabulary } from '../games/words/engine/vocabulary.js';
import { BUNDLED_LISTS, bundledListFor } from '../games/words/lexicon/bundled.js';
import { COMPILED_VERSION, fromCompiled, toCompiled } from '../games/words/lexicon/compiled.js';
import { findList } from '../games/words/lexicon/find-list.js';
import { kwgWords } from '../games/words/lexicon/kwg.js';
import { compile } from '../games/words/lexicon/Lexicon.js';
import { rulesetOfFileName } from '../games/words/lexicon/list-names.js';
import type { WordList } from '../games/words/lexicon/word-list.js';
import { PRESET_NAMES, presetNameOf, presetRuleset } from '../games/words/rules/presets.js';
import type { Ruleset } from '../games/words/rules/ruleset.js';
import { LARGEST_RULESET_FILE, LARGEST_WORD_LIST } from '../input/limits.js';
import { checkOptions } from '../input/options.js';
import { quote } from '../input/text.js';
import {
  installedDefinitions,
  installedList,
  installedLists,
  type InstalledList,
} from './installed-lists.js';
import { parseFile } from './io/files.js';

// What only a user's own files need is imported when it is needed, to keep start-up short.

function readData(name: string): Buffer {
  return readFileSync(new URL(`../../data/${name}`, import.meta.url));
}

/** Which words are common, and which offend: for the word engine's levels, hints and reviews. */
export function loadVocabulary(): Vocabulary {
  return JSON.parse(readData('vocabulary.json').toString()) as Vocabulary;
}

/** A preset by its name, or a ruleset from a JSON file. */
export async function loadRuleset(nameOrPath = 'classic'): Promise<Ruleset> {
  const name = presetNameOf(nameOrPath);
  if (PRESET_NAMES.includes(name) || !(existsSync(nameOrPath) || /[./\\]/.test(name)))
    return presetRuleset(name);
  const { parseRuleset } = await import('../games/words/rules/ruleset-file.js');
  return parseFile(nameOrPath, LARGEST_RULESET_FILE, 'a ruleset', parseRuleset);
}

/** `variety` is whatever else the result depends on. */
async function compileOnce(
  source: Uint8Array,
  ruleset: Ruleset,
  name: string,
  variety: unknown,
  make: () => Promise<WordList> | WordList,
): Promise<WordList> {
  const { cached, LEXICONS, pruneCache } = await import('./io/cache.js');
  const { tiles, ignoreAccents, language } = ruleset;
  const settings = JSON.stringify([COMPILED_VERSION, tiles, ignoreAccents, language, variety]);
  const bytes = await cached(LEXICONS, [settings, source], async () => toCompiled(await make()));
  pruneCache(LEXICONS);
  return fromCompiled(bytes, { name });
}

async function loadBundled(ruleset: Ruleset): Promise<WordList> {
  const { file, name } = bundledListFor(ruleset);
  const bytes = readData(`${file}.graph`);
  const list = fromCompiled(bytes);
  if (list.lexicon.fits(ruleset)) return list;
  return compileOnce(bytes, ruleset, name, 'bundled', () => ({
    lexicon: list.lexicon.forRuleset(ruleset),
    notes: [],
  }));
}

function loadInstalled(list: InstalledList, ruleset: Ruleset): Promise<WordList> {
  const { name, path } = list;
  if (list.ruleset.language !== ruleset.language)
    throw new GridwiseError(
      'wrong-lexicon',
      `the list ${quote(name)} was installed for the ${list.ruleset.name} rules, and the ${ruleset.name} ones are in another language`,
    );
  return parseFile(path, LARGEST_WORD_LIST, 'a word list', (bytes) =>
    compileOnce(bytes, ruleset, name, list.ruleset.tiles, () => ({
      lexicon: compile(kwgWords(bytes), { ruleset: list.ruleset, name }).forRuleset(ruleset),
      notes: [],
    })),
  );
}

function loadFile(path: string, ruleset: Ruleset, skipNames?: boolean): Promise<WordList> {
  const name = basename(path);
  const variety = [extname(name), rulesetOfFileName(name)?.name, ruleset.name, skipNames];
  return parseFile(path, LARGEST_WORD_LIST, 'a word list', (bytes) =>
    compileOnce(bytes, ruleset, name, variety, async () => {
      const { readWordList } = await import('../games/words/lexicon/word-list.js');
      return readWordList(bytes, { ruleset, name, skipNames });
    }),
  );
}

/** A file comes before an installed list of the same name. */
function installedAs(path: string): InstalledList | undefined {
  return existsSync(path) ? undefined : installedList(path);
}

/** The rules that a list is for, if it is an installed one, or a file with a name such as FRA24. */
export function rulesetOfList(path: string): Ruleset | undefined {
  return installedAs(path)?.ruleset ?? rulesetOfFileName(basename(path));
}

export interface WordListSource {
  /** A text, JSON or KWG file, or the name of an installed list. */
  readonly path?: string;
  /** Without a `path`: the name that a record gives for its list, which is used if it is installed. */
  readonly preferred?: string;
  readonly ruleset?: Ruleset;
  /** As in `readWordList`. */
  readonly skipNames?: boolean;
}

/**
 * A word list. By default it is the bundled one for the ruleset's language, or where there is none,
 * the one last installed for it. What is compiled is cached by content in the user's cache folder.
 */
export async function loadWordList(options: WordListSource = {}): Promise<WordList> {
  checkOptions(options, ['path', 'preferred', 'ruleset', 'skipNames']);
  const { path, preferred, ruleset = presetRuleset(), skipNames } = options;
  if (path !== undefined) {
    const installed = installedAs(path);
    return installed ? loadInstalled(installed, ruleset) : loadFile(path, ruleset, skipNames);
  }
  const fits = (list?: InstalledList): boolean => list?.ruleset.language === ruleset.language;
  const installed = await findList(ruleset, preferred, {
    named: (name) => [installedList(name)].find(fits),
    usual: () => (BUNDLED_LISTS[ruleset.language] ? undefined : installedLists().find(fits)),
  });
  return installed ? loadInstalled(installed, ruleset) : loadBundled(ruleset);
}

/** The definitions that a list brings: a file, or an installed one. The bundled lists bring none. */
export async function listDefinitions(
  path: string | undefined,
  ruleset: Ruleset,
): Promise<Map<string, string>> {
  if (path === undefined) return new Map();
  const installed = installedAs(path);
  if (installed) return installedDefinitions(installed);
  // A pipe can be read only once, and its words came first.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return new Map();
  const { readDefinitions } = await import('../games/words/lexicon/list-definitions.js');
  return parseFile(path, LARGEST_WORD_LIST, 'a word list', (bytes) =>
    readDefinitions(bytes, { ruleset, name: basename(path) }),
  );
}

/** What defines a word: by the list's own definitions, and else in English by the bundled ones. */
export async function loadDictionary(
  options: Pick<WordListSource, 'path' | 'ruleset'> = {},
): Promise<(word: string) => Promise<readonly string[]>> {
  const { path, ruleset = presetRuleset() } = checkOptions(options, ['path', 'ruleset']);
  const { dictionaryFor } = await import('../games/words/lexicon/definitions.js');
  return dictionaryFor(ruleset, await listDefinitions(path, ruleset), () =>
    readData('definitions.txt'),
  );
}

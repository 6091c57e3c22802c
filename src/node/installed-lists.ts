// An installed list is two files in the user's data folder: KEY.kwg has the words, and KEY.json
// says what they are. The second is written last, so a list without it was never installed. Any
// definitions are in KEY.tsv.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { GridwiseError } from '../input/errors.js';
import { bundledListNamed } from '../games/words/lexicon/bundled.js';
import { writeKwg } from '../games/words/lexicon/kwg.js';
import type { Lexicon } from '../games/words/lexicon/Lexicon.js';
import { listKey, withoutExtension } from '../games/words/lexicon/list-names.js';
import { presetRuleset } from '../games/words/rules/presets.js';
import { parseRuleset } from '../games/words/rules/ruleset-file.js';
import type { Ruleset } from '../games/words/rules/ruleset.js';
import { inContext } from '../input/context.js';
import { parseJson, refuseNewer, validate } from '../input/json.js';
import { checkOptions } from '../input/options.js';
import { quote } from '../input/text.js';
import { fileError } from './io/files.js';
import { LISTS_FOLDER } from './io/folders.js';
import { writeWhole } from './io/write.js';

export interface InstalledList {
  readonly name: string;
  /** How many words it holds. */
  readonly size: number;
  /** The rules that it was installed for. It serves any others of the same language. */
  readonly ruleset: Ruleset;
  /** Its KWG file. */
  readonly path: string;
}

/** It must be safe as a file's name, and fit in a record's `#lexicon` and a CGP's `lex`. */
const NAME = /^[\p{L}\d][\p{L}\p{M}\d_.+-]{0,59}$/u;

const fileOf = (key: string, extension: string): string =>
  join(LISTS_FOLDER, `${key}.${extension}`);

function read(key: string): InstalledList {
  const schema = v.object({
    format: v.literal('gridwise-list'),
    version: v.literal(1),
    name: v.string(),
    size: v.number(),
    ruleset: v.looseObject({}),
  });
  return inContext(fileOf(key, 'json'), () => {
    try {
      const data = parseJson(readFileSync(fileOf(key, 'json')), 'bad-installed-list');
      refuseNewer(data, 1, 'installed list');
      const { name, size, ruleset } = validate(schema, data, 'bad-installed-list');
      return { name, size, ruleset: parseRuleset(ruleset), path: fileOf(key, 'kwg') };
    } catch (error) {
      throw fileError(error, 'read');
    }
  });
}

/** With no words beside it, a file that does not describe a list is no damaged one, but someone else's. */
const isStray = (key: string): boolean => !NAME.test(key) || !existsSync(fileOf(key, 'kwg'));

function readUnlessStray(
  key: string,
  onSkipped?: (fault: GridwiseError) => void,
): InstalledList | undefined {
  try {
    return read(key);
  } catch (error) {
    if (!(error instanceof GridwiseError) || !(onSkipped ?? isStray(key))) throw error;
    onSkipped?.(error);
    return undefined;
  }
}

/** The list that is installed under this name, however the name is written. */
export function installedList(name: string): InstalledList | undefined {
  const key = listKey(name);
  return NAME.test(key) && existsSync(fileOf(key, 'json')) ? readUnlessStray(key) : undefined;
}

/**
 * The latest first. A stray file in their folder is left out, and `onSkipped` is told why. So is a
 * damaged list, which without `onSkipped` is an error.
 */
export function installedLists(onSkipped?: (fault: GridwiseError) => void): InstalledList[] {
  const timeOf = (key: string): number =>
    statSync(fileOf(key, 'json'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return (existsSync(LISTS_FOLDER) ? readdirSync(LISTS_FOLDER) : [])
    .flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? [])
    .sort((a, b) => timeOf(b) - timeOf(a))
    .flatMap((key) => readUnlessStray(key, onSkipped) ?? []);
}

/**
 * Keeps a list in the user's data folder, where `loadWordList` finds it by its name: by default that
 * of its file. Other words under the same name are replaced only with `overwrite`.
 */
export function installWordList(
  lexicon: Lexicon,
  options: {
    readonly name?: string;
    readonly ruleset?: Ruleset;
    readonly overwrite?: boolean;
    /** From `readDefinitions`. */
    readonly definitions?: ReadonlyMap<string, string>;
  } = {},
): InstalledList {
  checkOptions(options, ['name', 'ruleset', 'overwrite', 'definitions']);
  const {
    name = withoutExtension(lexicon.name).replaceAll(' ', '-'),
    ruleset = presetRuleset(),
    overwrite,
    definitions,
  } = options;
  if (!NAME.test(name) || bundledListNamed(name))
    throw new GridwiseError(
      'bad-name',
      `a list cannot be installed as ${quote(name)}; give a name of up to 60 letters and digits, such as NWL23`,
    );
  const key = listKey(name);
  const fitted = lexicon.forRuleset(ruleset);
  const words = writeKwg(fitted, { gaddag: false });
  const isTaken = existsSync(fileOf(key, 'json')) && existsSync(fileOf(key, 'kwg'));
  if (isTaken && !overwrite && !readFileSync(fileOf(key, 'kwg')).equals(words))
    throw new GridwiseError(
      'file-exists',
      `another list is installed as ${quote(name)}, and was left as it is; add --force to replace it`,
    );
  writeWhole(fileOf(key, 'kwg'), words);
  if (definitions?.size)
    writeWhole(
      fileOf(key, 'tsv'),
      Array.from(definitions, (row) => `${row.join('\t')}\n`).join(''),
    );
  else if (overwrite) rmSync(fileOf(key, 'tsv'), { force: true });
  const about = { format: 'gridwise-list', version: 1, name, size: fitted.size, ruleset };
  writeWhole(fileOf(key, 'json'), `${JSON.stringify(about)}\n`);
  return read(key);
}

export function installedDefinitions({ name }: InstalledList): Map<string, string> {
  const path = fileOf(listKey(name), 'tsv');
  const rows = existsSync(path) ? readFileSync(path, 'utf8').matchAll(/^([^\t\n]+)\t(.+)/gm) : [];
  return new Map(Array.from(rows, ([, word, definition]) => [word, definition]));
}

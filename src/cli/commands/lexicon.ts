import { GridwiseError } from '../../index.js';
import { counted, printable } from '../../input/text.js';
import {
  defaultList,
  installedLists,
  installWordList,
  listDefinitions,
  loadDictionary,
  setDefaultList,
} from '../../node/index.js';
import { writeWhole } from '../../node/io/write.js';
import { describeList, writeKwg } from '../../words.js';
import { noteSkippedList, print, printJson, printLines, table } from '../output.js';
import { prepareOutput } from '../output-file.js';
import { describeLookUp } from '../words/draw.js';
import { definitionLines, foundLines, lookUp, type Conditions } from '../words/search.js';
import { WordFiles } from '../words/setup.js';

interface Options extends Conditions {
  readonly rules?: string;
  readonly skipNames?: boolean;
  readonly add?: string[];
  readonly remove?: string[];
  readonly check?: string[];
  readonly define?: string;
  readonly hooks?: string;
  readonly out?: string;
  readonly install?: string | true;
  readonly installed?: boolean;
  readonly default?: boolean;
  readonly force?: boolean;
  readonly json?: boolean;
}

function showInstalled(json?: boolean): void {
  const lists = installedLists(noteSkippedList).map(({ name, size, ruleset, path }) => ({
    name,
    size,
    rules: ruleset.name,
    path,
    isDefault: defaultList(ruleset)?.name === name,
  }));
  const rows = lists.map(({ name, size, rules, path, isDefault }) =>
    [isDefault ? `${name} (default)` : name, counted(size, 'word'), rules, path].map(printable),
  );
  if (json) lists.forEach((list) => printJson(list));
  else printLines(rows.length > 0 ? table(rows, 'lrll') : ['No list is installed.']);
}

export async function run(path: string | undefined, options: Options): Promise<void> {
  const { rules, skipNames, add, remove, check, define, out, install, force } = options;
  if (options.installed) {
    showInstalled(options.json);
    return;
  }
  if (install === true && (add ?? remove))
    throw new GridwiseError('bad-option', 'give the edited list a name: --install NAME');
  if (install !== undefined && path === undefined && !(add ?? remove))
    throw new GridwiseError('bad-option', 'name the file first: lexicon FILE --install [NAME]');
  if (out !== undefined) prepareOutput(out, force);
  const files = new WordFiles({ rules, skipNames, lexicon: path });
  const ruleset = await files.ruleset(install === true || path === undefined ? undefined : install);
  const loaded = await files.lexicon(ruleset);
  const lexicon = (add ?? remove) ? loaded.edit({ add, remove }) : loaded;
  const checked = check?.map((word) => ({
    word: lexicon.upperCase(word),
    listed: lexicon.has(word),
  }));
  const { found, ...alone } = lookUp(lexicon, ruleset, options);
  const definitions =
    define === undefined ? undefined : await (await loadDictionary({ path, ruleset }))(define);
  const hooks = options.hooks === undefined ? undefined : lexicon.hooks(options.hooks);
  if (out !== undefined)
    writeWhole(out, /\.kwg$/i.test(out) ? writeKwg(lexicon) : `${lexicon.words().join('\n')}\n`);
  const installed =
    install === undefined
      ? undefined
      : installWordList(lexicon, {
          name: install === true ? undefined : install,
          ruleset,
          overwrite: force,
          definitions: await listDefinitions(path, ruleset),
        }).name;
  if (options.default) setDefaultList(installed ?? path, ruleset);

  if (options.json) {
    const { name, size, fingerprint } = lexicon;
    printJson({ name, size, fingerprint, checked, ...alone, found, definitions, hooks, installed });
    return;
  }
  if (!(checked ?? found ?? definitions ?? hooks)) print(`Read ${describeList(loaded)}.`);
  printLines(check?.map((word) => describeLookUp(lexicon, word)) ?? []);
  if (found) printLines(foundLines(found, options));
  if (define !== undefined && definitions)
    print(describeLookUp(lexicon, define), ...definitionLines(definitions));
  if (hooks)
    print(`Before: ${hooks.front.join(' ') || 'none'}`, `After: ${hooks.back.join(' ') || 'none'}`);
  if (out !== undefined) print(`Wrote ${describeList({ name: out, size: lexicon.size })}.`);
  if (installed)
    print(`Installed it. --lexicon ${installed} finds it, and so does a record that names it.`);
  if (options.default)
    print(
      (installed ?? path) === undefined
        ? 'You have no default list now.'
        : 'It is your list now: it serves each record in its language that names none.',
    );
  if (lexicon !== loaded && out === undefined && !installed)
    print('The changes are not stored; add --out FILE or --install NAME for that.');
}

// Which installed list is the player's own, by language. It serves each record that names none.
import { existsSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { Ruleset } from '../games/words/rules/ruleset.js';
import { inContext } from '../input/context.js';
import { GridwiseError } from '../input/errors.js';
import { parseJson, refuseNewer, validate } from '../input/json.js';
import { quote } from '../input/text.js';
import { installedList, type InstalledList } from './installed-lists.js';
import { fileError } from './io/files.js';
import { DEFAULT_LISTS_FILE } from './io/folders.js';
import { writeWhole } from './io/write.js';

const FORMAT = { format: 'gridwise-default-lists', version: 1 } as const;

function read(): Record<string, string | undefined> {
  const schema = v.object({
    format: v.literal(FORMAT.format),
    version: v.literal(1),
    lists: v.record(v.string(), v.string()),
  });
  if (!existsSync(DEFAULT_LISTS_FILE)) return {};
  return inContext(DEFAULT_LISTS_FILE, () => {
    try {
      const data = parseJson(readFileSync(DEFAULT_LISTS_FILE), 'bad-installed-list');
      refuseNewer(data, FORMAT.version, 'choice of lists');
      return validate(schema, data, 'bad-installed-list').lists;
    } catch (error) {
      throw fileError(error, 'read');
    }
  });
}

/** The installed list that the player has said is theirs, for the language of these rules. */
export function defaultList({ language }: Ruleset): InstalledList | undefined {
  const name = read()[language];
  const list = name === undefined ? undefined : installedList(name);
  return list?.ruleset.language === language ? list : undefined;
}

/** Makes an installed list the player's own for its language. With `undefined` they have none for that of the ruleset. */
export function setDefaultList(name: string | undefined, ruleset: Ruleset): void {
  const list = name === undefined ? undefined : installedList(name);
  if (name !== undefined && !list)
    throw new GridwiseError(
      'bad-name',
      `${quote(name)} is not installed; add --install to keep it, and make it the default`,
    );
  const lists = { ...read(), [(list?.ruleset ?? ruleset).language]: list?.name };
  writeWhole(DEFAULT_LISTS_FILE, `${JSON.stringify({ ...FORMAT, lists })}\n`);
}

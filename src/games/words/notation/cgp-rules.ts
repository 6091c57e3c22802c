// The operations at the end of a CGP line that tell its rules.
import { GridwiseError } from '../../../input/errors.js';
import { isIntegerIn } from '../../../core/squares.js';
import { quote } from '../../../input/text.js';
import { tileSetOfList } from '../lexicon/list-names.js';
import { presetRuleset } from '../rules/presets.js';
import { adopt, type Ruleset } from '../rules/ruleset.js';
import { formatOperations, parseOperations } from './cgp-operations.js';
import { isClassicVariant, namesOf, rulesetByNames, type RuleNames } from './rule-names.js';

const NUMBER_OPERATIONS = [
  ['bb', 'bonus', 0],
  ['etl', 'minBagToExchange', 1],
  ['mcnz', 'scorelessTurnsToEnd', 1],
] as const;

export function ruleNamesIn(operations: ReadonlyMap<string, string>): RuleNames {
  return {
    board: operations.get('bdn'),
    tileSet: operations.get('ld'),
    wordList: operations.get('lex') ?? operations.get('l1') ?? operations.get('l2'),
  };
}

export function rulesetOfOperations(
  operations: ReadonlyMap<string, string>,
  base?: Ruleset,
): Ruleset {
  const variant = operations.get('var') ?? 'classic';
  if (!isClassicVariant(variant))
    throw new GridwiseError('unknown-ruleset', `the variant ${quote(variant)} is not supported`);
  let ruleset = base ?? rulesetByNames(ruleNamesIn(operations));
  for (const [name, setting, least] of NUMBER_OPERATIONS) {
    const given = operations.get(name);
    if (given === undefined || given === String(ruleset[setting])) continue;
    const value = /^\d+$/.test(given) ? Number(given) : NaN;
    if (!isIntegerIn(value, least, 1000)) {
      throw new GridwiseError(
        'bad-cgp',
        `${name} takes a whole number from ${least} to 1000, not ${quote(given)}`,
      );
    }
    ruleset = adopt({ ...ruleset, [setting]: value });
  }
  return ruleset;
}

/** The preset that these names stand for, if any does. */
export function presetFor(names: RuleNames): Ruleset | undefined {
  try {
    return rulesetByNames(names);
  } catch {
    return undefined;
  }
}

/**
 * The operations with those added or corrected that it takes to read these rules back. A board or
 * tiles that no preset has are called `custom`, so that a reader asks for the ruleset.
 */
export function withRuleOperations(ruleset: Ruleset, text = ''): string {
  if (!text && ruleset === presetRuleset()) return text;
  const operations = parseOperations(text);
  const given = ruleNamesIn(operations);
  const own = namesOf(ruleset);
  const named = presetFor(given);
  const changes: [string, string][] = [];
  if (!named || JSON.stringify(namesOf(named)) !== JSON.stringify(own)) {
    const classic = namesOf(presetRuleset());
    const isImplied = (tileSetOfList(given.wordList ?? '') ?? classic.tileSet) === own.tileSet;
    if (given.board !== undefined || own.board !== classic.board)
      changes.push(['bdn', own.board ?? 'custom']);
    if (given.tileSet !== undefined || !isImplied) changes.push(['ld', own.tileSet ?? 'custom']);
  }
  const base = presetFor(ruleNamesIn(new Map([...operations, ...changes]))) ?? ruleset;
  for (const [name, setting] of NUMBER_OPERATIONS) {
    const value = ruleset[setting];
    if (!operations.has(name) && value !== base[setting] && isIntegerIn(value, 0, 1000))
      changes.push([name, String(value)]);
  }
  if (changes.every(([name, value]) => operations.get(name) === value)) return text;
  return formatOperations(new Map([...operations, ...changes]));
}

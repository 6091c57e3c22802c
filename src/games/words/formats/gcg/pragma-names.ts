export const ENCODING = 'character-encoding';

/** Files of our own may hold their rules in this pragma, which other programs refuse. */
export const RULES_PRAGMA = 'gridwise-rules';

const RULE_NAMES = `lexicon|board-layout|tile-distribution|game-type|${RULES_PRAGMA}`;
const HEADER = new RegExp(`^(player\\d|title|description|id|${RULE_NAMES})$`);
const RULES = new RegExp(`^(${RULE_NAMES})$`);

/** Whether its place is above the events. */
export function isHeaderPragma(name: string): boolean {
  return HEADER.test(name);
}

export function isRulePragma(name: string): boolean {
  return RULES.test(name);
}

export function isRackPragma(name: string): boolean {
  return /^(rack\d|incomplete)$/.test(name);
}

export function isKnownPragma(name: string): boolean {
  return name === 'note' || name === ENCODING || isHeaderPragma(name) || isRackPragma(name);
}

/** The name in a line that opens with `#`. One that we know may be in any case. */
export function pragmaNameIn(text: string): string {
  const [name] = text.slice(1).split(/\s/, 1);
  return isKnownPragma(name.toLowerCase()) ? name.toLowerCase() : name;
}

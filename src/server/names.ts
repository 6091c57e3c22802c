/** What takes no room: a joiner, a filler such as U+3164, a variation selector. */
const UNSEEN = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** U+2800 is Braille's space. */
const SPACES = /[\s\u2800]+/gu;

/** The same text for names that differ only in case, spacing, width or what cannot be seen. */
export function nameKey(name: string): string {
  return name.replace(UNSEEN, '').normalize('NFKC').replace(SPACES, ' ').trim().toLowerCase();
}

/** A code that this Node does not know may be a new emoji, so it counts as visible. */
export const isVisible = (name: string): boolean =>
  /[^\p{Cc}\p{Cs}\p{Co}\p{M} ]/u.test(nameKey(name));

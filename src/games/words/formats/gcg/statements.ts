// Where a note ends. Any line that opens with neither # nor > goes on with it, and so may one that
// does, if it is indented further than the note: that is how a note quotes such a line.
import { linesOf, type Line } from '../../../../input/lines.js';
import { isKnownPragma, pragmaNameIn } from './pragma-names.js';

/** A line without its padding, or a note with all its lines. */
export interface Statement extends Line {
  /** Set if it is indented under a note, unlike the events above, and so may be a quotation. */
  readonly mayBeQuoted?: boolean;
}

/** Whether an unpadded line has the very form of an event, or of a pragma that we know. */
export function looksLikeStatement(text: string): boolean {
  return /^>\S{1,1000}:/.test(text) || (text.startsWith('#') && isKnownPragma(pragmaNameIn(text)));
}

/** With `quoting`, the lines that may be quotations are left in their notes. */
export function* statementsOf(content: string, quoting = false): Generator<Statement> {
  let note: (Statement & { readonly margin: number; readonly lines: string[] }) | undefined;
  let eventMargin: number | undefined;
  function* endNote(): Generator<Statement> {
    if (note) yield { ...note, text: note.lines.join('\n').trimEnd() };
    note = undefined;
  }
  for (const { number, text: whole } of linesOf(content)) {
    const text = whole.trim();
    const margin = whole.length - whole.trimStart().length;
    let mayBeQuoted = false;
    if (note) {
      const isInLine =
        margin <= note.margin || (margin === eventMargin && margin > note.margin + 1);
      const isSure = isInLine && /^[#>]/.test(text);
      mayBeQuoted = !isSure && looksLikeStatement(text);
      if (!isSure && (quoting || !mayBeQuoted)) {
        note.lines.push(whole.slice(Math.min(margin, note.margin)).trimEnd());
        continue;
      }
      yield* endNote();
    }
    if (text.startsWith('>')) eventMargin = margin;
    if (text.startsWith('#') && pragmaNameIn(text) === 'note')
      note = { number, text, mayBeQuoted, margin, lines: [text] };
    else if (text) yield { number, text, mayBeQuoted };
  }
  yield* endNote();
}

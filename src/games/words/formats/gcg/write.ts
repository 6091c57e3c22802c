import { cleanName } from './players.js';
import { looksLikeStatement } from './statements.js';
import type { GcgEvent, GcgRecord, Pragma } from './types.js';

/** These keep their minus sign at 0, where other programs look for it. */
const SIGNED_MINUS: readonly GcgEvent['kind'][] = ['rack-penalty', 'withdrawal'];

function oneLine(text: string): string {
  return text.replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? ' ' : gap));
}

/** A line that opens with # or > is indented, and its mark set apart, so that it stays in the note. */
function noteLine(line: string): string {
  const text = line.trimStart();
  const safe = looksLikeStatement(text) ? line.replace(/[#>]/, '$& ') : line;
  return /^[#>]/.test(line) ? ` ${safe}` : safe;
}

function formatPragma({ name, text }: Pragma): string {
  const [first, ...rest] = text.split(/\r\n?|\n/);
  const safe = name === 'note' ? [first, ...rest.map(noteLine)].join('\n') : oneLine(text);
  return `#${name.replace(/\s/g, '_')} ${safe}`.trimEnd();
}

/** The record as GCG text, to be stored as UTF-8. */
export function writeGcg({ players, pragmas, events }: GcgRecord): string {
  const nicknames = players.map(({ nickname }) => cleanName(nickname).replace(/\s/g, '_') || '_');
  const formatEvent = ({ kind, seat, rack, action, score, total, trailer }: GcgEvent): string => {
    const sign = score < 0 || (score === 0 && SIGNED_MINUS.includes(kind)) ? '-' : '+';
    return oneLine(
      `>${nicknames[seat]}: ${rack} ${action} ${sign}${Math.abs(score)} ${total} ${trailer}`,
    ).trimEnd();
  };
  const lines = [
    '#character-encoding UTF-8',
    ...players.map(({ name }, seat) =>
      formatPragma({ name: `player${seat + 1}`, text: `${nicknames[seat]} ${cleanName(name)}` }),
    ),
    ...pragmas.map(formatPragma),
    ...events.flatMap((event) => [formatEvent(event), ...event.pragmas.map(formatPragma)]),
  ];
  return `${lines.join('\n')}\n`;
}

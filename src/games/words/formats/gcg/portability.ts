import { counted, listed } from '../../../../input/text.js';
import { KINDS_WITH_RACK } from './source.js';
import type { GcgEvent, GcgRecord } from './types.js';

const MOST_LISTED = 5;

function lacksRack({ kind, rack, action }: GcgEvent): boolean {
  const known = rack === 'UNKNOWN' ? 0 : rack.replace(/\[[^\]]*\]/g, '?').length;
  const needed = kind === 'exchange' && /^-\d+$/.test(action) ? -Number(action) : 1;
  return KINDS_WITH_RACK.includes(kind) && known < needed;
}

/** What the user should hear with an export: why other programs will refuse it. Often nothing. */
export function exportNotes({ events }: GcgRecord): string[] {
  let turn = 0;
  const turns = new Set<number>();
  for (const event of events) {
    if (KINDS_WITH_RACK.includes(event.kind) && event.kind !== 'withdrawal') turn++;
    if (lacksRack(event)) turns.add(turn);
  }
  if (turns.size === 0) return [];
  const which =
    turns.size > MOST_LISTED
      ? counted(turns.size, 'turn')
      : `${turns.size === 1 ? 'turn' : 'turns'} ${listed([...turns])}`;
  return [
    `macondo and MAGPIE will not load this GCG: they need a rack, and it is not known on ${which}`,
  ];
}

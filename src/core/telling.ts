// Sentences about any game. Players are given by name, and the reader's own name is `You`.
import type { Forfeit } from './event.js';

export const YOU = 'You';

/** "You play", but "Ann plays". */
export function does(name: string, verb: string): string {
  if (name === YOU || name === inSentence(YOU)) return `${name} ${verb}`;
  if (verb === 'have') return `${name} has`;
  return `${name} ${verb}${verb.endsWith('s') ? 'es' : 's'}`;
}

export function tellTurn(name: string): string {
  return name === YOU ? 'Your move' : `${name} to move`;
}

export function tellResult(winner: number | null, names: readonly string[]): string {
  return winner === null ? 'A draw' : does(names[winner], 'win');
}

export function tellForfeit(forfeit: Forfeit, name: string): string {
  return forfeit === 'time' ? `${does(name, 'run')} out of time.` : `${does(name, 'resign')}.`;
}

/** A name for the middle of a sentence. */
export function inSentence(name: string): string {
  return name === YOU ? 'you' : name;
}

/** What the loser did, once it is over. */
export const FORFEITED: Record<Forfeit, string> = {
  resignation: 'resigned',
  time: 'ran out of time',
};

/** One step of a hint. */
export interface Hint {
  readonly text: string;
  /** What it speaks of on the board. */
  readonly squares: readonly string[];
  /** What it speaks of on the rack. */
  readonly tiles?: readonly string[];
}

/** What a coach says during play. After a bad move it offers to take that back. */
export interface Remark {
  readonly isBad: boolean;
  readonly text: string;
}

import type { Violation } from 'gridwise';
import type { Ruleset, WordMove } from 'gridwise/words';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Dialog } from '../ui/Dialog.js';
import { Action } from '../ui/fields.js';
import { Fault } from '../ui/messages.js';
import { sentence } from '../ui/text.js';
import { describeTile, WordTile } from './looks.js';
import { tilesTyped } from './tiles.js';

export function LetterDialog(props: {
  title: string;
  ruleset: Ruleset;
  onChoose: (letter: string) => void;
  onClose: () => void;
}): VNode {
  const letters = props.ruleset.tiles.map(({ letter }) => letter);
  const begun = useRef('');

  /** A letter that also begins a longer tile, as C does CH, only gets the keyboard: Enter takes it. */
  function type(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { key, currentTarget } = event;
    // A key that comes just as the dialog closes is the board's.
    if (!/^.$/u.test(key) || !currentTarget.isConnected) return;
    const letter = [begun.current + key, key]
      .map((text) => tilesTyped(props.ruleset, text))
      .find(({ length }) => length === 1)?.[0];
    if (!letter || key === ' ') return;
    event.preventDefault();
    begun.current = letter;
    if (letters.some((other) => other !== letter && other.startsWith(letter)))
      currentTarget.querySelectorAll('button')[letters.indexOf(letter)].focus();
    else props.onChoose(letter);
  }
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <div class="alphabet" onKeyDown={type}>
        {letters.map((letter) => (
          <button key={letter} onClick={() => props.onChoose(letter)}>
            {letter}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

interface ExchangeProps {
  ruleset: Ruleset;
  rack: readonly string[];
  check: (move: WordMove) => Violation | undefined;
  onMove: (move: WordMove) => void;
  onClose: () => void;
}

export function ExchangeDialog({ ruleset, rack, check, onMove, onClose }: ExchangeProps): VNode {
  const [chosen, setChosen] = useState(rack.map(() => false));
  const move = { kind: 'exchange', tiles: rack.filter((_, slot) => chosen[slot]) } as const;
  const fault = check(move);
  return (
    <Dialog title="Choose tiles to exchange" onClose={onClose}>
      <div class="rack">
        {rack.map((tile, slot) => (
          <button
            key={slot}
            class="holder"
            aria-label={describeTile(ruleset, tile)}
            aria-pressed={chosen[slot]}
            onClick={() => setChosen(chosen.with(slot, !chosen[slot]))}
          >
            <WordTile ruleset={ruleset} tile={tile} />
          </button>
        ))}
      </div>
      <Fault>{move.tiles.length > 0 && fault ? sentence(fault.message) : ''}</Fault>
      <Action class="primary" onClick={!fault && (() => onMove(move))}>
        Exchange these
      </Action>
    </Dialog>
  );
}

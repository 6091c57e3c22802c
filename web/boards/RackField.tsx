import type { Ruleset } from 'gridwise/words';
import type { VNode } from 'preact';
import { TextField } from '../ui/fields.js';
import { attempt } from '../ui/text.js';
import { describeTile, WordTile } from './looks.js';
import { rackText, rackTyped, tilesTyped } from './tiles.js';

interface Props {
  label: string;
  ruleset: Ruleset;
  value: string;
  onInput: (text: string) => void;
}

/** A rack as text, and the tiles that it was read as. RR may have been meant as R and R. */
export function RackField({ label, ruleset, value, onInput }: Props): VNode {
  const { value: tiles = [] } = attempt(() => rackTyped(ruleset, value));
  return (
    <>
      <TextField
        label={label}
        placeholder="Letters, and ? for a blank"
        value={value}
        onInput={onInput}
      />
      {tiles.length > 0 && (
        <div
          class="rack"
          role="img"
          aria-label={`Read as: ${tiles.map((tile) => describeTile(ruleset, tile)).join('; ')}`}
        >
          {tiles.map((tile, slot) => (
            <span key={slot} class="holder">
              <WordTile ruleset={ruleset} tile={tile} />
            </span>
          ))}
        </div>
      )}
      {[...new Set(tiles)].map((tile) => {
        const parts = tilesTyped(ruleset, Array.from(tile).join(' '));
        const split = (): void =>
          onInput(rackText(ruleset, tiles.toSpliced(tiles.indexOf(tile), 1, ...parts)));
        return (
          parts.length > 1 && (
            <button key={tile} type="button" onClick={split}>
              Split {tile} into {parts.join(' and ')}
            </button>
          )
        );
      })}
    </>
  );
}

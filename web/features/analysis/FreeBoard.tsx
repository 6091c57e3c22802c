import { LetterTile, type Grid } from 'gridwise';
import { scanGrid } from 'gridwise/words';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Tile } from '../../boards/pieces.js';
import { TypingBoard } from '../../boards/TypingBoard.js';
import { useDesk } from '../../store/desk.js';
import { Action, Select } from '../../ui/fields.js';
import { Lazy } from '../../ui/Lazy.js';
import { Heading } from '../../ui/messages.js';
import { notify } from '../../ui/notices.js';
import { attempt, range } from '../../ui/text.js';

const loadLookUp = (): Promise<typeof import('../../panels/LookUp.js')> =>
  import('../../panels/LookUp.js');

const LONGEST_SIDE = 25;

const EMPTY: Grid<string> = Array<string[]>(LONGEST_SIDE).fill(
  Array<string>(LONGEST_SIDE).fill(''),
);

const FIRST_SHEET = { letters: EMPTY, rows: 10, columns: 10 };

/** A letter outside a to z has no standard value, and scores 0. */
function tileOf(letter: string): LetterTile {
  return attempt(() => new LetterTile(letter)).value ?? new LetterTile(letter, 0);
}

function scoreOf(word: string): number {
  return Array.from(word).reduce((sum, letter) => sum + tileOf(letter).get_score(), 0);
}

export function FreeBoard(): VNode {
  // Every size keeps the whole grid, so that making the board smaller loses nothing.
  const desk = useDesk('free', undefined, () => FIRST_SHEET);
  const { state: sheet, change: setSheet } = desk;
  const [looksUp, setLooksUp] = useState(false);
  const { letters, rows, columns } = sheet;
  const setLetters = (changed: Grid<string>, amends?: boolean): void =>
    setSheet({ ...sheet, letters: changed }, amends);
  const cells = letters.slice(0, rows).map((row) => row.slice(0, columns));
  const { lettersPlaced, words: found, topScoringWords } = scanGrid(cells);
  const scored = (words: readonly string[]): string =>
    words.map((word) => `${word} (${scoreOf(word)})`).join(', ') || 'none yet';
  const sides = range(1, LONGEST_SIDE);
  return (
    <div class="table">
      <Heading>Free board</Heading>
      <TypingBoard
        cells={cells}
        tilesIn={(text) => text.toLowerCase().normalize('NFC').match(/\p{L}/gu) ?? []}
        onBoardText={() =>
          notify('That is a whole board. Best play takes one; here, type letters.')
        }
        describe={({ row, column }) => {
          const tile = cells[row][column] ? tileOf(cells[row][column]) : undefined;
          const letter = tile?.get_letter().toUpperCase();
          return {
            label: letter ?? 'empty',
            content: letter && <Tile letter={letter} value={tile?.get_score()} />,
          };
        }}
        onChange={(changed, amends) =>
          setLetters(
            letters.map((row, y) => row.map((letter, x) => changed.at(y)?.at(x) ?? letter)),
            amends,
          )
        }
      />
      <div class="panel">
        <div class="card fields">
          <Select
            label="Rows"
            value={String(rows)}
            options={sides}
            onChange={(value) => setSheet({ ...sheet, rows: Number(value) })}
          />
          <Select
            label="Columns"
            value={String(columns)}
            options={sides}
            onChange={(value) => setSheet({ ...sheet, columns: Number(value) })}
          />
          <button onClick={() => setLetters(EMPTY)}>Clear</button>
          <Action onClick={desk.undo}>Undo</Action>
        </div>
        <dl class="card facts" aria-live="polite">
          <dt>Tiles</dt>
          <dd>{lettersPlaced}</dd>
          <dt>Top words</dt>
          <dd>{scored(topScoringWords)}</dd>
          <dt>Words</dt>
          <dd>{scored(found.map(({ text }) => text))}</dd>
        </dl>
        {looksUp ? (
          <Lazy load={loadLookUp} isPart>
            {({ FreeLookUp }) => <FreeLookUp />}
          </Lazy>
        ) : (
          <button onClick={() => setLooksUp(true)}>Look up a word</button>
        )}
      </div>
    </div>
  );
}

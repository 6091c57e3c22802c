import type { SheetLine, SheetNotation, WrittenLine, WrittenSheet } from 'gridwise/words';
import type { RefObject, VNode } from 'preact';
import { classes, sentence } from '../../ui/text.js';

const FEWEST_ROWS = 3;
/** With more lines than this after a fault, what is said under the box is too far from it. */
const NEAR = 1;
/** The lines that a fault's text may lie over. It moves away while one of them has the caret. */
const COVERED = 3;

export const NOTATIONS: Record<SheetNotation, string> = {
  english: 'English notation: 8D runs across',
  french: 'French notation: H4 runs across',
};

/** The same two squares in each notation: one for a play across, and one for a play down. */
const SAMPLES: Record<SheetNotation, [across: string, down: string]> = {
  english: ['8D', 'H7'],
  french: ['H4', '8G'],
};

const formsWith = (across: string, down: string): string[][] => [
  [
    `AEINRST ${across} RETAINS`,
    `A rack, a square and a word. ${across} runs across, and ${down} down`,
  ],
  [`${down} QuIZ`, 'The rack may be partial, or left out. Lower case is a blank'],
  [
    `Ann ${down} QUIZ 24 310`,
    'With a player’s name, and the score and total as written, even if wrong',
  ],
  ['-QVV, exchange 3, pass', 'A turn without a play'],
  ['challenge won', 'The last play came off'],
  ['challenge lost, challenge +5', 'It stood'],
  ['overtime 2 1:30', 'After the game: a player, and the time over'],
  ['out +8', 'What the last rack was counted as, if that was wrong'],
  ['rack 1 QV, resign 2', 'A rack at the end; a resignation'],
  ['# too open', 'A note, after any line'],
];

export function SheetHelp({ notation }: { notation: SheetNotation }): VNode {
  return (
    <details class="card">
      <summary>How to write a turn</summary>
      <dl class="facts">
        {formsWith(...SAMPLES[notation]).map(([form, meaning]) => (
          <div key={form}>
            <dt>{meaning}</dt>
            <dd>
              <code>{form}</code>
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** Writes a square at the caret, in place of one that stands just before it, which `choose` is told. */
export function typeInto(editor: HTMLTextAreaElement, choose: (last?: string) => string): void {
  const { value, selectionEnd } = editor;
  const head = value.slice(0, selectionEnd);
  const last = /(?<=^|\s)(\d+[A-Z]|[A-Z]\d+) $/.exec(head);
  const gap = /\S$/.test(head) ? ' ' : '';
  editor.setRangeText(
    `${gap}${choose(last?.[1])} `,
    last?.index ?? selectionEnd,
    selectionEnd,
    'end',
  );
  editor.dispatchEvent(new Event('input'));
  editor.focus({ preventScroll: true });
}

interface Props {
  editor: RefObject<HTMLTextAreaElement | null>;
  text: string;
  written: WrittenSheet;
  names: readonly string[];
  /** The number of the line that has the caret. */
  caret: number;
  onInput: (text: string) => void;
  onCaret: (line: number) => void;
}

/** The count of the tiles left joins the line that ends the game, or the first after it. */
function ownEntry({ entries }: WrittenLine): SheetLine | undefined {
  return entries.find(({ tiles }) => !tiles) ?? entries.at(0);
}

function figures({ score, total }: SheetLine, between: string): string {
  return `${score < 0 ? '' : '+'}${score}${between}${total}`.replaceAll('-', '−');
}

/**
 * The text of a score sheet, with each line's number and what it scored. The box lies over an unseen
 * copy of its text, which wraps as it does, and so keeps the margins level with a long line.
 */
export function SheetEditor(props: Props): VNode {
  const { editor, text, written, names, caret, onInput, onCaret } = props;
  const { lines, fault } = written;
  const [across, down] = SAMPLES[written.notation];
  const typed = text.split('\n');
  const isFar = text.trimEnd().split('\n').length > (fault?.line ?? Infinity) + NEAR;
  const follow = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void =>
    onCaret(currentTarget.value.slice(0, currentTarget.selectionStart).split('\n').length);
  const rows = Array.from({ length: Math.max(FEWEST_ROWS, typed.length + 1) }, (_, index) => {
    const number = index + 1;
    const line = lines.find((each) => each.line === number);
    const entry = line && ownEntry(line);
    const isFault = fault?.line === number;
    return (
      <div key={index} class={classes({ fault: isFault, warning: line?.warnings.length })}>
        <small>{number <= typed.length && number}</small>
        <span class="copy">{typed[index]}</span>
        <small class="margin">
          <span>{entry && names[entry.seat].replace(/^Player /, 'P')}</span>
          {entry && figures(entry, ' ')}
          {isFault ? '?' : line?.warnings.length ? '!' : ''}
        </small>
        {isFault && isFar && (
          <p class={classes({ above: caret > number && caret <= number + COVERED })}>
            {sentence(fault.message)}
          </p>
        )}
      </div>
    );
  });
  const others = lines.flatMap((line) => line.entries.filter((entry) => entry !== ownEntry(line)));
  return (
    <>
      <div class="ruled">
        <textarea
          ref={editor}
          aria-label="Score sheet, a line a turn"
          placeholder={`${across} RETAINS\n${down} QUIZ 24\nchallenge lost`}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="characters"
          value={text}
          onInput={(event) => {
            onInput(event.currentTarget.value);
            follow(event);
          }}
          onKeyUp={follow}
          onClick={follow}
        />
        <div aria-hidden="true">{rows}</div>
      </div>
      {others.map((entry, index) => (
        <p key={index} class="aside">
          {names[entry.seat]}: {entry.text} {figures(entry, ' = ')}
        </p>
      ))}
    </>
  );
}

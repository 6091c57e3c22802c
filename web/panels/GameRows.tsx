import { tellResult } from 'gridwise/internal';
import { Trash2 } from 'lucide';
import { Component, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf, sizeOf } from '../boards/catalog.js';
import { gameLinkOf } from '../store/links.js';
import { hasBegun, isOver, namesIn, waitsFor, type GameRow } from '../store/rows.js';
import { discard } from '../store/seats.js';
import { Dialog } from '../ui/Dialog.js';
import { Icon } from '../ui/Icon.js';
import { notify } from '../ui/notices.js';
import { messageOf, sentence } from '../ui/text.js';

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function progressOf(row: GameRow, names: readonly string[]): string {
  const { saved, standing: { winner, faultyLine } = {}, friend, origin } = row;
  if (faultyLine) return `its sheet stops at a fault in line ${faultyLine}`;
  if (winner !== undefined) return tellResult(winner, names);
  if (saved?.finished) return 'finished';
  if (friend?.isGone) return 'the server no longer has it';
  if (!hasBegun(row)) return 'not begun';
  if (origin === 'scratch') return 'an analysis';
  return saved?.recorded && !friend
    ? 'a record'
    : `move ${(friend?.seen?.ply ?? saved?.moves.length ?? 0) + 1}`;
}

export function describeGame(row: GameRow): { title: string; detail: string } {
  const { saved, standing, damaged } = row;
  if (!saved)
    return damaged === undefined
      ? { title: 'A game with a friend', detail: progressOf(row, []) }
      : {
          title: 'A game that cannot be opened',
          detail: 'It is damaged, or from a newer version.',
        };
  const names = namesIn(row);
  const scores = standing?.scores?.map((score) => String(score).replace('-', '−'));
  const parts = [
    `${entryOf(saved.game)?.title ?? saved.game} ${sizeOf(saved) ?? ''}`.trim(),
    scores?.join(' to '),
    progressOf(row, names),
  ];
  return { title: names.join(' v '), detail: parts.filter(Boolean).join(', ') };
}

const texts = new WeakMap<GameRow, string>();

/** All that a search looks through. */
export function textOfGame(row: GameRow): string {
  const text =
    texts.get(row) ??
    [...Object.values(describeGame(row)), row.file, DATES.format(row.changed)]
      .join(' ')
      .toLowerCase();
  texts.set(row, text);
  return text;
}

function Discard({ row, onClose }: { row: GameRow; onClose: () => void }): VNode {
  const { title, detail } = describeGame(row);
  const loss =
    !row.friend || isOver(row)
      ? ''
      : hasBegun(row)
        ? ' You lose your seat in it for good.'
        : ' Its links stop working.';
  const remove = (): void => {
    onClose();
    discard(row).catch((error: unknown) =>
      notify(sentence(`the game was not deleted: ${messageOf(error)}`)),
    );
  };
  return (
    <Dialog title="Delete this game?" onClose={onClose}>
      <p>
        {title}: {detail}.{loss}
      </p>
      <button class="primary" onClick={remove}>
        Yes, delete it
      </button>
    </Dialog>
  );
}

/** It is drawn again only when its game changes, so that a list of thousands stays quick. */
class Item extends Component<{ row: GameRow; onDelete: (row: GameRow) => void }> {
  override shouldComponentUpdate({ row }: Item['props']): boolean {
    return row !== this.props.row;
  }

  render({ row, onDelete }: Item['props']): VNode {
    const { title, detail } = describeGame(row);
    const badge = row.unsent
      ? 'Sending your move'
      : { move: 'Your turn', rematch: 'Rematch offered', none: '' }[waitsFor(row) ?? 'none'];
    return (
      <li>
        <a href={gameLinkOf(row)}>
          <strong>{title}</strong> {badge && <span class="badge win">{badge}</span>}{' '}
          <span class="aside">
            {detail} · {row.file?.split('/').at(-1) ?? DATES.format(row.changed)}
          </span>
        </a>
        <button
          class="quiet"
          aria-label={`Delete ${title}: ${detail}`}
          onClick={() => onDelete(row)}
        >
          <Icon of={Trash2} />
        </button>
      </li>
    );
  }
}

export function GameRows({ rows }: { rows: readonly GameRow[] }): VNode {
  const [doomed, setDoomed] = useState<GameRow>();
  return (
    <>
      <ul class="stored">
        {rows.map((row) => (
          <Item key={row.id} row={row} onDelete={setDoomed} />
        ))}
      </ul>
      {doomed && <Discard row={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}

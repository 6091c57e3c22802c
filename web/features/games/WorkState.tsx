import { byGames, counted } from 'gridwise/internal';
import type { VNode } from 'preact';
import { describeGame } from '../../panels/GameRows.js';
import { failedFiles } from '../../store/entries.js';
import { ownWordGames, unreviewed } from '../../store/reviews.js';
import { ownSeat, type GameRow } from '../../store/rows.js';
import { ownNames, settings } from '../../store/settings.js';
import { Select } from '../../ui/fields.js';
import { changeWork, useWork } from './work.js';

const NAMES_OFFERED = 3;

/** Asks who the player is, in the records that have none of their names. */
function WhoAreYou({ rows, hasOwn }: { rows: readonly GameRow[]; hasOwn: boolean }): VNode | null {
  const chosen = settings.use();
  const seatings = rows.flatMap((row) =>
    row.seating && ownSeat(row, ownNames(chosen)) < 0 ? [row.seating] : [],
  );
  const players = byGames(seatings);
  const claim = (name: string): void =>
    settings.change((kept) => ({ ...kept, aliases: [...(kept.aliases ?? []), name] }));
  if (players.length === 0) return null;
  return (
    <details class="card" open={!hasOwn}>
      <summary>Which player are you?</summary>
      <p class="aside">
        {counted(seatings.length, 'game')} without any of your names. The report leaves them out.
      </p>
      <div class="actions">
        {players.slice(0, NAMES_OFFERED).map(({ name, games: count }, place) => (
          <button
            key={name}
            class={place === 0 && count > (players.at(1)?.games ?? 0) ? 'primary' : ''}
            onClick={() => claim(name)}
          >
            {name} ({count})
          </button>
        ))}
        {players.length > NAMES_OFFERED && (
          <Select
            label="Another"
            value=""
            options={[
              '',
              ...players
                .slice(NAMES_OFFERED)
                .map(({ name }) => name)
                .sort(),
            ]}
            onChange={claim}
          />
        )}
      </div>
    </details>
  );
}

function Failures({
  title,
  failures,
  onClear,
}: {
  title: string;
  failures: readonly (readonly [string, string])[];
  onClear: [string, () => void];
}): VNode | null {
  if (failures.length === 0) return null;
  return (
    <details class="card" open={failures.length <= 3}>
      <summary class="warning">{title}</summary>
      <ul>
        {failures.map(([name, cause], index) => (
          <li key={index}>
            <strong>{name}</strong>: {cause}.
          </li>
        ))}
      </ul>
      <button onClick={onClear[1]}>{onClear[0]}</button>
    </details>
  );
}

/** How far the reading and the reviews have come, and what stands in their way. */
export function WorkState({ rows }: { rows: readonly GameRow[] }): VNode {
  const chosen = settings.use();
  const { reading, faults } = useWork();
  const own = ownWordGames(rows, chosen);
  const open = unreviewed(rows, chosen);
  const stuck = open.filter(({ id }) => faults.has(id));
  const [verb, done, total] = reading
    ? ['Read', reading.done, reading.total]
    : ['Reviewed', own.length - open.length, own.length];
  return (
    <>
      {(reading ?? open.length > stuck.length) && (
        <label class="field">
          {verb} {done} of {counted(total, 'game')}
          <progress value={done} max={total || 1} />
        </label>
      )}
      {!reading && <WhoAreYou rows={rows} hasOwn={own.some(({ seating }) => seating)} />}
      <Failures
        title={`${counted(stuck.length, 'game')} could not be reviewed`}
        failures={stuck.map((row) => [
          row.file ?? describeGame(row).title,
          faults.get(row.id) ?? '',
        ])}
        onClear={['Try again', () => changeWork({ faults: new Map() })]}
      />
    </>
  );
}

export function FailedFiles(): VNode {
  const files = failedFiles.use();
  return (
    <Failures
      title={`${counted(files.length, 'file')} could not be read`}
      failures={files.map(({ file, cause }) => [file, cause])}
      onClear={['Clear this list', failedFiles.remove]}
    />
  );
}

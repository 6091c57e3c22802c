import { counted } from 'gridwise/internal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { StorageRisk } from '../../panels/Backup.js';
import { GameRows, textOfGame } from '../../panels/GameRows.js';
import { useGames } from '../../store/games.js';
import { ownWordGames } from '../../store/reviews.js';
import { settings } from '../../store/settings.js';
import { filesIn, foundFile, useDrops } from '../../ui/drops.js';
import { FileButton, TextField } from '../../ui/fields.js';
import { LinkCard } from '../../ui/LinkCard.js';
import { Heading } from '../../ui/messages.js';
import { linkTo } from '../../ui/route.js';
import { bringFiles } from './bring-in.js';
import { useWork } from './work.js';
import { FailedFiles, WorkState } from './WorkState.js';

/** All the player's games, and the way in for more. */
export function Games(): VNode {
  const rows = useGames();
  const { reading } = useWork();
  const [query, setQuery] = useState('');
  const parts = query.toLowerCase().split(/\s+/).filter(Boolean);
  const found =
    parts.length > 0
      ? rows.filter((row) => parts.every((part) => textOfGame(row).includes(part)))
      : rows;
  const ownCount = ownWordGames(rows, settings.use()).length;
  const choose = (...files: File[]): void => bringFiles(Promise.resolve(files.map(foundFile)));
  useDrops((dropped) => bringFiles(filesIn(dropped)));

  return (
    <div class="narrow">
      <Heading>My games</Heading>
      {ownCount > 0 && (
        <LinkCard class="words" link={linkTo('report')} title="Your report">
          What to work on, from {counted(ownCount, 'word game')}
        </LinkCard>
      )}
      <WorkState rows={rows} />
      <FailedFiles />
      <div class="card dropzone">
        <p>Drop game records, a folder or a zip here. They never leave your device.</p>
        <div class="actions">
          <FileButton label="Choose files" takes="files" onFile={choose} />
          <FileButton label="Choose a folder" takes="folder" onFile={choose} />
        </div>
      </div>
      {rows.length > 0 && (
        <TextField
          label="Search by player, game, result or file"
          value={query}
          onInput={setQuery}
        />
      )}
      <p class="aside" role="status">
        {parts.length > 0
          ? `${found.length} of ${counted(rows.length, 'game')}`
          : rows.length === 0
            ? 'The games that you play are kept here too.'
            : undefined}
      </p>
      {/* Drawing it after each of a thousand files would take longer than reading them. */}
      {!reading && <GameRows rows={found} />}
      {rows.length > 0 && <StorageRisk />}
    </div>
  );
}

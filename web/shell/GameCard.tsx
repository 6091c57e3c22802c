import type { VNode } from 'preact';
import type { Entry } from '../boards/catalog.js';
import { Picture, Rules } from '../boards/Picture.js';
import type { ServerInfo } from '../services/server.js';
import { chooseOption, settings } from '../store/settings.js';
import { Select } from '../ui/fields.js';
import { linkTo } from '../ui/route.js';
import { newGameOf } from './game-options.js';

export function GameCard({
  entry,
  server,
}: {
  entry: Entry;
  server: ServerInfo | undefined;
}): VNode {
  const { id, title, family, blurb, picture } = entry;
  const { options, values, summary, link } = newGameOf(entry, settings.use(), server);
  return (
    <section class="card game" aria-label={title}>
      <Picture family={family} rows={picture} />
      <div>
        <h3>{title}</h3>
        <p>{blurb}</p>
        <div class="actions">
          <a class="button primary" href={link} aria-label={`Play ${title}`}>
            Play
          </a>
          {family !== 'words' && (
            <a class="button" href={linkTo('learn', { game: id })} aria-label={`Learn ${title}`}>
              Learn
            </a>
          )}
        </div>
      </div>
      <details>
        <summary>
          Options <span class="aside">{summary}</span>
        </summary>
        <div class="fields">
          {options.map(([name, { label, choices }]) => (
            <Select
              key={name}
              label={label}
              value={values[name] ?? ''}
              options={choices}
              onChange={(value) => chooseOption(id, name, value)}
            />
          ))}
        </div>
      </details>
      <Rules entry={entry} />
    </section>
  );
}

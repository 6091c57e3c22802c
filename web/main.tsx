import { render } from 'preact';
import { startOffline } from './services/offline.js';
import { App } from './shell/App.js';
import { openStore } from './store/database.js';
import { oldItems, oldKeys, openOldDatabase } from './store/old-storage.js';
import { guardDoubleTaps } from './ui/double-tap.js';
import { keepFocus } from './ui/focus.js';
import { notify } from './ui/notices.js';
import { messageOf, sentence } from './ui/text.js';
import './styles/type.css';
import './styles/base.css';
import './styles/boards.css';
import './styles/pieces.css';
import './styles/shell.css';
import './styles/arena.css';
import './styles/pages.css';
import './styles/panels.css';
import './styles/ruled.css';

async function start(): Promise<void> {
  const [oldDatabase] = await Promise.all([openOldDatabase(), openStore()]);
  try {
    if (oldItems().size + (await oldKeys(oldDatabase)).length > 0)
      await (await import('./store/migration.js')).migrate(oldDatabase);
  } catch (error) {
    notify(
      sentence(
        `what an earlier version stored is safe, but could not be brought in yet: ${messageOf(error)}`,
      ),
    );
  }
  oldDatabase?.close();
  keepFocus();
  guardDoubleTaps();
  render(<App />, document.body);
  startOffline();
}

void start();

import { render } from 'preact';
import { App } from './app/App.js';
import { startOffline } from './app/offline.js';
import { renderInOwnTasks } from './app/rendering.js';
import './styles/base.css';
import './styles/boards.css';
import './styles/pieces.css';
import './styles/screens.css';
import './styles/home.css';
import './styles/panels.css';

renderInOwnTasks();
render(<App />, document.body);
startOffline();

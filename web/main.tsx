import { render } from 'preact';
import { App } from './app/App.js';
import { startOffline } from './app/offline.js';
import './styles/base.css';
import './styles/boards.css';
import './styles/screens.css';

render(<App />, document.body);
startOffline();

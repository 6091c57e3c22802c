// Takes the README's screenshots from the built app.
import { chromium } from '@playwright/test';
import { launchOptions } from '../test/web/browser.js';
import { SCREENS } from '../test/web/screens.js';
import { startServer } from '../test/web/server.js';

const { address, stop } = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  for (const [name, colorScheme] of [
    ['quantik', 'light'],
    ['best', 'dark'],
  ] as const) {
    const page = await browser.newPage({
      baseURL: address,
      colorScheme,
      reducedMotion: 'reduce',
      viewport: { width: 1120, height: 780 },
    });
    await SCREENS[name](page);
    await page.screenshot({ path: `docs/images/${name}.png` });
  }
} finally {
  await browser.close();
  stop();
}

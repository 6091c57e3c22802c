// Takes the README's screenshots from the built app.
import { chromium } from '@playwright/test';
import { launchOptions } from '../test/web/browser.js';
import { SCREENS } from '../test/web/screens.js';
import { startServer } from '../test/web/server.js';

const { address, stop } = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  for (const [name, colorScheme] of [
    ['words', 'light'],
    ['story', 'light'],
    ['moment', 'dark'],
    ['report', 'dark'],
  ] as const) {
    const page = await browser.newPage({
      baseURL: address,
      colorScheme,
      reducedMotion: 'reduce',
      deviceScaleFactor: 1.5,
    });
    await SCREENS[name](page);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.evaluate('scrollTo(0, 0)');
    await page.screenshot({ path: `docs/images/${name}.png` });
  }
} finally {
  await browser.close();
  stop();
}

import { chromium, type Page } from '@playwright/test';
import { button, expect, square, status } from '../test/web/app.js';
import { chromiumPath, launchOptions } from '../test/web/browser.js';
import { startServer } from '../test/web/server.js';

const SLOWDOWN = 4;

/** The computer plays, while a person takes hints, handles tiles and passes. */
async function playWords(page: Page): Promise<void> {
  for (let turn = 0; turn < 8; turn++) {
    await button(page, 'Hint').click();
    await square(page, 'a1').click();
    await page.keyboard.type('aeiou');
    await page.keyboard.press('Escape');
    await button(page, 'Pass').click();
    await expect(status(page)).toContainText('Your move');
  }
}

/** A person plays the best-labelled move each turn. */
async function playSmall(page: Page): Promise<void> {
  await page.getByRole('switch').check();
  for (let turn = 0; turn < 4 && (await page.getByRole('switch').isVisible()); turn++) {
    await page.locator('.chip').first().click();
    await expect(status(page)).toContainText(/Expert plays|win|draw/, { timeout: 60_000 });
  }
}

const GAMES = [
  ['four-letter', playSmall],
  ['pawns&size=8x8', playSmall],
  ['words', playWords],
  ['words&rules=super', playWords],
] as const;

/** The longest main-thread task during play, as the browser reports it. */
export async function timeMainThread(): Promise<void> {
  if (!chromiumPath) {
    console.log('No Chromium is on the PATH or in GRIDWISE_CHROMIUM.');
    return;
  }
  const { address, stop } = await startServer();
  const browser = await chromium.launch(launchOptions);
  try {
    for (const [game, play] of GAMES) {
      const page = await browser.newPage();
      await page.goto(`${address}#/new?players=human,expert&game=${game}`);
      await square(page, 'a1').waitFor();
      // The driver's own first look-up at roles is slow, and no part of the app.
      await button(page, 'Hint').waitFor();
      await (
        await page.context().newCDPSession(page)
      ).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      await page.evaluate(
        `window.longest = 0; new PerformanceObserver((list) => list.getEntries().forEach((task) => (longest = Math.max(longest, task.duration)))).observe({ type: 'longtask' })`,
      );
      await play(page);
      const longest = await page.evaluate<number>('longest');
      console.log(
        `${game}, CPU slowed ${SLOWDOWN}x: longest task ${longest > 0 ? longest.toFixed(0) : 'under 50'} ms`,
      );
      await page.close();
    }
  } finally {
    await browser.close();
    stop();
  }
}

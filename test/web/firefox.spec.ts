import { expect, test } from '@playwright/test';
// Playwright drives only its own build of Firefox.
import { launch } from 'puppeteer-core';
import { firefoxPath } from './browser.js';
import { startServer } from './server.js';

test.skip(!firefoxPath, 'No Firefox is on the PATH or in GRIDWISE_FIREFOX.');

test('plays, records, analyses and reloads in Firefox', async () => {
  const { address, stop } = await startServer();
  const browser = await launch({ browser: 'firefox', executablePath: firefoxPath });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const shows = (text: string) =>
      expect
        .poll(() => page.evaluate(() => document.body.textContent), { timeout: 60_000 })
        .toContain(text);
    const click = (selector: string) => page.locator(selector).click();

    await page.goto(`${address}#/new?game=pawns`);
    await click('[data-square="b1"]');
    await click('[data-square="b2"]');
    await shows('Medium plays');

    await page.goto(`${address}#/record`);
    await click('textarea');
    await page.keyboard.type('ACENRST 8D CRANE');
    await click('.panel .primary');
    await shows('simulated games');
    await page.keyboard.type('cat');
    await page.keyboard.press('Enter');
    await shows('plays 8H CAT for 10');
    await page.reload();
    await shows('This is a side line');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    stop();
  }
});

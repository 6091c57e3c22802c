import { chromium, type Page } from '@playwright/test';
import { chromiumPath, launchOptions } from '../test/web/browser.js';
import { startServer } from '../test/web/server.js';

const SLOWDOWN = 4;

// Playwright's locators run on the page's own thread, and would be its longest tasks. So the page
// is driven by the mouse, and read by one querySelector at a time.
const element = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;

async function until(page: Page, condition: string): Promise<void> {
  for (let waited = 0; !(await page.evaluate<boolean>(`Boolean(${condition})`)); waited += 100) {
    if (waited > 60_000) throw new Error(`Gave up waiting for ${condition}`);
    await page.waitForTimeout(100);
  }
}

async function click(page: Page, selector: string): Promise<void> {
  await until(page, element(selector));
  const box = await page.evaluate<{ x: number; y: number }>(
    `${element(selector)}.getBoundingClientRect().toJSON()`,
  );
  await page.mouse.click(box.x + 10, box.y + 10);
}

/** Makes a move, and waits for the computer's answer. */
async function move(page: Page, selector: string): Promise<void> {
  await click(page, selector);
  await until(page, `/Your move|win|draw/.test(${element('.now')}.textContent)`);
}

/** A person takes hints, handles tiles and passes. */
async function playWords(page: Page): Promise<void> {
  for (let turn = 0; turn < 8; turn++) {
    await click(page, '.panel .spread > :first-child');
    await until(page, element('.status strong'));
    await click(page, '[data-square="a1"]');
    await page.keyboard.type('aeiou', { delay: 80 });
    await page.keyboard.press('Escape');
    await move(page, '.stage .spread > :nth-child(3)');
  }
}

/** A person plays the best-labelled move each turn. */
async function playSmall(page: Page): Promise<void> {
  await click(page, '.switch input');
  for (let turn = 0; turn < 4; turn++) await move(page, '.chip');
}

const GAMES = [
  ['four-letter', playSmall],
  ['pawns&size=8x8', playSmall],
  ['words', playWords],
  ['words&rules=super', playWords],
] as const;

const WATCH_TASKS = `
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
  }).observe({ type: 'longtask' });`;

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
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(`${address}#/new?players=human,expert&game=${game}`);
      await until(page, element('.square'));
      // Play begins once the board has been drawn.
      await page.waitForTimeout(500);
      const devTools = await page.context().newCDPSession(page);
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      await page.evaluate(WATCH_TASKS);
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

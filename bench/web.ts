import { chromium, type Page } from '@playwright/test';
import { chromiumPath, launchOptions } from '../test/web/browser.js';
import { startServer } from '../test/web/server.js';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Notes for each tap the milliseconds from the finger's lifting to the end of the frame that follows. */
const STOPWATCH = `
  window.taps = [];
  addEventListener('click', ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp))), true);`;

async function tap(page: Page, selector: string): Promise<void> {
  await page.locator(selector).first().tap();
  // Two taps any closer together would be a double tap.
  await page.waitForTimeout(450);
}

/** A person lays a tile and takes it back, opens the drawer, and plays the hint. In place of an exchange they pass. */
async function playWordTurn(page: Page): Promise<void> {
  for (const selector of [
    '[data-slot]:has(.tile:not(.blank))',
    '.square:not(.filled)',
    'button:text("Recall")',
    '.more',
    'button:text("Close")',
    'button:text("Hint")',
  ])
    await tap(page, selector);
  await tap(page, 'button:text("Tiles?")');
  const isPlay = (await page.locator('.square.hinted').count()) > 0;
  for (const label of isPlay ? ['Lay it', 'Play'] : ['Pass', 'Yes, pass'])
    await tap(page, `button:text-is("${label}")`);
}

async function playLetterTurn(page: Page): Promise<void> {
  for (const label of ['Hint', 'Which piece?', 'Show the move'])
    await tap(page, `button:text("${label}")`);
  await tap(page, '.square.hinted');
}

const GAMES = [
  ['quantik', playLetterTurn],
  ['words', playWordTurn],
  ['words&rules=super', playWordTurn],
] as const;

/** Of the taps since it was last asked. */
async function answerTimes(page: Page): Promise<{ count: number; median: number; worst: number }> {
  const times = (await page.evaluate<number[]>('taps.splice(0)')).sort((a, b) => a - b);
  return { count: times.length, median: times[times.length >> 1], worst: times[times.length - 1] };
}

/** How soon a tap is answered on a phone's screen during a whole game, beside a tap that changes nothing. */
export async function timeTaps(): Promise<void> {
  if (!chromiumPath) {
    console.log('No Chromium is on the PATH or in GRIDWISE_CHROMIUM.');
    return;
  }
  const { address, stop } = await startServer();
  const browser = await chromium.launch(launchOptions);
  try {
    for (const [game, playTurn] of GAMES) {
      const page = await browser.newPage(PHONE);
      await page.addInitScript(STOPWATCH);
      await page.goto(`${address}#/new?players=human,expert&game=${game}`);
      for (let count = 0; count < 9; count++) await tap(page, '.status .now');
      const idle = await answerTimes(page);
      while ((await page.locator('.ending').count()) === 0) {
        await playTurn(page);
        await page.locator('.now:text("Your move"), .ending').first().waitFor();
      }
      const { count, median, worst } = await answerTimes(page);
      console.log(
        `${game}: ${count} taps, median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms; ${(median / idle.median).toFixed(1)} times a tap that changes nothing`,
      );
      await page.close();
    }
  } finally {
    await browser.close();
    stop();
  }
}

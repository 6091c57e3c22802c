import { readFileSync } from 'node:fs';
import { test as base, expect, type Locator, type Page, type TestInfo } from '@playwright/test';
import axe from 'axe-core';
import { startServer } from './server.js';

export { expect };

/** Fails a test on any console error, uncaught error or request that leaves this machine. */
export const test = base.extend<
  { allowedErrors: RegExp | undefined; cores: number; watch: void },
  { address: string }
>({
  address: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const { address, stop } = await startServer();
      await use(address);
      stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ address }, use) => use(address),
  allowedErrors: [undefined, { option: true }],
  // Tests run side by side, and a page searches on all the cores that it is told of.
  cores: [1, { option: true }],
  watch: [
    async ({ context, allowedErrors, cores }, use) => {
      await context.addInitScript((value) => {
        Object.defineProperty(navigator, 'hardwareConcurrency', { value });
      }, cores);
      const errors: string[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on(
        'request',
        (request) =>
          /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && errors.push(request.url()),
      );
      await use();
      expect(errors.filter((error) => !allowedErrors?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
});

export const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const status = (page: Page) => page.locator('.status');
export const rack = (page: Page) => page.locator('[data-slot]');
/** By role, since a card of the analysis board has the same label. */
export const sheetField = (page: Page) => page.getByRole('textbox', { name: 'Score sheet' });

/** The app renders in a task of its own. Wait for it before a read that does not retry. */
export const rendered = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(undefined);
          port2.postMessage(null);
        }),
      ),
  );

/** Holds the task of every later render back, as a busy device may until the page has gone. */
export async function holdRenders(page: Page) {
  await rendered(page);
  await page.evaluate(() => void (MessagePort.prototype.postMessage = () => {}));
}

export async function clickSquares(page: Page, names: string) {
  for (const name of names.split(' ')) await square(page, name).click();
}

export async function centreOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, from: Locator, to: Locator) {
  await from.hover();
  await page.mouse.down();
  const { x, y } = await centreOf(to);
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
}

export async function download(page: Page, name: string, path: string) {
  const started = page.waitForEvent('download');
  await button(page, name).click();
  await (await started).saveAs(path);
  return path;
}

const EMPTY = Array(15).fill('15').join('/');

/** Opens a classic word game with these racks, as if it had been stored. */
export async function openWords(
  page: Page,
  racks: string,
  players = ['human', 'hard'],
  moves: string[] = [],
  more: { challenge?: string; board?: string; clock?: object; ruleset?: object } = {},
) {
  const fixture = JSON.parse(readFileSync('test/fixtures/saved-words-v1.json', 'utf8'));
  const { board = EMPTY, clock, ...terms } = more;
  const setup = { ...fixture.setup, ...terms };
  const start = `${board} ${racks} ${players.map(() => 0).join('/')} 0`;
  await page.goto('./');
  await page.evaluate(
    (text) => {
      localStorage.removeItem('gridwise:extras:test');
      localStorage.setItem('gridwise:game:test', text);
    },
    JSON.stringify({ ...fixture, version: 2, setup, players, start, moves, clock }),
  );
  await page.goto('./#/game?id=test');
  await expect(square(page, 'h8')).toBeVisible();
}

export const file = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

/** Keeps the next tap from counting as the second half of a double tap, as a touch in between does. */
export const pause = (page: Page) =>
  page.evaluate(() => void dispatchEvent(new PointerEvent('pointerdown')));

/** Answers the question that a button asks. */
export async function confirm(page: Page, name: string) {
  await button(page, name).click();
  await button(page, `Yes, ${name.toLowerCase()}`).press('Enter');
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const onBoard = (page: Page) => page.locator('[data-square] .tile');

export async function openRecord(
  page: Page,
  text = readFileSync('test/fixtures/short.gcg', 'utf8'),
) {
  await page.goto('./#/review');
  await page.getByLabel('Or paste it').fill(text);
  await button(page, 'Review').click();
  await expect(page.getByRole('heading', { name: 'Analysis board' })).toBeVisible();
}

export async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([itsName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], itsName));
      return transfer;
    },
    [name, text],
  );
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}

/** What axe finds wrong with the page. It is loaded once for each page, since that is slow. */
export async function axeFaults(page: Page, options: axe.RunOptions = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (given) => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'], ...given });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, options);
}

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs axe and checks the width, at two sizes in both themes. */
export async function checkScreen(page: Page, info: TestInfo, name: string) {
  for (const [width, height] of [
    [360, 740],
    [1280, 800],
  ]) {
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      const path = info.outputPath(`${name}-${width}-${colorScheme}.png`);
      if (process.env.GRIDWISE_SCREENSHOTS) await page.screenshot({ path, fullPage: true });
      // A theme changes colours alone, so the other rules need not run twice.
      const options = colorScheme === 'dark' ? { runOnly: COLOUR_RULES } : {};
      expect(await axeFaults(page, options)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
  }
}

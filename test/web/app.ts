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
          /^https?:\/\/(?!127\.0\.0\.1:|gridwise\.test:)/.test(request.url()) &&
          errors.push(request.url()),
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

/** Wait for this before a read that does not retry. */
export const rendered = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true });

/** Follows a link of the main navigation. */
export const goTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).click();

/** On a phone, opens the drawer with the rest of a board's screen. */
export async function openMore(page: Page) {
  await expect(page.locator('.arena')).toBeVisible();
  if (await button(page, 'More').isVisible()) await button(page, 'More').press('Enter');
}

/** What is on disk in one of the database's stores, once these rows have been put there. */
export async function stored(page: Page, store: 'games' | 'entries', rows: object[] = []) {
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeAttached();
  return page.evaluate(
    async ([name, given]) => {
      const opening = indexedDB.open('gridwise');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const database = opening.result;
      const table = database.transaction(name, 'readwrite').objectStore(name);
      for (const row of given) {
        table.delete(IDBKeyRange.bound([row.id, 0], [row.id, Infinity]));
        table.put({ revision: 1, ...row });
      }
      const reading = table.getAll();
      await new Promise((resolve) => table.transaction.addEventListener('complete', resolve));
      database.close();
      // A row's latest revision comes last.
      return [...new Map(reading.result.map((row) => [row.id, row])).values()];
    },
    [store, rows] as const,
  );
}

let loads = 0;

/** Loads the app afresh at a route, with these rows in its store. */
export async function openWith(
  page: Page,
  route: string,
  store: 'games' | 'entries',
  rows: object[],
) {
  await page.goto('./');
  await stored(page, store, rows);
  await page.goto(`./?${++loads}#/${route}`);
}

/** For a player who knows every word. */
export const knowAll = (page: Page) =>
  openWith(page, '', 'entries', [{ id: 'settings', value: { vocabulary: 'all' } }]);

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
  const saved = { ...fixture, version: 2, setup, players, start, moves, clock };
  await openWith(page, 'game?id=test', 'games', [{ id: 'test', started: 1, changed: 1, saved }]);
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
  await expect(page.getByRole('heading', { name: 'Analysis board' })).toBeAttached();
}

export async function drop(page: Page, { name, buffer }: { name: string; buffer: Buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([itsName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], itsName));
      return transfer;
    },
    [name, [...buffer]] as const,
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

/** Runs axe, and checks the width and that a board's screen does not scroll, at two sizes in both themes. */
export async function checkScreen(page: Page, info: TestInfo, name: string) {
  for (const [width, height] of [
    [360, 740],
    [1280, 720],
  ]) {
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      await rendered(page);
      const path = info.outputPath(`${name}-${width}-${colorScheme}.png`);
      if (process.env.GRIDWISE_SCREENSHOTS) await page.screenshot({ path, fullPage: true });
      // A theme changes colours alone, so the other rules need not run twice.
      const options = colorScheme === 'dark' ? { runOnly: COLOUR_RULES } : {};
      expect(await axeFaults(page, options)).toEqual([]);
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.querySelector('.arena') ? document.documentElement.scrollHeight : 0,
      ]);
      expect(size[0]).toBeLessThanOrEqual(width);
      expect(size[1]).toBeLessThanOrEqual(height);
      for (const control of await page
        .locator('body:not(:has(dialog, .notices p)) .head > button')
        .all())
        await control.click({ trial: true });
      for (const control of await page
        .locator('.stage:is(.arena > *) .controls > :last-child')
        .all())
        await expect(control).toBeInViewport({ ratio: 1 });
    }
  }
}

export const preview = (page: Page) => page.locator('.preview');

export const result = (page: Page) => page.getByRole('region', { name: 'Result' });

/** Plays the word game on screen to its end. Where the hint is no play, it passes. */
export async function playOnHints(page: Page) {
  while (!(await result(page).isVisible())) {
    await button(page, 'Hint').press('Enter');
    await expect(preview(page)).toContainText('Hint:');
    if ((await preview(page).textContent())!.includes('Look at')) {
      await button(page, 'Tiles?').press('Enter');
      await button(page, 'Lay it').press('Enter');
      await expect(preview(page)).toContainText(/\d points/);
      await button(page, 'Play').press('Enter');
    } else await confirm(page, 'Pass');
    await expect(preview(page)).not.toContainText(/Hint|points/);
    await expect(status(page)).toContainText(/Your move|win|draw/);
  }
}

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import {
  button,
  confirm,
  expect,
  goTo,
  link,
  preview,
  rack,
  sheetField,
  square,
  status,
  test,
} from './app.js';

test.use({ serviceWorkers: 'allow' });

/** A plain static host with the app under a sub-path. Stopping it is going offline. */
async function startHost() {
  const serve = sirv('dist/web');
  const host = {
    release: '',
    refused: /$^/,
    address: '',
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    response.setHeader('Cache-Control', 'no-store');
    request.url = request.url!.startsWith('/games/gridwise/')
      ? request.url!.slice('/games/gridwise'.length)
      : '/missing';
    if (host.refused.test(request.url)) return response.writeHead(503).end();
    if (request.url !== '/sw.js') return serve(request, response);
    response.setHeader('Content-Type', 'text/javascript');
    response.end(
      readFileSync('dist/web/sw.js', 'utf8').replace('"version":"', `"version":"${host.release}`),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.address = `http://127.0.0.1:${server.address().port}/games/gridwise/`;
  return host;
}

const keptFiles = (page, kind: string) =>
  page.evaluate(async (wanted) => {
    const name = (await caches.keys()).find((key) => key.includes(` ${wanted} `));
    return name && navigator.serviceWorker.controller
      ? (await (await caches.open(name)).keys()).length
      : 0;
  }, kind);

test.describe('on a static host, under a sub-path', () => {
  test('plays small games offline after one visit, and loads no word file for it', async ({
    page,
    context,
  }) => {
    const host = await startHost();
    const requested: string[] = [];
    context.on('request', (request) => requested.push(request.url()));
    await page.goto(host.address);
    await expect.poll(() => keptFiles(page, 'shell')).toBeGreaterThan(0);
    host.stop();
    await page.reload();
    await page.getByRole('link', { name: 'Play Four Letter' }).click();
    await square(page, 'a1').click();
    await expect(status(page)).toContainText('Medium plays');
    await confirm(page, 'Resign');
    await link(page, 'See the story').press('Enter');
    await expect(page.getByRole('heading', { name: 'Your chance to win' })).toBeVisible();
    await page.goto(`${host.address}#/puzzle?daily=small`);
    await expect(button(page, 'Show me')).toBeVisible();
    expect(requested.filter((url) => /words\.worker|english|vocabulary/.test(url))).toEqual([]);
  });

  test('plays words offline once they have been opened', async ({ page }) => {
    const host = await startHost();
    await page.goto(`${host.address}#/new?game=words&players=human,easy`);
    await expect(rack(page)).toHaveCount(7);
    await expect.poll(() => keptFiles(page, 'words')).toBeGreaterThan(0);
    host.stop();
    await page.reload();
    await confirm(page, 'Pass');
    await expect(status(page)).toContainText(/Easy (plays|exchanges)/);
  });

  test('fetches only the list of the language played, and keeps it', async ({ page, context }) => {
    const host = await startHost();
    const requested: string[] = [];
    context.on('request', (request) => requested.push(request.url()));
    await page.goto(`${host.address}#/new?game=words&rules=french&players=human,easy`);
    await expect(page.getByText('the bundled French list')).toBeVisible();
    await expect.poll(() => keptFiles(page, 'words')).toBeGreaterThan(0);
    host.stop();
    await page.reload();
    await confirm(page, 'Pass');
    await expect(status(page)).toContainText(/Easy (plays|exchanges)/);
    expect(requested.filter((url) => /english|spanish/.test(url))).toEqual([]);
  });

  test('holds an update back during a game, and then opens the game in it', async ({
    page,
    context,
  }) => {
    const host = await startHost();
    await page.goto(`${host.address}#/new?game=words&players=human,easy`);
    await expect.poll(() => keptFiles(page, 'words')).toBeGreaterThan(0);
    host.release = 'next';
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    host.stop();
    // A hint starts workers, whose code must still be the old version's.
    await button(page, 'Hint').click();
    await expect(preview(page)).toContainText('Hint:');
    await confirm(page, 'Pass');
    await expect(status(page)).toContainText(/Easy (plays|exchanges)/);
    const [address, before] = [page.url(), await status(page).textContent()];

    await goTo(page, 'Play');
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await page.goto('about:blank');
    const later = await context.newPage();
    await expect(async () => {
      await later.goto(address);
      const kept = await later.evaluate(() => caches.keys());
      // The new version takes over only while no tab is open.
      await later.goto('about:blank');
      expect(kept.filter((name) => !name.includes(' next'))).toEqual([]);
    }).toPass();
    await later.goto(address);
    await expect(status(later)).toHaveText(before);
  });

  test('fills its caches again once they have been cleared', async ({ page }) => {
    const host = await startHost();
    await page.goto(host.address);
    await expect.poll(() => keptFiles(page, 'shell')).toBeGreaterThan(0);
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    await page.reload();
    await expect.poll(() => keptFiles(page, 'shell')).toBeGreaterThan(0);
    host.stop();
    await page.reload();
    await expect(link(page, 'Start a word game')).toBeVisible();
  });

  test('studies a game offline', async ({ page }) => {
    const host = await startHost();
    await page.goto(`${host.address}#/record`);
    await expect.poll(() => keptFiles(page, 'words')).toBeGreaterThan(0);
    host.stop();
    await page.reload();
    await sheetField(page).fill('ACENRST 8D CRANE');
    await button(page, 'Analyse it').click();
    await expect(page.getByText('simulated games')).toBeVisible();
  });

  test.describe(() => {
    test.use({ allowedErrors: /status of 503/ });

    test('retries a word list that failed to load', async ({ page }) => {
      const host = await startHost();
      host.refused = /english/;
      await page.goto(`${host.address}#/new?game=words`);
      await expect(page.getByRole('alert')).toContainText('could not be fetched');
      host.refused = /$^/;
      await button(page, 'Try again').click();
      await expect(rack(page)).toHaveCount(7);
      host.stop();
    });
  });
});

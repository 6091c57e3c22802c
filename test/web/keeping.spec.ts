import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import {
  button,
  clickSquares,
  confirm,
  download,
  expect,
  file,
  holdRenders,
  onBoard,
  openWords,
  rack,
  rendered,
  sheetField,
  square,
  status,
  test,
} from './app.js';

test.use({ serviceWorkers: 'allow' });

const PAWNS = './#/new?game=pawns&players=human,human';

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

test('keeps a game through a reload, and lists it on the first page', async ({ page }) => {
  await page.goto(PAWNS);
  await clickSquares(page, 'a1 a2 b4 b3');
  await button(page, 'Undo').click();
  await page.reload();
  await button(page, 'Redo').click();
  await expect(status(page)).toContainText('Player 2 plays b4b3');
  await page.getByRole('link', { name: 'Gridwise' }).click();
  await page.getByRole('link', { name: /Pawns 4x4 Player 1 v Player 2, move 3/ }).click();
  await expect(square(page, 'b3')).toHaveAccessibleName(/last move/);
});

test('keeps a change that was not yet drawn when the page reloads', async ({ page }) => {
  await page.goto('./#/free');
  await page.getByLabel(/Type at/).fill('demo');
  await expect(onBoard(page)).toHaveCount(4);
  await holdRenders(page);
  await page.keyboard.type('s');
  await page.reload();
  await expect(onBoard(page)).toHaveText([...'DEMOS']);
});

test('opens version 1 of its storage, and leaves a newer game untouched', async ({ page }) => {
  const stored = JSON.parse(readFileSync('test/fixtures/browser-storage-v1.json', 'utf8'));
  await page.goto('./');
  await page.evaluate(async ({ localStorage: items, indexedDB: lists }) => {
    for (const [key, value] of Object.entries(items))
      localStorage.setItem(key, JSON.stringify(value));
    localStorage.setItem('gridwise:game:newer', '{"version":3}');
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('keyval');
      for (const [key, list] of Object.entries(lists))
        store.put({ ...list, bytes: Uint8Array.from(list.bytes) }, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, stored);
  await page.goto('./#/game?id=mjl0-1');
  await expect(status(page)).toContainText('Hard plays b5b4');
  await page.goto('./#/best');
  await expect(page.getByText('Words: mine.txt (2 words)')).toBeVisible();
  await expect(page.getByRole('gridcell')).toHaveCount(9);
  await page.goto('./#/game?id=newer');
  await rendered(page);
  await expect(page.getByRole('alert')).toContainText('newer Gridwise');
  expect(await page.evaluate(() => localStorage.getItem('gridwise:game:newer'))).toBe(
    '{"version":3}',
  );
});

test('lets a second tab follow the first', async ({ page, context }) => {
  await page.goto(PAWNS);
  await clickSquares(page, 'a1 a2');
  const other = await context.newPage();
  await other.goto(page.url());
  await clickSquares(other, 'b4 b3');
  await expect(status(page)).toContainText('b4b3');
  await clickSquares(page, 'c1 c2');
  await expect(status(other)).toContainText('c1c2');
  await page.goto('./');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('lists games by size, score and winner, at the top, but none without a move', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openWords(page, 'AACEFST/EIIJNOR', ['human', 'expert'], ['8D FACET', 'I7 REJOIN']);
  await page.goto(PAWNS);
  await expect(square(page, 'a1')).toBeVisible();
  await page.goto('./#/new?game=hexapawn&players=human,human');
  await clickSquares(page, 'a1 a2 c3 c2 a2 b3');
  await page.goto('./');
  const rows = page.getByRole('region', { name: 'Your games' }).getByRole('listitem');
  await expect(rows).toHaveText([
    /Words 15x15 You v Expert, 28–33/,
    /Hexapawn 3x3 .*Player 1 wins/,
  ]);
  await expect(rows.last()).toBeInViewport();
});

test('downloads all games, and restores them beside those that are here', async ({
  page,
}, info) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await page.goto(PAWNS);
  await clickSquares(page, 'a1 a2');
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  const game = page.url();
  await page.goto('./');
  const path = await download(page, 'Download all', info.outputPath('all.json'));
  await page.goto(game);
  await clickSquares(page, 'b4 b3');
  await page.goto('./');
  for (const [source, said] of [
    [path, 'Games restored: 1.'],
    [path, 'Games restored: 0. Here already: 1.'],
    [file('a.json', '{"format":"gridwise-games","version":2}'), 'a newer Gridwise'],
    [file('b.json', '{"format":"gridwise-games",\n"version":1,'), 'line 2: this is not valid JSON'],
    [
      file('c.json', '{"format":"gridwise-games","version":1,"games":[{"id":"a"}]}'),
      'games[0].game is missing',
    ],
    ['test/fixtures/short.gcg', 'not a file from “Download all”'],
    ['test/fixtures/backup-v1.json', 'Games restored: 2.'],
  ]) {
    await page.getByLabel('Restore games').setInputFiles(source);
    await expect(page.getByText(said)).toBeVisible();
  }
  await button(page, 'Show all 4').click();
  await expect(page.getByRole('link', { name: /Pawns 4x4.*move [23]/ })).toHaveCount(2);
  await page.getByRole('link', { name: /Ann v Bo/ }).click();
  await expect(sheetField(page)).toHaveValue(/8D CRANE/);
});

test('takes back its warning once the game is saved again', async ({ page }) => {
  await page.goto(PAWNS);
  await page.evaluate(() => {
    window.setItem = Object.getOwnPropertyDescriptor(Storage.prototype, 'setItem').value;
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await clickSquares(page, 'a1 a2');
  await expect(page.getByText('not being saved')).toBeVisible();
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await clickSquares(page, 'b4 b3');
  await expect(page.getByText('not being saved')).toHaveCount(0);
});

test('says when storage is refused, and plays on', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await page.goto(PAWNS);
  await expect(page.getByText('storage is full or blocked')).toBeVisible();
  for (let game = 0; game < 3; game++) {
    await clickSquares(page, 'a1 a2 b4 b3');
    await expect(status(page)).toContainText('b4b3');
    await page.getByRole('link', { name: 'Rematch' }).click();
    await expect(status(page)).toHaveText('Player 1 to move');
  }
});

test('answers a damaged link with a message', async ({ page }) => {
  for (const [link, message] of [
    ['analyse?game=pawns&moves=a1a2+a1a2', 'Move 2, "a1a2"'],
    ['analyse?game=%E0%A4<b>', 'is not a small game'],
    ['new?game=pawns&size=9', '3 to 8 rows'],
    ['new?game=words&players=human,easy,easy,easy,easy', '1 to 4 players'],
    ['best?cgp=15/15+A/', '2 rows'],
    ['nowhere', 'no such page'],
  ]) {
    await page.goto(`./#/${link}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('heading')).toHaveText('This link is damaged');
  }
});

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
    expect(requested.filter((url) => /words|english|vocabulary/.test(url))).toEqual([]);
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
    await expect(status(page)).toContainText('Hint:');
    await confirm(page, 'Pass');
    await expect(status(page)).toContainText(/Easy (plays|exchanges)/);
    const [address, before] = [page.url(), await status(page).textContent()];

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

// What each release stored in a browser, and the backups.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  button,
  clickSquares,
  download,
  expect,
  file,
  goTo,
  link,
  onBoard,
  openRecord,
  openWith,
  sheetField,
  square,
  status,
  stored,
  test,
} from './app.js';

const fixture = (name: string) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

// The friend's game is asked for, and this host has no games.
test.use({ allowedErrors: /status of 40[45]/ });

/** Stores it as that release did, in a page that is not the app. */
async function storeAsOld(page: Page, old: object) {
  await page.goto('./server.json');
  await page.evaluate(async ({ localStorage: items, indexedDB: entries }) => {
    for (const [key, value] of Object.entries(items))
      localStorage.setItem(key, JSON.stringify(value));
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('keyval');
      for (const [key, value] of Object.entries(entries))
        store.put(value.bytes ? { ...value, bytes: Uint8Array.from(value.bytes) } : value, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, old);
}

const oldKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage));

const GAMES = [
  /You v Player 2.*Pawns 4x4, not begun/,
  /Cy v Player 2.*20 to 8/,
  /You v Easy.*0 to 8/,
  /Ann v Bob.*20 to 0/,
  /Hexapawn 3x3, Player 1 wins/,
];

async function expectSecondRelease(page: Page) {
  await page.goto('./#/games');
  await expect(page.locator('.stored a')).toHaveText(GAMES);
  await link(page, /^You v Easy/).press('Enter');
  await expect(onBoard(page)).toHaveText([...'ESOON']);
  await page.goto('./#/review?id=myeh9jkk-1dxowav');
  await expect(page.getByLabel('Note on this turn')).toHaveValue('Too timid');
  await expect(page.getByRole('region', { name: 'Score sheet' })).toContainText(/H7 GET.*tried/);
  await page.goto('./#/record?id=myeh9u8s-118fkv6');
  await expect(sheetField(page)).toHaveValue('8D CRANE\n9D AT');
  await page.goto('./#/analyse');
  await expect(square(page, 'd4')).toHaveAccessibleName(/A of Player 1/);
  await page.goto('./#/set-up');
  await expect(page.getByLabel('Position')).toHaveValue('x../.../..o x');
  await page.goto('./#/free');
  await expect(onBoard(page)).toHaveText([...'DEMO']);
  await page.goto('./#/best');
  await expect(onBoard(page)).toHaveText([...'MOT']);
  await expect(page.getByText('Words: mots.txt (2 words)')).toBeVisible();
  await expect(button(page, 'Use vieux.txt')).toBeVisible();
  await page.goto('./');
  await expect(link(page, 'Play Pawns')).toHaveAttribute('href', /human,hard/);
  await page.goto('./#/settings');
  await expect(page.getByLabel('Your name', { exact: true })).toHaveValue('Ann');
  expect((await stored(page, 'games')).find(({ friend }) => friend).friend.token).toBe(
    'bbf0a619f6f5158b1e8441462fb1607d',
  );
}

test('opens what the first release stored, and keeps a game from a later one', async ({ page }) => {
  const old = fixture('browser-storage-v1');
  await storeAsOld(page, {
    ...old,
    localStorage: { ...old.localStorage, 'gridwise:game:newer': { version: 99 } },
  });
  await page.goto('./#/game?id=mjl0-1');
  await expect(status(page)).toContainText('Hard plays b5b4');
  await button(page, 'Redo').click();
  await expect(square(page, 'c2')).toHaveAccessibleName(/pawn of yours/);
  await page.goto('./#/best?rules=own');
  await expect(page.getByText('Words: mine.txt (2 words)')).toBeVisible();
  await expect(page.getByRole('gridcell')).toHaveCount(9);
  await page.goto('./#/game?id=newer');
  await expect(page.getByRole('alert')).toContainText('newer Gridwise');
  expect((await stored(page, 'games')).find(({ id }) => id === 'newer').damaged).toBe(
    '{"version":99}',
  );
});

test('opens all that the second release stored, and carries it to another browser in a backup', async ({
  page,
  browser,
  baseURL,
}, info) => {
  await storeAsOld(page, fixture('browser-storage-release-2'));
  await expectSecondRelease(page);
  expect(await oldKeys(page)).toEqual([]);
  const path = await download(page, 'Download all', info.outputPath('all.json'));

  const other = await browser.newPage({ baseURL });
  await other.goto('./#/settings');
  for (const said of ['Games restored: 5.', 'Games restored: 0. Here already: 5.']) {
    await other.getByLabel('Restore a backup').setInputFiles(path);
    await expect(other.getByText(said)).toBeVisible();
  }
  await other.goto('about:blank');
  await expectSecondRelease(other);
  await other.close();
});

test('leaves the old storage as it is until the copy is whole', async ({ page, context }) => {
  const old = fixture('browser-storage-release-2');
  await storeAsOld(page, old);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.goto('./#/games');
  await expect(page.getByText('not being saved')).toBeVisible();
  expect((await oldKeys(page)).sort()).toEqual(Object.keys(old.localStorage).sort());
  await page.close();
  const later = await context.newPage();
  await later.goto('./#/games');
  await expect(later.locator('.stored a')).toHaveText(GAMES);
});

test('restores no twin of a game that has gone on, and reads each version of a backup', async ({
  page,
}, info) => {
  await page.goto('./#/new?game=quantik');
  await expect(square(page, 'a1')).toBeVisible();
  await page.goto('./#/new?game=pawns&players=human,human');
  await clickSquares(page, 'a1 a2');
  const game = page.url();
  await goTo(page, 'Settings');
  const path = await download(page, 'Download all', info.outputPath('all.json'));
  await page.goto(game);
  await clickSquares(page, 'b4 b3');
  await goTo(page, 'Settings');
  for (const [source, said] of [
    [path, 'Games restored: 0. Here already: 1.'],
    [file('a.json', '{"format":"gridwise-games","version":3}'), 'a newer Gridwise'],
    [file('b.json', '{"format":"gridwise-games",\n"version":1,'), 'line 2: this is not valid JSON'],
    [
      file('c.json', '{"format":"gridwise-games","version":1,"games":[{"id":"a"}]}'),
      'games[0].game is missing',
    ],
    ['test/fixtures/short.gcg', 'not a file from “Download all”'],
    ['test/fixtures/backup-v1.json', 'Games restored: 2.'],
    ['test/fixtures/backup-v1.json', 'Games restored: 0. Here already: 2.'],
    ['test/fixtures/backup-v2.json', 'Games restored: 1.'],
  ]) {
    await page.getByLabel('Restore a backup').setInputFiles(source);
    await expect(page.getByText(said)).toBeVisible();
  }
  await goTo(page, 'Practice');
  await expect(link(page, /card in all/)).toBeVisible();
  await expect(link(page, /^Word puzzles Level 2/)).toBeVisible();
  await goTo(page, 'Games');
  await expect(link(page, /Pawns 4x4, move 3/)).toHaveCount(1);
  await link(page, /Ann v Bo /).press('Enter');
  await expect(sheetField(page)).toHaveValue(/8D CRANE/);
});

test('gives back the turns that were deleted from a record, from its file or a backup', async ({
  page,
}, info) => {
  const cut = async () => {
    await button(page, 'Delete from this turn on').press('Enter');
    await button(page, 'Yes, delete them').press('Enter');
    await expect(page.getByRole('region', { name: 'Score sheet' })).toBeHidden();
  };
  await openRecord(page);
  const first = page.url();
  await goTo(page, 'Settings');
  const path = await download(page, 'Download all', info.outputPath('all.json'));
  await page.goto(first);
  await cut();
  await openRecord(page);
  await cut();
  await goTo(page, 'Settings');
  for (const said of ['Games restored: 1.', 'Here already: 1.']) {
    await page.getByLabel('Restore a backup').setInputFiles(path);
    await expect(page.getByText(said)).toBeVisible();
  }
  await goTo(page, 'Games');
  await page.getByLabel('Choose files').setInputFiles(path);
  await expect(page.getByText('open it with "Restore a backup"')).toBeVisible();
});

test('restores a named board that has gone on, and puts one that went another way beside it', async ({
  page,
}) => {
  const board = (rack: string) => ({ rules: 'classic', board: [['']], rack });
  const backup = (racks: string) =>
    file(
      'all.json',
      JSON.stringify({
        format: 'gridwise-games',
        version: 2,
        games: [],
        lists: [],
        entries: { 'desk:best:Mum': [...racks].map(board) },
      }),
    );
  await openWith(page, 'settings', 'entries', [{ id: 'desk:best:Mum', value: [board('A')] }]);
  for (const racks of ['BA', 'A', 'C', 'C']) {
    await page.getByLabel('Restore a backup').setInputFiles(backup(racks));
    await button(page, 'Dismiss').press('Enter');
  }
  await page.goto('./#/best?board=Mum');
  await expect(page.getByLabel('Your rack')).toHaveValue('B');
  await expect(page.getByRole('navigation', { name: 'Your boards' }).getByRole('link')).toHaveText([
    'Mum',
    'Mum (restored)',
    'New board',
  ]);
});

test('takes in a note that a tab of the old release wrote later, and shows no rematch from long ago', async ({
  page,
}) => {
  const old = fixture('browser-storage-release-2');
  const key = 'gridwise:game:myeh9jkk-1dxowav';
  const { friend } = old.localStorage['gridwise:extras:myeh9znu-1yaxtp3'];
  const ended = {
    'gridwise:game:1-old': old.localStorage['gridwise:game:myeh9cb0-c018db'],
    'gridwise:extras:1-old': {
      version: 1,
      friend: { ...friend, seen: { ...friend.seen, players: ['Ann', 'Bo'], rematchBy: 1 } },
    },
  };
  for (const notes of [undefined, { 2: 'Later' }]) {
    await storeAsOld(page, {
      localStorage: { ...ended, [key]: { ...old.localStorage[key], notes } },
      indexedDB: {},
    });
    await page.goto('./#/review?id=myeh9jkk-1dxowav');
    await expect(page.getByLabel('Note on this turn')).toHaveValue(notes?.[2] ?? '');
  }
  await goTo(page, 'Games');
  await expect(page.locator('.stored a')).toHaveCount(2);
  await expect(page.getByText('Rematch offered')).toHaveCount(0);
});

import {
  button,
  clickSquares,
  confirm,
  expect,
  goTo,
  link,
  onBoard,
  openWords,
  square,
  status,
  stored,
  test,
} from './app.js';

const PAWNS = './#/new?game=pawns&players=human,human';

test('keeps a game through a reload, and lists it on the first page', async ({ page }) => {
  await page.goto(PAWNS);
  await clickSquares(page, 'a1 a2 b4 b3');
  await button(page, 'Undo').click();
  await page.reload();
  await button(page, 'Redo').click();
  await expect(status(page)).toContainText('Player 2 plays b4b3');
  await goTo(page, 'Play');
  await expect(page.locator('.lead')).toContainText('Player 1 v Player 2. Pawns 4x4, move 3');
  await link(page, 'Continue').press('Enter');
  await expect(square(page, 'b3')).toHaveAccessibleName(/last move/);
});

test('keeps a change that is made as the page goes', async ({ page }) => {
  await page.goto('./#/free');
  await page.getByLabel(/Type at/).fill('demo');
  await expect(onBoard(page)).toHaveCount(4);
  await Promise.all([
    page.waitForEvent('load'),
    page.getByLabel(/Type at/).evaluate((field) => {
      field.value = 'demos';
      field.dispatchEvent(new Event('input'));
      location.reload();
    }),
  ]);
  await expect(onBoard(page)).toHaveText([...'DEMOS']);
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
  await page.goto('./#/games');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('lists games by size and winner, those that go on first, but none without a move', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openWords(page, 'AACEFST/EIIJNOR', ['human', 'expert'], ['8D FACET', 'I7 REJOIN']);
  await page.goto(PAWNS);
  await expect(square(page, 'a1')).toBeVisible();
  await page.goto('./#/new?game=hexapawn&players=human,human');
  await clickSquares(page, 'a1 a2 c3 c2 a2 b3');
  await page.goto('./#/games');
  const rows = page.getByRole('listitem');
  await expect(rows).toHaveText([/You v Expert +Words, move 3/, /Hexapawn 3x3, Player 1 wins/]);
  await expect(rows.last()).toBeInViewport();
});

test('takes back its warning once the game is saved again', async ({ page }) => {
  await page.goto(PAWNS);
  await page.evaluate(() => {
    window.add = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'add').value;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await clickSquares(page, 'a1 a2');
  await expect(page.getByText('not being saved')).toBeVisible();
  await page.evaluate(() => void (IDBObjectStore.prototype.add = window.add));
  await clickSquares(page, 'b4 b3');
  await expect(page.getByText('not being saved')).toHaveCount(0);
  await page.reload();
  await expect(status(page)).toContainText('b4b3');
});

test('says when storage is refused, and plays on', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', {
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
    await confirm(page, 'Resign');
    await link(page, 'Rematch').press('Enter');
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

test('lets no stale tab write over a newer game', async ({ page, context }) => {
  await page.addInitScript(
    () => void Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  await page.goto(PAWNS);
  await clickSquares(page, 'a1 a2');
  const other = await context.newPage();
  await other.goto(page.url());
  await clickSquares(other, 'b4 b3 c1 c2');
  await expect.poll(async () => (await stored(other, 'games'))[0].saved.moves).toHaveLength(3);
  await clickSquares(page, 'd4 d3');
  await expect(page.getByText('went on in another tab')).toBeVisible();
  await expect(status(page)).toContainText('c1c2');
  expect((await stored(page, 'games')).map(({ saved }) => saved.moves)).toEqual([
    ['a1a2', 'b4b3', 'c1c2'],
  ]);
});

for (const isKept of [true, false])
  test(`${isKept ? 'is silent' : 'offers a backup'} where the browser ${isKept ? 'agrees' : 'refuses'} to keep its games`, async ({
    page,
  }) => {
    await page.addInitScript(
      (answer) => void (navigator.storage.persist = async () => answer),
      isKept,
    );
    await page.goto('./');
    await expect(link(page, 'Start a word game')).toBeVisible();
    await expect(page.getByText('may clear your games')).toHaveCount(0);
    await page.goto(PAWNS);
    await clickSquares(page, 'a1 a2');
    await goTo(page, 'Play');
    await expect(link(page, 'Continue')).toBeVisible();
    await expect(page.getByText('may clear your games')).toHaveCount(isKept ? 0 : 1);
  });

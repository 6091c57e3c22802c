// Two browser profiles and a real server. The friend is on a phone, over plain HTTP, as on a home network.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { Match } from '../../dist/index.js';
import { loadWordList } from '../../dist/node/index.js';
import { words } from '../../dist/words.js';
import { newFolder, startServe } from '../support/server.js';
import {
  button,
  checkScreen,
  clickSquares,
  confirm,
  download,
  expect,
  goTo,
  link,
  onBoard,
  openMore,
  pause,
  PHONE,
  result,
  square,
  status,
  stored,
  test as base,
} from './app.js';
import { OTHER_DEVICE } from './browser.js';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  async host({}, use) {
    const folder = newFolder();
    const host = { folder, server: await startServe(['--data', folder]) };
    await use(host);
    await host.server.kill();
    rmSync(folder, { recursive: true });
  },
  async friend({ browser }, use) {
    const context = await browser.newContext({ ...PHONE, reducedMotion: 'reduce' });
    const errors = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});
test.use({ allowedErrors: /Failed to load resource/, serviceWorkers: 'allow' });

async function invite(page: Page, address: string, title: string, options = {}) {
  await page.goto(address);
  const card = page.getByRole('region', { name: title });
  await card.getByText('Options').click();
  await card.getByLabel('Opponent').selectOption('A friend on another device');
  for (const [label, value] of Object.entries(options))
    await card.getByLabel(label).selectOption(value);
  await card.getByRole('link', { name: 'Play' }).click();
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  return page.getByLabel('Link for your friend').inputValue();
}

async function join(page: Page, link: string, name: string) {
  await page.goto(link.replace('127.0.0.1', OTHER_DEVICE));
  await expect(page.getByRole('heading', { name: 'Ann invites you' })).toBeVisible();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the game').dblclick();
}

async function seatOf(page: Page) {
  await expect.poll(async () => (await stored(page, 'games')).at(-1)?.friend.seen).toBeDefined();
  return (await stored(page, 'games')).sort((a, b) => b.started - a.started)[0].friend;
}

const lead = (page: Page) => page.locator('.lead');

async function readQrCode(page: Page) {
  const picture = (await page.getByRole('img', { name: 'QR code' }).screenshot()).toString(
    'base64',
  );
  const { data, width, height } = await page.evaluate(async (text) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))]),
    );
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return {
      data: [...canvas.getImageData(0, 0, image.width, image.height).data],
      width: image.width,
      height: image.height,
    };
  }, picture);
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

test('two friends play a small game through a restart, and then a rematch', async ({
  page,
  friend,
  host,
}, info) => {
  const requests = [];
  for (const each of [page, friend]) each.on('request', (request) => requests.push(request.url()));
  const invited = await invite(page, host.server.address, 'Hexapawn', { Clock: '5' });
  expect(await readQrCode(page)).toBe(invited);
  await expect(page.getByText('can be reached only from this computer')).toBeVisible();
  await expect(page.getByText('so stay on this page')).toBeVisible();
  await checkScreen(page, info, 'invite');
  await join(friend, invited, '<i>hard');
  expect(await friend.evaluate(() => isSecureContext)).toBe(false);
  await expect(status(friend)).toContainText('Ann to move');
  await expect(page.getByRole('timer').first()).toContainText(/4:5|5:00/);
  for (const name of ['Hint', 'Undo', 'Rematch', 'Copy link'])
    await expect(button(page, name)).toHaveCount(0);
  await expect(page.getByRole('switch')).toHaveCount(0);

  await clickSquares(page, 'a1 a2');
  await expect(status(friend)).toContainText('Ann plays a1a2.Your move');
  await expect(status(page)).toContainText('<i>hard to move');
  await goTo(page, 'Play');
  await expect(lead(page)).toContainText('Your game goes onYou v <i>hard');

  await host.server.kill();
  await expect(status(friend)).toContainText('No connection');
  await clickSquares(friend, 'c3 c2');
  await expect(square(friend, 'c2')).toHaveAccessibleName(/pawn of yours/);
  host.server = await host.server.again();
  await expect(status(friend)).toContainText('You play c3c2.Ann to move');
  await page.reload();
  await expect(lead(page)).toContainText('Your turn');
  await expect(page).toHaveTitle(/^\(1\) /);
  await link(page, 'Continue').click();
  await clickSquares(page, 'a2 b3');
  await expect(page.getByText('The result changed at')).toBeVisible();
  await expect(status(friend)).toContainText('Ann wins');
  const secrets = [
    new URL(invited).hash.split('=').at(-1),
    (await seatOf(page)).token,
    (await seatOf(friend)).token,
  ];
  expect(
    requests.filter((url) => secrets.some((secret) => url.split('#')[0].includes(secret))),
  ).toEqual([]);

  await button(friend, 'Rematch').click();
  await expect(friend.getByRole('heading', { name: 'Waiting for the others' })).toBeVisible();
  await expect(friend.getByText('accept from the finished game')).toBeVisible();
  await goTo(page, 'Play');
  await expect(lead(page)).toContainText('A rematch is offered');
  await link(page, 'Continue').press('Enter');
  await button(page, 'Accept a rematch from <i>hard').press('Enter');
  await expect(status(friend)).toContainText('Your move');
  await pause(page);
  await confirm(page, 'Resign');
  await expect(result(friend)).toContainText('You winAnn resigns.');
  await page.goto(invited);
  await expect(link(page, 'Go to the rematch')).toBeVisible();

  await page.goto(invited.replace('127.0.0.1', OTHER_DEVICE));
  await expect(page.getByRole('alert')).toContainText('has been used');
  await link(page, 'Watch the game').click();
  await expect(page.getByRole('heading', { name: 'Watching Hexapawn' })).toBeVisible();
  await expect(status(page)).toContainText('Ann wins');
});

test('a seat and a move outlast a lost answer and a reload, and a backup adds no second seat', async ({
  page,
  friend,
  host,
}, info) => {
  const invited = await invite(page, host.server.address, 'Hexapawn');
  await expect(page.getByText('You can leave this page')).toBeVisible();
  await friend.route('**/join', async (route) => {
    await route.fetch({ url: route.request().url().replace(OTHER_DEVICE, '127.0.0.1') });
    await route.abort();
  });
  await join(friend, invited, 'Bob');
  await expect(friend.getByRole('alert')).toContainText('cannot be reached');
  await expect(status(page)).toContainText('Your move');
  await friend.unrouteAll();
  await friend.reload();
  await button(friend, 'Join the game').click();
  await expect(status(friend)).toContainText('Ann to move');

  await page.route('**/moves', (route) => route.abort());
  await clickSquares(page, 'a1 a2');
  await expect(status(page)).toContainText('Your move will be sent');
  await goTo(page, 'Settings');
  const path = await download(page, 'Download all', info.outputPath('all.json'));
  await page.unrouteAll();
  await page.reload();
  await expect(status(friend)).toContainText('Ann plays a1a2');
  await page.getByLabel('Restore a backup').setInputFiles(path);
  await expect(page.getByText('Games restored: 0. Here already: 1.')).toBeVisible();
});

test('two friends play a whole word game with challenges, through a restart', async ({
  page,
  friend,
  host,
}, info) => {
  test.setTimeout(240_000);
  const { lexicon } = await loadWordList();
  const game = words({ lexicon, challenge: 'double' });
  const pages = [page, friend];
  const best = (position) => game.bestPlays(position, 1).at(0)?.move.tiles;

  /** The server's bag has no seed, and now and then deals Bob a rack with no word in it. */
  async function sitDown() {
    const options = { 'Challenge rule': 'double', Clock: '25' };
    await join(friend, await invite(page, host.server.address, 'Words', options), 'Bob');
    await expect(status(friend)).toContainText('Ann to move');
    const seats = await Promise.all(pages.map(seatOf));
    const { record } = await host.server.view(seats[1].id, seats[1].token);
    if (best({ ...Match.restore(game, record).position, turn: 1 })) return seats;
    return sitDown();
  }
  const seats = await sitDown();

  /** The position as its mover sees it, once that ply has been reached. */
  async function at(ply: number) {
    const { id } = seats[0];
    await expect.poll(async () => (await host.server.view(id)).ply, { intervals: [20] }).toBe(ply);
    const { turn, outcome } = await host.server.view(id);
    if (!outcome) await expect(status(pages[turn])).toContainText('Your move');
    return Match.restore(game, (await host.server.view(id, seats[turn].token)).record).position;
  }

  async function lay({ turn, board }, tiles) {
    const mover = pages[turn];
    const count = board.flat().filter(Boolean).length;
    await expect(onBoard(mover)).toHaveCount(count);
    for (const { row, column, tile } of tiles) {
      const isBlank = tile !== tile.toUpperCase();
      const name = new RegExp(`^${isBlank ? 'blank' : `${tile}, \\d+ points?`}$`, 'i');
      await mover
        .getByRole('group', { name: 'Rack' })
        .getByRole('button', { name })
        .first()
        .dispatchEvent('click');
      await expect(mover.locator('[data-slot][aria-pressed=true]')).toHaveCount(1);
      await square(mover, `${String.fromCharCode(97 + column)}${row + 1}`).dispatchEvent('click');
      if (isBlank) await button(mover, tile.toUpperCase()).press('Enter');
      await expect(mover.locator('[data-slot][aria-pressed=true]')).toHaveCount(0);
    }
    await expect(onBoard(mover)).toHaveCount(count + tiles.length);
    return () => button(mover, 'Play').press('Enter');
  }

  const opening = await at(0);
  const letters = opening.racks[0].filter((tile) => tile !== '?');
  const phony = [letters, letters.toReversed()].find((tiles) => !lexicon.has(tiles.join('')));
  await (
    await lay(
      opening,
      phony.map((tile, index) => ({ row: 7, column: 7 + index, tile })),
    )
  )();
  await at(1);
  for (const name of ['Hint', 'Undo', 'Download'])
    await expect(button(friend, name)).toHaveCount(0);
  await openMore(friend);
  await expect(friend.getByRole('dialog')).not.toContainText(/Look up|Download|Undo/);
  await friend.keyboard.press('Escape');
  await confirm(friend, 'Challenge');
  await expect(status(page)).toContainText('the play is withdrawn');
  await expect(status(friend)).toContainText('the play is withdrawn');

  const second = await at(2);
  const play = await lay(second, best(second));
  await host.server.kill();
  for (const each of pages) await expect(status(each)).toContainText('No connection');
  await play();
  await expect(status(friend)).toContainText('Your move will be sent');
  await onBoard(friend).first().dispatchEvent('click');
  await expect(onBoard(friend)).toHaveCount(best(second).length);
  await checkScreen(friend, info, 'friend-words');
  await friend.setViewportSize(PHONE.viewport);
  host.server = await host.server.again();

  const third = await at(3);
  const playThird = await lay(third, best(third));
  await page.reload();
  await expect(onBoard(page)).toHaveCount(best(second).length + best(third).length);
  await playThird();
  let position;
  for (let ply = 4; !(position = await at(ply)).ending; ply++) {
    if (position.lastPlay?.endsGame)
      await button(pages[position.turn], 'Accept it, and end the game').press('Enter');
    else if (best(position)) await (await lay(position, best(position)))();
    else await confirm(pages[position.turn], 'Pass');
  }

  for (const each of pages) {
    await expect(each.locator('.score')).toHaveText(position.scores.map(String));
    await link(each, 'See the story').press('Enter');
    await link(each, 'Every move, in numbers').press('Enter');
    await expect(each.getByRole('heading', { name: 'Analysis board' })).toBeAttached();
  }
  await expect(button(page, 'Delete from this turn on')).toHaveCount(0);
  const { saved } = (await stored(friend, 'games')).find((row) => row.friend.id === seats[1].id);
  const { history } = Match.restore(game, saved).mainLine();
  expect(history[0].position.racks).toEqual([opening.racks[0], second.racks[1]]);
});

test('a game follows a server that was restored, and says when its word list is gone', async ({
  page,
  host,
}) => {
  const invited = await invite(page, host.server.address, 'Words');
  const { id, token } = await seatOf(page);
  const body = { invite: new URLSearchParams(invited).get('invite'), name: 'Bob' };
  await host.server.call(`/${id}/join`, undefined, body);
  const path = `${host.folder}/${id}.json`;
  const backup = readFileSync(path, 'utf8');
  await host.server.move(id, token, 0, 'pass');
  await expect(status(page)).toContainText('Bob to move');
  await host.server.kill();
  writeFileSync(path, backup.replace(/gridwise-english|(?<="fingerprint":")\w+/g, 'gone'));
  host.server = await host.server.again();
  await expect(status(page)).toContainText('no longer has this game’s word list');
  await expect.poll(async () => (await seatOf(page)).seen.ply).toBe(0);
});

test('a static host offers no friend, and says why to a link', async ({ page }) => {
  const asked = page.waitForResponse('**/server.json');
  await page.goto('./');
  expect((await asked).ok()).toBe(true);
  await expect(page.getByLabel('Opponent').first().locator('option').last()).toHaveText('A person');
  await page.goto('./#/invite?game=pawns');
  await expect(page.getByRole('heading', { name: 'There is no server here' })).toBeVisible();
});

test('an invite names its terms, is told from one that was cut short, and can be withdrawn', async ({
  page,
  friend,
  host,
}) => {
  const invited = await invite(page, host.server.address, 'Pawns', { Rows: '5', Clock: '3d' });
  const far = invited.replace('127.0.0.1', OTHER_DEVICE);
  await friend.goto(far);
  await expect(friend.getByText('Pawns 5x4 for 2, 3 days a move.')).toBeVisible();
  await friend.goto(far.replace(/&invite=.*/, ''));
  await expect(friend.getByText('it was cut short')).toBeVisible();
  await friend.goto(far.replace(/\?.*/, ''));
  await expect(friend.getByRole('alert')).toContainText('It names no game');

  await confirm(page, 'Withdraw');
  await expect(link(page, 'Start a word game')).toBeVisible();
  await friend.goto(far);
  await expect(friend.getByRole('alert')).toContainText('withdrawn');
});

test('a link carries a seat to another device, and a resignation outlasts the other’s move', async ({
  page,
  friend,
  host,
}) => {
  const invited = await invite(page, host.server.address, 'Hexapawn', { Clock: '1d' });
  const { id } = await seatOf(page);
  const body = { invite: new URLSearchParams(invited).get('invite'), name: 'human' };
  const { token } = (await host.server.call(`/${id}/join`, undefined, body)).body;
  await expect(page.getByRole('timer')).toHaveText(['1d 00h', /^(23h|1d 00h)$/]);
  await button(page, 'Go on from another device').click();
  await friend.goto(
    (await page.getByLabel('Link', { exact: true }).inputValue()).replace(
      '127.0.0.1',
      OTHER_DEVICE,
    ),
  );
  await expect(status(friend)).toContainText('Your move');
  await expect(friend).not.toHaveURL(/seat=/);
  await clickSquares(friend, 'a1 a2');
  await expect(status(page)).toContainText('You play a1a2.human to move');

  await friend.route('**/api/**', (route) => route.abort());
  await confirm(friend, 'Resign');
  await goTo(friend, 'Tools');
  await host.server.move(id, token, 1, 'c3c2');
  await friend.unrouteAll();
  await friend.reload();
  await expect.poll(async () => (await host.server.view(id)).outcome?.winner).toBe(1);
});

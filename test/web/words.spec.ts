import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  button,
  centreOf,
  download,
  drag,
  expect,
  openWords,
  rack,
  rendered,
  square,
  status,
  test,
} from './app.js';

const preview = (page) => page.locator('.preview');
const rackText = (page) =>
  rack(page)
    .allTextContents()
    .then((tiles) => tiles.join(''));

test('lays tiles by drag, tap and typing, with the score and faults as it goes', async ({
  page,
}) => {
  await openWords(page, 'AEINRS?/BBCCDDE');
  await drag(page, rack(page).nth(4), rack(page).nth(0));
  await expect.poll(() => rackText(page)).toBe('RAEINS');
  await drag(page, rack(page).nth(0), square(page, 'h8'));
  await rack(page).nth(2).click();
  await square(page, 'j8').click();
  await expect(preview(page)).toContainText('gap at i8');
  await drag(page, square(page, 'j8'), square(page, 'i8'));
  await rack(page).nth(6).click();
  await square(page, 'j8').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Q' }).click();
  await expect(preview(page)).toHaveText('4 points REQ 4 REQ is not in the word list.');
  await button(page, 'Recall').click();
  await button(page, 'Shuffle').click();
  expect([...(await rackText(page))].sort().join('')).toBe('AEINRS');

  await square(page, 'h8').click();
  await page.keyboard.type('retainsx');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('s');
  await expect(preview(page)).toContainText('64 points RETAINS 14 + full rack 50');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Hard plays');
  await expect(page.getByRole('row', { name: 'You 8H REtAINS 64 64' })).toBeVisible();
  await expect(square(page, 'j8')).toHaveAccessibleName('j8, blank as T');
  await expect(page.getByRole('region', { name: 'Unseen tiles' })).toContainText('in the bag');
});

test('hides the racks between the turns of three people, in the page and in its link', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openWords(page, 'AEINRST/JKQVVXZ/OOOOUUU', ['human', 'human', 'human']);
  await expect(rack(page)).toHaveCount(0);
  await button(page, 'Show the rack of Player 1').click();
  await button(page, 'Pass').click();
  await expect(rack(page)).toHaveCount(0);
  await button(page, 'Show the rack of Player 2').click();
  await button(page, 'Copy link').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\/15\+JKQVVXZ\/\/\+0\/0\/0\+1$/,
  );
  await button(page, 'Exchange').click();
  for (const name of ['Q, 10 points', 'Z, 10 points'])
    await page.getByRole('dialog').getByRole('button', { name }).click();
  await button(page, 'Exchange these').click();
  await expect(status(page)).toContainText('Player 2 exchanges 2.');
  await expect(page.locator('main')).not.toContainText('QZ');
});

test('plays a whole word game on hints, reviews it and downloads it', async ({ page }, info) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Play Words' }).click();
  await expect(status(page)).toContainText('Your move');
  await openWords(page, 'AEINRST/BBCCDDE', ['human', 'expert']);
  while (await button(page, 'Hint').isVisible()) {
    await button(page, 'Hint').click();
    const [place, word] = (await status(page).locator('strong').textContent())!.split(' ');
    if (!word) await button(page, 'Pass').click();
    else {
      const first = square(page, (/\D/.exec(place)![0] + /\d+/.exec(place)![0]).toLowerCase());
      await first.click();
      await rendered(page);
      const way = /^\d/.test(place) ? 'across' : 'down';
      if (!(await page.getByRole('grid').getAttribute('aria-label'))!.includes(way))
        await page.keyboard.press('Space');
      await page.keyboard.type(word);
      await button(page, 'Play').click();
    }
    await expect(status(page)).not.toContainText('Hint');
    await expect(status(page)).toContainText(/Your move|win|draw/);
  }
  const scores = (await page.locator('.scores dd').allTextContents()).map(Number);
  expect(Math.min(...scores)).toBeGreaterThan(200);
  for (const [name, path] of [
    ['Download', 'game.json'],
    ['Download GCG', 'game.gcg'],
  ]) {
    const saved = await download(page, name, info.outputPath(path));
    const report = execFileSync(
      process.execPath,
      ['dist/cli/main.cjs', 'review', saved, '--json'],
      {
        encoding: 'utf8',
      },
    );
    expect(JSON.parse(report)).toMatchObject({ scores, warnings: [], unlistedWords: [] });
  }
  await button(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('ExpertMean loss 0.0');
});

test.describe('on a touch phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('taps a pawn, and drags a tile with a finger', async ({ page, context }) => {
    await page.goto('./#/new?game=pawns');
    await square(page, 'b1').tap();
    await square(page, 'b2').tap();
    await expect(status(page)).toContainText('Medium plays');

    await openWords(page, 'AEINRST/BBCCDDE');
    const finger = await context.newCDPSession(page);
    const [from, to] = [await centreOf(rack(page).first()), await centreOf(square(page, 'h8'))];
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    // A finger that lifts at full speed is a fling, and Chromium spends the next tap on stopping it.
    await page.waitForTimeout(200);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(square(page, 'h8')).toHaveAccessibleName(/A, 1 point, new/);
    await rack(page).last().tap();
    await square(page, 'i8').tap();
    await button(page, 'Play').tap();
    await expect(page.getByRole('row', { name: 'You 8H AT 4 4' })).toBeVisible();
  });
});

test('reviews a pasted or dropped record, as text, and names the line of a fault', async ({
  page,
}) => {
  const record = readFileSync('test/fixtures/short.gcg', 'utf8').replace(
    'long shot',
    '<img src=x>',
  );
  await page.goto('./#/review');
  await page.getByLabel('Or paste it').fill(record.replace('8H RETAINS', '8J RETAINS'));
  await button(page, 'Review').click();
  await expect(page.getByRole('alert')).toContainText('Line 11: "RETAINS" runs off the board');

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'short.gcg'));
    return transfer;
  }, record);
  await page.locator('.dropzone').dispatchEvent('drop', { dataTransfer });
  await expect(status(page)).toContainText(
    /Zoë plays 8D CRANET for 22. It was withdrawn. blunder.*missed full-rack.*It was a <img src=x>/s,
  );
  await page.getByRole('switch').check();
  await expect(page.getByRole('gridcell', { name: /new/ })).toHaveCount(7);
  await button(page, 'Last').click();
  await expect(status(page)).toContainText('No grade: the rack is not known');
  await expect(page.getByRole('img', { name: /ending at Zoë 16, Second Player 71/ })).toBeVisible();
});

test('steps through a review by arrow keys, keeps it through a reload, and leaves it by Back', async ({
  page,
}) => {
  await page.goto('./#/review');
  const record = readFileSync('test/fixtures/short.gcg', 'utf8');
  await page.getByLabel('Or paste it').fill(record.replace('+66 66', '+67 67'));
  await button(page, 'Review').click();
  await expect(page.getByText('the move scores 66, not the recorded 67')).toBeInViewport();
  await page.reload();
  await expect(status(page)).toContainText('CRANET');
  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText('RETAINS');
  await page.goBack();
  await expect(page.getByLabel('Or paste it')).toBeVisible();
});

test('types without a click, names a missing letter, and starts over at Escape', async ({
  page,
}) => {
  await openWords(page, 'AEINRST/BBCCDDE');
  await button(page, 'Shuffle').click();
  await page.keyboard.type('raq');
  await expect(preview(page)).toContainText('You have no Q');
  await page.keyboard.press('Escape');
  await page.keyboard.type('tea');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: 'You 8H TEA 6 6' })).toBeVisible();
});

test('marks a hint on the board, and spells out an exchange', async ({ page }) => {
  await openWords(page, 'AEINRST/BBCCDDE');
  await button(page, 'Hint').click();
  await expect(page.getByRole('gridcell', { name: /hint/ })).toHaveCount(7);
  await openWords(page, 'IIUUUVW/BBCCDDE');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(/Hint: exchange( [IUVW])+, which keeps/);
});

test('holds the keyboard in a dialog, above all else, and gives it back', async ({ page }) => {
  await openWords(page, 'AEINRS?/BBCCDDE');
  await button(page, 'Exchange').press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('button').first()).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(dialog.getByRole('button').first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Exchange')).toBeFocused();

  await rack(page).last().click();
  await square(page, 'h8').click();
  await expect(dialog.getByRole('button').first()).toBeFocused();
  for (const letter of await dialog.getByRole('button').all()) await letter.click({ trial: true });
  await page.keyboard.press('n');
  await expect(page.locator('[data-square] .tile')).toHaveText(['N']);
});

test('keeps each person’s order of tiles, and hands the keyboard on', async ({ page }) => {
  await openWords(page, 'AEINRST/BBCCDDE', ['human', 'human']);
  await button(page, 'Show the rack of Player 1').click();
  await drag(page, rack(page).nth(6), rack(page).nth(0));
  await button(page, 'Pass').press('Enter');
  await expect(page.locator('.cover')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(square(page, 'h8')).toBeFocused();
  await button(page, 'Pass').click();
  await button(page, 'Show the rack of Player 1').click();
  await expect(rack(page)).toHaveText([...'TAEINRS']);
});

test('shows the board, the rack and its buttons on a phone on its side', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await openWords(page, 'AEINRST/BBCCDDE');
  for (const part of [page.getByRole('grid'), rack(page).last(), button(page, 'Play')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

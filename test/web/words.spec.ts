import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  button,
  centreOf,
  download,
  drag,
  expect,
  file,
  openWords,
  rack,
  square,
  status,
  test,
} from './app.js';

const preview = (page) => page.locator('.preview');
const rackText = (page) =>
  rack(page)
    .allTextContents()
    .then((tiles) => tiles.join(''));
const FACET = '15/15/15/15/15/15/15/3FACET7/15/15/15/15/15/15/15';

test('lays tiles by drag, tap and typing, with the score and faults as it goes', async ({
  page,
}) => {
  await openWords(page, 'AEINRS?/BBCCDDE');
  await drag(page, rack(page).nth(4), rack(page).nth(0));
  expect(await rackText(page)).toBe('RAEINS');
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

test('finds, filters, previews and applies the best play', async ({ page }) => {
  const plays = page.getByRole('region', { name: 'Plays' }).getByRole('listitem');
  await page.goto('./#/best');
  await square(page, 'd8').click();
  await page.keyboard.type('facet');
  await page.getByLabel('Your rack').fill('eiijnoreee');
  await expect(page.getByRole('alert').first()).toContainText('at most 7');
  await page.getByLabel('Your rack').fill('eiijnor');
  await expect(plays.first()).toContainText('I7 REJOIN33 pts');
  await page.getByLabel('Word has').fill('join');
  await page.getByLabel('Covers square').fill('E7');
  await expect(plays).toHaveCount(0);
  await page.getByLabel('Covers square').fill('I12');
  await plays.first().click();
  await expect(square(page, 'i9')).toHaveAccessibleName('i9, J, 8 points, new');
  await button(page, 'Apply the play').click();
  await expect(page.getByLabel('Your rack')).toHaveValue('I');
  await page.reload();
  await expect(square(page, 'i9')).toHaveAccessibleName('i9, J, 8 points');

  await page.getByText('Paste a board').click();
  const paste = async (text) => {
    await page.getByLabel('CGP or a grid').fill(text);
    await button(page, 'Load the board').click();
  };
  await paste(`${FACET} IIUUUVW/ 0/28 0`);
  await page.getByLabel('Rank by').selectOption('equity');
  await expect(plays.first()).toContainText(/^-/);
  await paste(Array(15).fill('.'.repeat(15)).with(7, '.......CaT.....').join('\n'));
  await expect(page.getByText('Taken as blanks: i8.')).toBeVisible();
  await paste('ab\ncd');
  await expect(page.getByText('The grid is 2x2, but the classic board is 15x15.')).toBeVisible();
});

test('remembers a ruleset and a word list of one’s own', async ({ page }) => {
  await page.goto('./#/best');
  await page.getByLabel('Ruleset', { exact: true }).selectOption('polish');
  await expect(page.getByText('need a word list of your own')).toBeVisible();
  await page
    .getByLabel('Load a ruleset')
    .setInputFiles(file('bad.json', '{"version":1,"rackSize":99}'));
  await expect(page.getByText('bad.json: rackSize must be')).toBeVisible();
  await page.getByLabel('Load a ruleset').setInputFiles('test/fixtures/ruleset-v1.json');
  await page.getByLabel('Load a word list').setInputFiles(file('none.txt', '123'));
  await expect(page.getByText('no usable word')).toBeVisible();
  await page.getByLabel('Load a word list').setInputFiles(file('<b>.txt', 'thé\nzoo'));
  await expect(page.getByText('Skipped 1 line')).toBeVisible();

  await page.goto('about:blank');
  await page.goto('./#/best');
  await expect(page.getByText('Words: <b>.txt (1 word)')).toBeVisible();
  await page.getByLabel('Your rack').fill('thé');
  await expect(page.getByRole('listitem').first()).toContainText('3B [TH]É');
  await button(page, 'Use the built-in list').click();
  await expect(page.getByText('the built-in English list')).toBeVisible();
});

test('lists the words of a free board as one types', async ({ page }) => {
  await page.goto('./#/free');
  await page.getByLabel('Columns').selectOption('25');
  await square(page, 'v1').click();
  await page.keyboard.type('demo');
  await square(page, 'w2').click();
  await page.getByLabel('Type at w2').fill('x');
  await expect(page.locator('dd')).toHaveText(['5', 'demo', 'demo, ex']);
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
  await expect(page.getByRole('alert')).toContainText('line 11: "RETAINS" runs off the board');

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

import { execFileSync } from 'node:child_process';
import {
  button,
  centreOf,
  confirm,
  download,
  drag,
  expect,
  link,
  onBoard,
  openMore,
  openWords,
  pause,
  PHONE,
  playOnHints,
  preview,
  rack,
  rendered,
  result,
  square,
  status,
  test,
} from './app.js';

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
  await page.getByRole('dialog').getByRole('button', { name: 'Q' }).press('Enter');
  await expect(preview(page)).toHaveText('4 points REQ 4 REQ is not in the word list.');
  await button(page, 'Recall').click();
  await pause(page);
  await button(page, 'Shuffle').click();
  expect([...(await rackText(page))].sort().join('')).toBe('AEINRS');

  await square(page, 'h8').click();
  await page.keyboard.type('retainsx');
  await page.keyboard.press('Backspace');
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
  await confirm(page, 'Pass');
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
  await expect(status(page)).toContainText('Player 2 exchanges 2 tiles.');
  await expect(page.locator('main')).not.toContainText('QZ');
});

test('plays a whole word game on hints, reviews it and downloads it', async ({ page }, info) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Play Words' }).click();
  await expect(status(page)).toContainText('Your move');
  await openWords(page, 'AEINRST/BBCCDDE', ['human', 'expert']);
  await playOnHints(page);
  const scores = (await page.locator('.score').allTextContents()).map(Number);
  expect(Math.min(...scores)).toBeGreaterThan(200);
  const reports = [];
  for (const [name, path] of [
    ['Download', 'game.json'],
    ['Download GCG', 'game.gcg'],
  ]) {
    const saved = await download(page, name, info.outputPath(path));
    const report = execFileSync(
      process.execPath,
      ['dist/cli/main.cjs', 'review', saved, '--json', '--vocabulary', 'everyday'],
      {
        encoding: 'utf8',
      },
    );
    reports.push(JSON.parse(report));
    expect(reports.at(-1)).toMatchObject({ scores, warnings: [], unlistedWords: [] });
  }
  // Expert plays by equity, so only a look ahead can fault it.
  const [{ turns, summaries }] = reports;
  const byEquity = turns.filter(({ seat, method }) => seat === 1 && method === 'equity');
  expect(new Set(byEquity.map(({ loss }) => loss))).toEqual(new Set([0]));
  await link(page, 'See the story').click();
  await link(page, 'Every move, in numbers').press('Enter');
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(
    `ExpertMean loss ${summaries[1].meanLoss.toFixed(1)}`,
  );
});

test.describe('on a touch phone', () => {
  test.use(PHONE);

  test('taps a pawn, and drags a tile with a finger', async ({ page, context }) => {
    await page.goto('./#/new?game=pawns');
    await square(page, 'b1').tap();
    await square(page, 'b2').tap();
    await expect(status(page)).toContainText('Medium plays');

    await openWords(page, 'AEINRST/BBCCDDE');
    const finger = await context.newCDPSession(page);
    const [from, to] = [await centreOf(rack(page).first()), await centreOf(square(page, 'h8'))];
    // A finger that lifts at full speed is a fling, and Chromium spends the next tap on stopping it.
    const touch = (type, touchPoints, secondsAgo) =>
      finger.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: Date.now() / 1000 - secondsAgo,
      });
    await touch('touchStart', [from], 2);
    await touch('touchMove', [to], 1);
    await touch('touchEnd', [], 0);
    await expect(square(page, 'h8')).toHaveAccessibleName(/A, 1 point, new/);
    await rack(page).last().tap();
    await square(page, 'i8').tap();
    await button(page, 'Play').tap();
    await openMore(page);
    await expect(page.getByRole('row', { name: 'You 8H AT 4 4' })).toBeVisible();
  });

  test('zooms to the tiles being laid, and pinches', async ({ page, context }) => {
    const width = async () => (await square(page, 'h8').boundingBox()).width;
    await openWords(page, 'AEINRST/BBCCDDE');
    const { y: rackAt } = await centreOf(rack(page).first());
    await rack(page).first().tap();
    await square(page, 'n14').tap();
    await expect.poll(width).toBeGreaterThan(33);
    await expect(square(page, 'n14')).toBeInViewport({ ratio: 0.9 });
    expect((await centreOf(rack(page).last())).y).toBeCloseTo(rackAt, 0);
    await button(page, 'Recall').tap();
    await expect.poll(width).toBeLessThan(24);

    const fingers = await context.newCDPSession(page);
    const { x, y } = await centreOf(square(page, 'h8'));
    for (const [type, gap] of [
      ['touchStart', 30],
      ['touchMove', 45],
      ['touchMove', 60],
    ]) {
      const touchPoints = [-gap, gap].map((offset, id) => ({ x: x + offset, y, id }));
      await fingers.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(width).toBeGreaterThan(38);
    expect(Math.abs((await centreOf(square(page, 'h8'))).x - x)).toBeLessThan(15);
  });

  test('lets no double tap act on what replaces its control', async ({ page }) => {
    const doubleTap = async (locator) => {
      const { x, y } = await centreOf(locator);
      await page.touchscreen.tap(x, y);
      await page.touchscreen.tap(x, y);
      await pause(page);
    };
    await page.setViewportSize({ width: 412, height: 915 });
    await openWords(page, 'AEINRST/BBCCDDE', ['human', 'human']);
    await doubleTap(button(page, 'Show the rack of Player 1'));
    await page.keyboard.type('tea');
    await doubleTap(button(page, 'Recall'));
    await expect(rack(page)).toHaveText([...'AEINRST']);
    await button(page, 'Exchange').tap();
    await pause(page);
    await page.getByRole('dialog').getByRole('button').first().tap();
    await doubleTap(button(page, 'Exchange these'));
    await expect(button(page, 'Show the rack of Player 2')).toBeVisible();
  });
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

test('gives a hint in steps: where, which tiles, and then the play laid', async ({ page }) => {
  await openWords(page, 'AEINRST/BBCCDDE');
  await button(page, 'Hint').click();
  await expect(preview(page)).toContainText('Look at row 8');
  await expect(page.getByRole('gridcell', { name: /hint/ })).toHaveCount(15);
  await expect(page.locator('.holder.hinted')).toHaveCount(0);
  await button(page, 'Tiles?').press('Enter');
  await expect(page.locator('.holder.hinted')).toHaveCount(7);
  await button(page, 'Lay it').press('Enter');
  await expect(onBoard(page)).toHaveCount(7);
  await expect(page.locator('.points')).toHaveText('66');
  await openWords(page, 'IIUUUVW/BBCCDDE');
  await button(page, 'Hint').click();
  await expect(preview(page)).toContainText('lays no tiles');
  await button(page, 'Tiles?').press('Enter');
  await expect(preview(page)).toContainText(/Hint: Exchange [IUVW]+/);
});

test('holds the keyboard in a dialog, above all else, and gives it back', async ({ page }) => {
  await openWords(page, 'AEINRS?/BBCCDDE');
  await button(page, 'Exchange').press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('button').first()).toBeFocused();
  expect(await dialog.evaluate((element) => element.matches(':modal'))).toBe(true);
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
  await confirm(page, 'Pass');
  await expect(page.locator('.cover')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(square(page, 'h8')).toBeFocused();
  await confirm(page, 'Pass');
  await button(page, 'Show the rack of Player 1').click();
  await expect(rack(page)).toHaveText([...'TAEINRS']);
});

test('shows the board, the rack and its buttons on a phone on its side', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await openWords(page, 'AEINRST/BBCCDDE');
  for (const part of [page.getByRole('grid'), rack(page).last(), button(page, 'Play')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

for (const [width, height] of [
  [360, 740],
  [740, 360],
  [1280, 720],
])
  test(`shows a refusal at ${width}x${height}, and moves no button for it`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openWords(page, 'AEINRST/BBCCDDE');
    await expect(page.getByRole('gridcell')).toHaveCount(225);
    const before = await button(page, 'Pass').boundingBox();
    await page.keyboard.type('tsr');
    await expect(preview(page)).toContainText('TSR is not in the word list');
    expect((await button(page, 'Pass').boundingBox())?.y).toBe(before?.y);
    await expect(preview(page)).toBeInViewport({ ratio: 1 });
  });

test('covers a rack again, and uncovers none by Undo', async ({ page }) => {
  await openWords(page, 'AEINRST/BBCCDDE', ['human', 'human']);
  await button(page, 'Show the rack of Player 1').click();
  await button(page, 'Hint').click();
  await expect(preview(page)).toContainText('Hint:');
  await button(page, 'Cover the rack').click();
  await expect(rack(page)).toHaveCount(0);
  await expect(preview(page)).not.toContainText('Hint:');
  await button(page, 'Show the rack of Player 1').press('Enter');
  await confirm(page, 'Pass');
  await button(page, 'Undo').click();
  await expect(button(page, 'Show the rack of Player 1')).toBeVisible();
});

test('keeps the laid tiles and the order of the rack through a reload', async ({ page }) => {
  await openWords(page, 'AEINRST/BBCCDDE');
  await drag(page, rack(page).nth(6), rack(page).nth(0));
  await page.keyboard.type('in');
  await page.reload();
  await expect(onBoard(page)).toHaveText([...'IN']);
  await expect.poll(() => rackText(page)).toBe('TAERS');
  await button(page, 'Pass').click();
  await expect(page.getByRole('dialog')).toContainText('The tiles that you laid go back');
});

test('types on after a tile placed by hand, and plays a dragged word by Enter', async ({
  page,
}) => {
  await openWords(page, 'ACEINS?/BBDDEFG');
  await page.keyboard.type('ca');
  await rack(page).last().click();
  await square(page, 'j8').click();
  await page.getByRole('dialog').getByRole('button', { name: 'T' }).press('Enter');
  await page.keyboard.type('s');
  await expect(onBoard(page)).toHaveText([...'CATS']);
  await page.keyboard.press('Escape');
  await drag(page, rack(page).nth(0), square(page, 'h8'));
  await drag(page, rack(page).nth(5), square(page, 'h9'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: 'You H8 AS 4 4' })).toBeVisible();
});

test('leaves the keyboard on a button that was reached as its dialog opened', async ({ page }) => {
  await openWords(page, 'ACEINS?/BBDDEFG');
  await rack(page).last().click();
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const cancel = document.querySelector<HTMLElement>('dialog > :last-child');
      cancel?.focus();
      if (cancel) watcher.disconnect();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await square(page, 'j8').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  for (let frame = 0; frame < 3; frame++) await rendered(page);
  await expect(button(page, 'Cancel')).toBeFocused();
});

test('types Spanish tiles of two letters from the rack', async ({ page }) => {
  const { presetRuleset } = await import('../../dist/words.js');
  await openWords(page, '[CH]OO[RR]AES/', undefined, [], { ruleset: presetRuleset('spanish') });
  await page.keyboard.type('chorro');
  await expect(onBoard(page)).toHaveText(['CH', 'O', 'RR', 'O']);
});

test('lets a phony be played and challenged, by a person or the computer', async ({ page }) => {
  await openWords(page, 'AEINRST/BBCCDDE', ['human', 'master'], [], { challenge: 'double' });
  await page.keyboard.type('tnsr');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText(
    /the play is withdrawn.*Master (plays|exchanges)|Master (plays|exchanges)/,
  );
  await expect(page.getByRole('row', { name: 'You withdrawn -8 0' })).toBeVisible();

  await openWords(page, 'AACEFST/EIIJNOR', ['hard', 'human'], ['8D FACET'], { challenge: '5pt' });
  await confirm(page, 'Challenge');
  await expect(status(page)).toContainText('the play is good, so its player gains 5.');
  await expect(button(page, 'Challenge')).toHaveCount(0);
});

test('warns of scoreless turns, and says why the game ended and what was left', async ({
  page,
}) => {
  const moves = ['8D FACET', ...Array(4).fill('pass')];
  await openWords(page, 'AACEFST/EIIJNOR', ['human', 'human'], moves);
  await expect(preview(page)).toContainText('2 more turns without a score end the game');
  for (const player of [2, 1]) {
    await button(page, `Show the rack of Player ${player}`).press('Enter');
    await confirm(page, 'Pass');
  }
  await expect(result(page)).toContainText(
    /ended after 6 turns without a score. Tiles left: Player 1 \S{7}, Player 2 EIIJNOR/,
  );
});

test('counts overtime, and resigns', async ({ page }) => {
  await openWords(page, 'AEINRST/BBCCDDE', undefined, [], { clock: { minutes: 0.01 } });
  await expect(page.getByRole('timer').first()).toHaveText('−0:01');
  await confirm(page, 'Resign');
  await expect(status(page)).toContainText('Hard wins');
  await expect(result(page)).toContainText('You resigned');
});

for (const [name, index] of [
  ['lead', 0],
  ['helper', -1],
])
  test(`says so when the ${name} dies without a word, and gives a hint on the next try`, async ({
    page,
  }) => {
    await page.clock.install();
    await openWords(page, 'AEINRST/BBCCDDE', ['human', 'easy']);
    await button(page, 'Hint').click();
    await expect(preview(page)).toContainText('Hint:');
    await confirm(page, 'Pass');
    await expect(status(page)).toContainText(/Easy (plays|exchanges)/);
    const worker = page
      .workers()
      .filter((each) => each.url().includes('words'))
      .at(index);
    await Promise.all([
      worker.waitForEvent('close'),
      worker.evaluate(() => void setTimeout(() => close())),
    ]);
    await button(page, 'Hint').click();
    await expect(async () => {
      await page.clock.runFor(4000);
      expect(await page.getByText('A thread of the engine stopped').count()).toBe(1);
    }).toPass({ intervals: [0] });
    await button(page, 'Try again').click();
    await expect(preview(page)).toContainText('Hint:');
  });

test('plays no other word than was typed, and types on after a reload', async ({ page }) => {
  await openWords(page, 'ACSTXZE/BBDDEFG');
  await page.keyboard.type('cart');
  await page.keyboard.press('Enter');
  await expect(preview(page)).toContainText('You have no R');
  await expect(onBoard(page)).toHaveText([...'CA']);
  await page.reload();
  await expect(onBoard(page)).toHaveText([...'CA']);
  await page.keyboard.type('t');
  await expect(onBoard(page)).toHaveText([...'CAT']);
});

test('keeps what one player looked up from the next', async ({ page }) => {
  await openWords(page, 'AEINRST/BBCCDDE', ['human', 'human']);
  await button(page, 'Show the rack of Player 1').click();
  await page.getByText('Look up a word').click();
  await page.getByLabel('Word to look up').fill('retains');
  await confirm(page, 'Pass');
  await expect(page.getByLabel('Word to look up')).toHaveValue('');
});

test('has a coach who holds the computer back after a bad move', async ({ page }) => {
  await openWords(page, 'AEINRST/BBCCDDE');
  await page.getByLabel('Coach me').check();
  await page.keyboard.type('at');
  await page.keyboard.press('Enter');
  await button(page, 'Take it back').click();
  await expect(onBoard(page)).toHaveCount(0);
  await square(page, 'b8').click();
  await page.keyboard.type('retains');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Hard plays');
  await expect(preview(page).locator('.solved')).toBeVisible();
});

for (const viewport of [PHONE.viewport, { width: 1280, height: 720 }, { width: 740, height: 360 }])
  test(`has all of a game on one screen at ${viewport.width}x${viewport.height}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await openWords(page, 'AACEFST/EIIJNOR', ['x'.repeat(40), 'human'], ['8D FACET'], {
      challenge: 'double',
      clock: { minutes: 25 },
    });
    await button(page, /^Show the rack/).press('Enter');
    const parts = [
      '.score',
      '[role=timer]',
      '.bag',
      '[role=grid]',
      '[data-slot]',
      '.controls button',
      '.sections a',
    ];
    for (const part of await page.locator(parts.join()).all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
    await expect(link(page, 'Rematch')).toHaveCount(0);
  });

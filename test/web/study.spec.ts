import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  button,
  download,
  drop,
  expect,
  file,
  goTo,
  knowAll,
  link,
  onBoard,
  openRecord,
  pause,
  PHONE,
  rendered,
  sheetField,
  square,
  status,
  stored,
  test,
} from './app.js';

const RECORD = readFileSync('test/fixtures/short.gcg', 'utf8');
const PLAYERS = '#player1 a Ann\n#player2 b Bob\n';
const caption = (page) => page.locator('.preview');
const plays = (page) => page.getByRole('region', { name: 'Plays' });
const scoreSheet = (page) => page.getByRole('region', { name: 'Score sheet' });
const advice = (page) => page.locator('.advice');
const summary = (page) => page.getByRole('region', { name: 'Summary' });
const referencePosition = (name: string) =>
  JSON.parse(readFileSync(`test/reference/${name}.jsonl`, 'utf8').split('\n')[0]).cgp;

test.beforeEach(({ page }) => knowAll(page));

test('opens a pasted or dropped record, as text, and names the line of a fault', async ({
  page,
}) => {
  await page.goto('./#/review');
  await page.getByLabel('Or paste it').fill(RECORD.replace('8H RETAINS', '8J RETAINS'));
  await button(page, 'Review').click();
  await expect(page.getByRole('alert')).toContainText('Line 11: "RETAINS" runs off the board');

  await drop(page, file('short.gcg', RECORD.replace('long shot', '<img src=x>')));
  await expect(caption(page)).toContainText(
    'Zoë plays 8D CRANET for 22. Second Player challenges: the play is withdrawn (-22). blunder by common words',
  );
  await expect(advice(page)).toContainText(
    /Among common words, better was \w+ \w+\. The play was challenged off\. \w+ at \w+ was there for \d+.*Not in this word list: CRANET/s,
  );
  await expect(page.getByRole('region', { name: 'This turn' })).toContainText(
    'It was a <img src=x>',
  );
  await expect(scoreSheet(page)).toContainText(
    /withdrawn −22 = 0.*stood a challenge \+5 = 71.*exchange IUUV/s,
  );
  await expect(page.getByRole('img', { name: /ending at Zoë 16, Second Player 71/ })).toBeVisible();
  await expect(page.getByText('does not name the players’ word list')).toHaveCount(1);
  await expect(summary(page)).toContainText(
    /points a turn.*Lost most: an estimated [\d.]+% chance to win on turn 3, [\d.]+ points on turn 1\..*does not name/,
  );
  await scoreSheet(page).getByRole('button', { name: /IUUV/ }).click();
  await expect(caption(page)).toContainText('Second Player exchanges IUUV.');
  await scoreSheet(page).getByRole('button').last().click();
  await expect(advice(page)).toContainText('No grade: the rack is not known');

  await drop(page, file('other.gcg', RECORD.replace('Zoë', 'Ann')));
  await expect(caption(page)).toContainText('Ann plays');
});

test('steps by arrow keys, keeps its turn through a reload, and is left by Back', async ({
  page,
}) => {
  await openRecord(page, RECORD.replace('+66 66', '+67 67'));
  await expect(page.getByText('the move scores 66, not the recorded 67')).toBeInViewport();
  await page.keyboard.press('ArrowRight');
  await expect(caption(page)).toContainText('RETAINS');
  await page.reload();
  await expect(caption(page)).toContainText('RETAINS');
  await expect(page.getByText('the move scores 66, not the recorded 67')).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Or paste it')).toBeVisible();
});

test.describe('on two cores', () => {
  test.use({ cores: 2 });

  test('rates the candidates as it thinks, stops and deepens', async ({ page }) => {
    const games = async () =>
      Number(/From ([\d,]+)/.exec(await plays(page).textContent())?.[1].replace(',', ''));
    await openRecord(page);
    await expect(plays(page).getByRole('listitem').first()).toContainText(
      /[\d.]+% ± [\d.]+ pts, keeps nothing/,
    );
    await button(page, 'Stop').first().click();
    await pause(page);
    const stoppedAt = await games();
    await pause(page);
    expect(await games()).toBe(stoppedAt);
    await button(page, 'Deepen').click();
    await expect.poll(games).toBeGreaterThan(stoppedAt);
    await expect(plays(page)).not.toContainText('CRANET');
    await plays(page).getByRole('listitem').first().getByRole('button').click();
    await expect(page.getByRole('gridcell', { name: /new/ })).toHaveCount(7);
    await expect(caption(page)).toHaveText(
      /^\s*Candidate: \w+ \w{7} scores \d+, and keeps nothing.$/,
    );
    await button(page, 'Try it').press('Enter');
    await expect(caption(page)).toContainText(/Zoë plays \w+ \w{7} for/);
  });
});

test('keeps a move that is tried as a side line, with its grade and a note', async ({ page }) => {
  await openRecord(page);
  await expect(summary(page)).toContainText('Mean loss');
  const ofTheGame = await summary(page).locator('.facts').textContent();
  await page.keyboard.type('cat');
  await page.keyboard.press('Enter');
  await expect(caption(page)).toContainText('Zoë plays 8H CAT for 10. blunder');
  await page.getByLabel('Note on this turn').fill('Too timid');
  await page.reload();
  await expect(page.getByLabel('Note on this turn')).toHaveValue('Too timid');
  await expect(advice(page)).toContainText(/^Better was/);
  await expect(summary(page).locator('.facts')).toHaveText(ofTheGame);
  await button(page, 'Next').click();
  await expect(page.locator('[data-slot]')).toHaveText([...'AEINRST']);
  await button(page, 'Back to the game').click();
  await expect(caption(page)).toContainText('CRANET');
  await page
    .getByRole('group', { name: 'Lines from here' })
    .getByRole('button', { name: '8H CAT' })
    .press('Enter');
  await button(page, 'Delete from this turn on').press('Enter');
  await expect(caption(page)).toContainText('CRANET');
  await button(page, 'Undo the deletion').press('Enter');
  await expect(page.getByLabel('Note on this turn')).toHaveValue('Too timid');
});

test('judges a move that is tried by the whole list, and the game by common words', async ({
  page,
}) => {
  await openRecord(page, `${PLAYERS}>a: AEINRST - +0 0\n>b: ADEEGOT 8D GOATEED +72 72`);
  await button(page, 'Next').click();
  await expect(caption(page)).toContainText('GOATEED for 72. best by common words');
  await expect(advice(page)).toContainText('Among common words, no move is better.');
  await page.keyboard.type('goateed');
  await page.keyboard.press('Enter');
  await expect(advice(page)).toContainText(/^Better was 8B DOGEATE/);
  await expect(caption(page)).not.toContainText('common words');
  await expect(page.getByText('This is a side line')).toBeVisible();

  await button(page, 'Back').click();
  await expect(caption(page)).toContainText('passes');
  await expect(page.getByText('This is a side line')).toBeHidden();
  await button(page, 'Delete from this turn on').click();
  await expect(scoreSheet(page).getByRole('listitem')).toHaveCount(2);
  await button(page, 'Yes, delete them').press('Enter');
  await expect(scoreSheet(page)).toBeHidden();
  await button(page, 'Undo the deletion').press('Enter');
  await expect(scoreSheet(page)).toContainText(/GOATEED.*tried/);
});

test('rates a turn once its rack is given', async ({ page }) => {
  await openRecord(page);
  await scoreSheet(page).getByRole('button', { name: /CaT/ }).click();
  await expect(plays(page).getByRole('listitem').first()).toContainText(
    /keeps (\S+ and )?4 unknown/,
  );
  await page.getByLabel('The whole rack').fill('?RTQQQQ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert').first()).toContainText('4 Q tiles');
  await page.getByLabel('The whole rack').fill('?RTEING');
  await page.keyboard.press('Enter');
  await expect(caption(page)).toContainText('7H CaT for 7. blunder by common words');
});

test('analyses the game, keeps the result, and goes on with it after a reload', async ({
  page,
}) => {
  await openRecord(page);
  await button(page, 'Analyse the game').click();
  await expect(page.getByRole('progressbar', { name: /Analysed/ })).toBeVisible();
  await page.reload();
  const chart = page.getByRole('img', { name: /chance to win for Zoë.*mistakes: 1, 3, 4\./ });
  await expect(chart).toBeVisible({ timeout: 90_000 });
  await expect(button(page, 'Analyse the game')).toBeVisible();
  await page.reload();
  await expect(chart).toBeVisible();
  await expect(summary(page)).toContainText(
    /Lost most: (an estimated [\d.]+% chance to win on turn \d(, )?)+\./,
  );
});

test('steps through an endgame’s proven line, from Best play', async ({ page }) => {
  const cgp = referencePosition('endgames');
  await page.goto(`./#/best?${new URLSearchParams({ cgp }).toString()}`);
  await expect(plays(page)).toContainText('This is best play, proven', { timeout: 60_000 });
  const steps = plays(page).getByRole('group').first().getByRole('button');
  const [count, best] = [
    await steps.count(),
    await plays(page).locator('.badge').first().textContent(),
  ];
  await steps.first().click();
  await expect(scoreSheet(page).getByRole('listitem')).toHaveCount(count);
  await expect(caption(page)).toContainText('best');
  await button(page, 'Last').click();
  await expect(caption(page)).toContainText(
    { wins: 'Player 1 wins', loses: 'Player 2 wins' }[best],
  );
  await expect(scoreSheet(page)).toContainText('tiles left');
});

test('shows which draws win with one tile in the bag', async ({ page }) => {
  const cgp = referencePosition('one-in-bag');
  await page.goto(`./#/best?${new URLSearchParams({ cgp }).toString()}`);
  await expect(plays(page).getByRole('listitem').first()).toContainText(
    /(Wins|Loses) if the bag holds \S/,
  );
  await page.getByLabel('Your rack').fill('QQQ');
  await expect(plays(page)).toContainText('Correct the position');
});

test('changes the rules and the list of one game alone', async ({ page }) => {
  await openRecord(page);
  await page.getByLabel('Load a word list').setInputFiles(file('ours.txt', 'cranet\nretains'));
  await expect(page.getByText('Words: ours.txt')).toBeVisible();
  await expect(scoreSheet(page)).toContainText('Phony: CRANES');
  await page.reload();
  await expect(page.getByText('Words: ours.txt')).toBeVisible();
  await page.getByLabel('Ruleset', { exact: true }).selectOption('friends');
  await button(page, 'Open a copy under these rules').click();
  await expect(page.getByText('the bundled English list')).toBeVisible();
  await expect(square(page, 'd1')).toHaveAccessibleName(/word times 3/);
  await page.goto('./#/record');
  await expect(page.getByLabel('Ruleset', { exact: true })).toHaveValue('classic');
});

test('records a game by keyboard, takes a correction, and ends in analysis and GCG', async ({
  page,
}, info) => {
  await page.goto('./#/record');
  await page.getByLabel('Player 1').fill('Ann');
  await rendered(page);
  await page.getByLabel('Challenge rule').selectOption('5pt');
  const sheet = sheetField(page);
  await sheet.focus();
  await page.keyboard.type(
    'acenrst 8d crane 22\n9d at\nchallenge lost\n8d cranesx\nchallenge won\n-3\n',
  );
  await expect(page.locator('.score')).toHaveText(['22', '13']);
  await expect(status(page)).toContainText('Line 1: the move scores 20, not the recorded 22');
  await expect(page.getByRole('region', { name: 'Unseen tiles' })).toContainText('in the bag');

  const text = await sheet.inputValue();
  await sheet.fill(text.replace('8d crane 22', '8d cra'));
  await sheet.fill(text.replace('8d crane 22', '8d crate'));
  await expect(status(page)).toContainText('Line 4: square g8 holds T, not N');
  await page.reload();
  await sheet.fill((await sheet.inputValue()).replace('cranesx', 'cratesx'));
  await expect(page.locator('.score')).toHaveText(['20', '13']);
  await square(page, 'h7').click();
  await pause(page);
  await square(page, 'h7').click();
  await page.keyboard.type('hex');
  await expect(onBoard(page)).toHaveCount(9);
  await expect(sheet).toHaveValue(/\nH7 hex$/);

  const path = await download(page, 'Download GCG', info.outputPath('table.gcg'));
  const report = execFileSync(process.execPath, ['dist/cli/main.cjs', 'review', path, '--json']);
  expect(JSON.parse(String(report))).toMatchObject({ scores: [33, 13], warnings: [] });
  await button(page, 'Analyse it').click();
  await expect(caption(page)).toContainText('Ann plays 8D CRATE for 20');
  await page.getByLabel('Note on this turn').fill('Mine');
  await button(page, 'Next').click();
  await page.getByLabel('Note on this turn').fill('Theirs');
  await button(page, 'Pass').click();
  await page.getByRole('link', { name: 'Edit the score sheet' }).click();
  const whole = await sheet.inputValue();
  await sheet.fill('acenrst 8d crate');
  await page.reload();
  await expect(page.getByText('Note on turn 2 (9D AT): Theirs')).toBeVisible();
  await sheet.fill(`${whole.replace('acenrst', 'acehrst')}\npass`);
  await expect(button(page, 'Discard them')).toBeHidden();
  await button(page, 'Analyse it').click();
  await expect(page.getByLabel('Note on this turn')).toHaveValue('Mine');
  await expect(scoreSheet(page).getByRole('listitem').nth(1)).toContainText('other lines · note');
  await expect(button(page, 'Delete from this turn on')).toHaveCount(0);
  await link(page, 'Edit the score sheet').click();
  const gcg = readFileSync(
    await download(page, 'Download GCG', info.outputPath('noted.gcg')),
    'utf8',
  );
  expect(gcg).toMatch(/#note Mine.*#note Theirs/s);
  await sheet.fill(`${await sheet.inputValue()}\n99Z NO\npass`);
  await goTo(page, 'Games');
  await expect(page.locator('.stored a')).toHaveText([/its sheet stops at a fault in line 9/]);
});

test.describe('on a touch phone', () => {
  test.use(PHONE);

  test('has the step buttons and the grade on screen', async ({ page }) => {
    await openRecord(page);
    await expect(caption(page).locator('.badge')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Next')).toBeInViewport({ ratio: 1 });
  });

  test('wraps and numbers a score sheet, with each fault and score at its own line', async ({
    page,
  }) => {
    await page.goto('./#/record');
    const sheet = sheetField(page);
    const rows = page.locator('.ruled > div > div');
    const passes = 'QV pass\nZ pass\n'.repeat(3);
    await sheet.fill(
      `ACENRST 8D CRANE 20 20 # a note that is far too long for one row\n1A AT 8\n8D CRATE\n${passes}`,
    );
    expect(
      await sheet.evaluate((box) => [
        box.scrollWidth - box.clientWidth,
        box.scrollHeight - box.clientHeight,
      ]),
    ).toEqual([0, 0]);
    await expect(rows.nth(2)).toHaveText(/^38D CRATE\?Line 3: square g8 holds N, not T/);

    await sheet.fill(`${'AEINRST pass\nDGLOQUV pass\n'.repeat(3)}overtime 2 1:30`);
    await expect(rows.nth(6).locator('.margin')).toHaveText('P2−20 −41');
    await expect(page.getByText('Player 1: tiles left (AEINRST) −7 = −7')).toBeVisible();
  });
});

test('records in French notation, and keeps the meaning of a sheet that names none', async ({
  page,
}) => {
  await page.goto('./#/record');
  await page.getByLabel('Notation').selectOption('french');
  await sheetField(page).fill('H4 HARDI');
  await expect(page.getByRole('region', { name: 'Game' })).toContainText('French notation');
  await expect(square(page, 'd8')).toHaveAccessibleName(/^d8, H\b/);
  await square(page, 'h1').click();
  await expect(sheetField(page)).toHaveValue('H4 HARDI A8 ');
  await sheetField(page).fill('H4 HARDI');

  await expect.poll(async () => (await stored(page, 'games')).at(0)?.sheet.text).toBe('H4 HARDI');
  const [row] = await stored(page, 'games');
  await stored(page, 'games', [{ ...row, sheet: { ...row.sheet, notation: undefined } }]);
  await page.reload();
  await expect(page.getByLabel('Notation')).toHaveValue('english');
  await expect(square(page, 'h4')).toHaveAccessibleName(/^h4, H\b/);
});

test('says what a backup or a history from Woogles is', async ({ page }) => {
  await page.goto('./#/review');
  for (const [file, message] of [
    ['backup-v1.json', 'Restore a backup'],
    ['records/woogles-history.json', 'from Woogles as GCG'],
  ]) {
    await page.getByLabel('Or paste it').fill(readFileSync(`test/fixtures/${file}`, 'utf8'));
    await button(page, 'Review').click();
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

test('counts no tried move as played, keeps its note in the record, and grades no made-up word', async ({
  page,
}, info) => {
  await openRecord(page, `${PLAYERS}>a: ACENRST 8D CRANE +20 20\n#rack2 ADEEGOT`);
  await button(page, 'Last').click();
  await square(page, 'i2').click();
  await page.keyboard.press('Space');
  await page.keyboard.type('tgoaeed');
  await page.keyboard.press('Enter');
  await expect(advice(page)).toContainText('No grade: it is not a legal play');
  await page.getByLabel('Note on this turn').fill('If only');
  const gcg = readFileSync(
    await download(page, 'Download GCG', info.outputPath('tried.gcg')),
    'utf8',
  );
  expect(gcg).toContain('#note On I2 TGOAEED, which was tried: If only');
  expect(gcg).not.toContain('>b:');
  await goTo(page, 'Games');
  await expect(page.locator('.stored a')).toHaveText([/20 to 0/]);
});

test('keeps one row for a position, however often moves are tried in it', async ({ page }) => {
  for (let tries = 0; tries < 2; tries++) {
    await page.goto(`./#/best?cgp=${'15/'.repeat(14)}15+ACT/+0/0+0`);
    await button(page, 'Try moves').press('Enter');
    await expect(page.getByRole('heading', { name: 'Analysis board' })).toBeAttached();
  }
  expect(await stored(page, 'games')).toHaveLength(1);
});

// From a game to its story, a report, puzzles and cards.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { smallPuzzler } from '../../dist/practice/index.js';
import {
  button,
  clickSquares,
  confirm,
  download,
  drop,
  expect,
  file,
  goTo,
  link,
  openMore,
  openRecord,
  openWith,
  openWords,
  pause,
  PHONE,
  preview,
  rendered,
  result,
  square,
  status,
  stored,
  test,
} from './app.js';
import { tournament, zipOf } from './tournament.js';

const NOON = new Date('2027-03-01T12:00:00Z').getTime();
const DAY = 86_400_000;

/** Lays a play in notation by the keyboard, and plays it. */
async function playMove(page: Page, move: string) {
  const [place, word] = move.split(' ');
  await square(page, (/\D/.exec(place)![0] + /\d+/.exec(place)![0]).toLowerCase()).click();
  await rendered(page);
  const way = /^\d/.test(place) ? 'across' : 'down';
  if (!(await page.getByRole('grid').getAttribute('aria-label'))!.includes(way))
    await page.keyboard.press('Space');
  await page.keyboard.type(word);
  await page.keyboard.press('Enter');
}

for (const [size, device] of [
  ['a phone', PHONE],
  ['a desktop', {}],
] as const)
  test.describe(`on ${size}`, () => {
    test.use(device);

    test('a newcomer loses to casual, learns why, retries the moment, and meets its word the next day', async ({
      page,
    }) => {
      await page.clock.setFixedTime(NOON);
      await page.goto('./');
      await expect(link(page, 'Start a word game')).toHaveAttribute('href', /human,casual/);
      await openWords(page, 'ACEINRT/BDEGOSU', ['human', 'casual']);
      await page.keyboard.type('at');
      await page.keyboard.press('Enter');
      await expect(status(page)).toContainText('Casual plays');
      await openMore(page);
      await confirm(page, 'Resign');
      await expect(result(page)).toContainText('Casual wins');

      await link(page, 'See the story').press('Enter');
      await expect(page.getByRole('img', { name: /The moments are at turns: 1/ })).toBeVisible();
      await expect(page.getByText('Luck of the draws', { exact: true })).toBeVisible();
      await link(page, 'Try the moment again').press('Enter');
      await expect(page.getByText('you chose 8H AT')).toBeVisible();
      const [{ best, word }] = (await stored(page, 'games'))[0].review.story.moments;
      await playMove(page, '8H TIE');
      await expect(preview(page)).toContainText('Not that.');
      await playMove(page, best);
      await expect(preview(page)).toContainText('Yes, that is better');
      for (const part of [page.getByRole('grid'), preview(page).locator('.reason')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await expect(preview(page)).toContainText(`${word} is in your cards`);

      await page.clock.setFixedTime(NOON + DAY);
      await page.goto('./');
      await link(page, /^1 card due/).press('Enter');
      await expect(page.getByRole('textbox')).toBeFocused();
      await page.keyboard.type(word.toLowerCase());
      await page.keyboard.press('Enter');
      await expect(page.locator('.solved')).toHaveText(word);
      if (await button(page, 'Show the words').isVisible()) await page.keyboard.press('Enter');
      await expect(page.getByText(`${word} is in the word list`)).toBeVisible();
      await page.keyboard.press('Enter');
      await expect(page.getByRole('heading', { name: 'No cards due' })).toBeVisible();
    });
  });

test('a club player drops a tournament’s zip, and practises the worst habit', async ({
  page,
}, info) => {
  const rounds = await tournament();
  const zip = await zipOf('open.zip', [
    ...rounds,
    file('torn.gcg', '#player1 a Ann\n#player2 b Bob\n>a: ABC 99Z CAB +1 1\n'),
    file('standings.txt', '1. Ann'),
  ]);
  await page.goto('./#/games');
  await expect(page.getByText('Drop game records')).toBeVisible();
  await drop(page, zip);
  await expect(page.getByText('4 games added. 1 file could not be read.')).toBeVisible();
  await button(page, 'Ann Lee (4)').click();
  // This looks at every frame, so it cannot miss the moment.
  await page.waitForFunction(() => /Reviewed [1-3] of 4 games/.test(document.body.textContent));
  const reviewed = async () => (await stored(page, 'games')).filter(({ review }) => review).length;
  const before = await reviewed();
  await page.reload();
  expect(await reviewed()).toBeGreaterThanOrEqual(Math.max(1, before));
  await expect(page.getByText(/open.zip\/torn.gcg: line 3/)).toBeVisible();
  await page.getByLabel('Choose files').setInputFiles(rounds);
  await expect(page.getByText('0 games added. 4 here already.')).toBeVisible();
  await page.getByLabel('Search').fill('cy round');
  await expect(page.locator('.stored a')).toHaveText([/^Cy v Ann Lee/]);

  await link(page, /^Your report/).click();
  await expect(page.getByText('Ann Lee, over 4 games.')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('region', { name: 'Over time' })).toBeVisible();
  const csv = readFileSync(
    await download(page, 'Download CSV', info.outputPath('report.csv')),
    'utf8',
  );
  expect(csv).toMatch(/round 1.gcg,Bob.*round 4.gcg,Ed/s);
  const html = readFileSync(
    await download(page, 'Download the page', info.outputPath('report.html')),
    'utf8',
  );
  expect(html).toMatch(/Ann Lee.*<svg/s);

  await page.getByText('The turns').first().click();
  const [, turn] = /turn (\d+)$/.exec(await page.locator('.stored a').first().textContent());
  await page.locator('.stored a').first().click();
  await expect(preview(page)).toContainText(`${turn}. Ann Lee`);
  await page.goBack();

  await link(page, /^Practise /)
    .first()
    .click();
  await expect(page.getByRole('heading', { name: /, 1 of \d+$/ })).toBeVisible();
  await button(page, 'Show me').press('Enter');
  await expect(preview(page).locator('.reason')).toBeVisible();
  await link(page, 'Next puzzle').press('Enter');
  await expect(page.getByRole('heading', { name: /, 2 of \d+$/ })).toBeVisible();

  await page.goto('./#/puzzle?track=words');
  await button(page, 'Show me').press('Enter');
  await link(page, 'Next puzzle').press('Enter');
  await expect(page.getByRole('heading', { name: 'From a game of yours' })).toBeVisible();
});

test.describe('on the far side of the date line', () => {
  test.use({ timezoneId: 'Pacific/Kiritimati' });

  test('the day’s puzzle is the library’s for the device’s date, and makes a streak to share', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.clock.setFixedTime(NOON);
    const days = { '2027-03-01': { words: { misses: 0, hints: 0, isSolved: true } } };
    const tracks = { words: { level: 1, done: 0 }, small: { level: 1, done: 0 } };
    await openWith(page, '', 'entries', [
      { id: 'progress', value: { version: 1, days, tracks, mended: [] } },
    ]);
    await link(page, /^Hexapawn puzzle/).press('Enter');
    const puzzler = smallPuzzler('hexapawn');
    const puzzle = puzzler.make({ date: '2027-03-02' });
    await button(page, 'Hint').click();
    await expect(preview(page)).toContainText(puzzle.hints[0]);
    let position = puzzler.game.notation.parsePosition(puzzle.position);
    for (let verdict; verdict !== 'solved';) {
      const move = puzzler.answer(puzzle, position);
      const [from, to] = puzzler.game.notation.formatMove(move, position).match(/../g);
      await expect(square(page, from)).toHaveAccessibleName(/pawn of yours/);
      await pause(page);
      await clickSquares(page, `${from} ${to}`);
      await expect(square(page, from)).not.toHaveAccessibleName(/pawn of yours/);
      ({ verdict, position } = puzzler.attempt(puzzle, move, position));
    }
    await expect(preview(page)).toContainText('Solved!');
    await button(page, 'Share').press('Enter');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      'Gridwise 2027-03-02\nHexapawn 💡🟩\n2 days in a row',
    );

    await page.clock.setFixedTime(NOON - 30 * DAY);
    await page.goto('./');
    await expect(page.locator('.streak')).toHaveCount(0);
    await page.clock.setFixedTime(NOON + DAY);
    await page.reload();
    await expect(page.getByText('2 days in a row')).toBeVisible();
  });
});

test('a word on the board gives its meaning at a tap, and becomes a card beside a list that is brought', async ({
  page,
}, info) => {
  await openWords(
    page,
    'AACEFST/EIIJNOR',
    ['human', 'easy'],
    ['8D FACET', ...Array(6).fill('pass')],
  );
  await square(page, 'e8').click();
  await expect(page.getByRole('dialog')).toContainText(
    /FACET is in the word list.*n\. .*After it: E S/,
  );
  await button(page, 'Make a card').press('Enter');
  await expect(page.getByText('It is in your cards')).toBeVisible();
  await page.goto('./#/study');
  await page.getByLabel('Bring a list').setInputFiles(file('mine.txt', 'facet\r\nquiz\r\nqqq\r\n'));
  await expect(
    page.getByText('1 card added. 1 here already. Not in the word list: 1 word.'),
  ).toBeVisible();
  const path = await download(page, 'Cards for Zyzzyva', info.outputPath('cards.txt'));
  expect(readFileSync(path, 'utf8')).toBe('FACET\nQUIZ\n');
});

test('sound and vibration are off until they are asked for', async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push('buzz');
    OscillatorNode.prototype.start = () => window.felt.push('tone');
    OscillatorNode.prototype.stop = () => {};
  });
  const feltInAMove = async () => {
    await page.goto('./#/new?game=quantik&players=human,human');
    await page.evaluate(() => void (window.felt = []));
    await square(page, 'a1').click();
    await expect(status(page)).toContainText('Player 2 to move');
    await rendered(page);
    await rendered(page);
    return page.evaluate(() => window.felt);
  };
  expect(await feltInAMove()).toEqual([]);
  await goTo(page, 'Settings');
  for (const name of ['Sound', 'Vibration']) await page.getByLabel(name).check();
  expect(await feltInAMove()).toEqual(['tone', 'buzz']);
});

test('a play that was challenged off does not solve its own moment, though our list has it', async ({
  page,
}) => {
  await openRecord(
    page,
    '#player1 a Ann\n#player2 b Bob\n#lexicon NWL23\n>a: AEMYZVV 8D MAZEY +44 44\n>a: AEMYZVV -- -44 0\n',
  );
  await link(page, 'Learn from the mistakes').click();
  await button(page, 'Ann').press('Enter');
  await link(page, 'Try the moment again').press('Enter');
  await playMove(page, '8D MAZEY');
  await expect(preview(page)).toContainText('Not that. That is the move that was played.');
});

import { readFileSync } from 'node:fs';
import { presetRuleset } from '../../dist/words.js';
import {
  button,
  confirm,
  expect,
  openWords,
  sheetField,
  square,
  status,
  stored,
  test,
} from './app.js';

test('a challenger picks the words, at five points each', async ({ page }) => {
  const moves = ['8H CAT', 'K8 TA'];
  await openWords(page, 'ACEINRT/AEGORST', ['human', 'hard'], moves, { challenge: '5pt-word' });
  await button(page, 'Challenge').click();
  await button(page, 'CATT').click();
  await expect(button(page, 'CATT')).toHaveAttribute('aria-pressed', 'false');
  await button(page, 'TA').click();
  await expect(button(page, 'TA')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Yes, challenge').click();
  await expect(status(page)).toContainText('the play is good, so its player gains 5');
  await page.reload();
  await expect(square(page, 'k8')).toHaveAccessibleName(/^k8, T\b/);
});

test('two play on when the third runs out of time', async ({ page }) => {
  const terms = { ruleset: presetRuleset(), clock: { minutes: 0.02, overtime: 0 } };
  await openWords(page, 'ACEINRT/AEGORST/DEILNOS', ['human', 'human', 'human'], [], terms);
  await button(page, /^Show the rack/).click();
  await expect(status(page)).toContainText('Player 1 runs out of time.');
  await expect(page.locator('.scores')).toContainText('Player 1 (left)');
  await button(page, 'Show the rack of Player 2').click();
  await confirm(page, 'Resign');
  await expect(status(page)).toContainText('Player 3 wins');
});

test('shows blocked squares, and takes a first play anywhere', async ({ page }) => {
  const ruleset = readFileSync('test/fixtures/ruleset-v2.json', 'utf8');
  await page.goto(`./#/best?rules=${encodeURIComponent(ruleset)}`);
  await expect(square(page, 'c1')).toHaveAccessibleName('c1, blocked');
  await page.getByLabel('Your rack').fill('CATS');
  await expect(page.getByRole('region', { name: 'Plays' })).toContainText('2A ACTS');
});

test('a stored sheet keeps the rules that it was scored under', async ({ page }) => {
  await page.goto('./#/record');
  await sheetField(page).fill('AEINRST pass\nDGLOQUV pass\nresign 1');
  await page.getByLabel('Players', { exact: true }).selectOption('3');
  const game = page.getByRole('region', { name: 'Game' });
  await expect(game).not.toContainText('win');
  await expect.poll(async () => (await stored(page, 'games')).at(0)?.sheet.players).toHaveLength(3);
  const [row] = await stored(page, 'games');
  const { zeroPlaysAreScoreless: _, forfeitEndsGame: __, ...older } = row.saved.setup.ruleset;
  row.saved.setup.ruleset = { ...older, version: 1 };
  await stored(page, 'games', [row]);
  await page.reload();
  await expect(game).toContainText('Player 1 resigned');
});

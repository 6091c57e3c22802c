import { execFileSync } from 'node:child_process';
import {
  button,
  centreOf,
  clickSquares,
  confirm,
  download,
  drag,
  expect,
  goTo,
  link,
  pause,
  PHONE,
  preview,
  rendered,
  result,
  square,
  status,
  test,
} from './app.js';

const TWO_PEOPLE = 'players=human,human';

test('starts a game in one click, or with options', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Play Quantik' }).click();
  await expect(status(page)).toContainText('Your move');
  await page.goBack();

  const card = page.getByRole('region', { name: 'Pawns' });
  await card.getByText('How to play').click();
  await expect(card.getByText('captures diagonally')).toBeVisible();
  await card.getByText('Options').click();
  await card.getByLabel('Opponent').selectOption('expert');
  await card.getByLabel('Who begins').selectOption('computer');
  await card.getByLabel('Rows').selectOption('5');
  await card.getByRole('link', { name: 'Play Pawns' }).click();
  await expect(status(page)).toContainText('Expert plays');
  await expect(page.getByRole('gridcell')).toHaveCount(20);
  await page.goto('./');
  await expect(card.getByRole('link', { name: 'Play Pawns' })).toHaveAttribute(
    'href',
    /expert,human&size=5x4/,
  );
});

test('plays a whole letter game by click and drag, and reviews it', async ({ page }) => {
  await page.goto(`./#/new?game=quantik&${TWO_PEOPLE}`);
  const tray = (side: string, letter: string) =>
    page
      .getByRole('group', { name: `Pieces: Player ${side === 'x' ? 1 : 2}` })
      .getByRole('button', { name: new RegExp(`^${letter}`) });
  await clickSquares(page, 'a1 d1');
  await expect(page.getByRole('alert')).toHaveText('Player 1 already has A in this row, at a1.');
  await expect(square(page, 'a1')).toHaveAccessibleName(/last move, at fault/);
  await expect(square(page, 'd4')).toHaveAccessibleName('d4, empty, legal move');
  await expect(tray('x', 'A')).toHaveAccessibleName('A, 1 left');

  await drag(page, tray('o', 'B'), square(page, 'b1'));
  await tray('x', 'C').click();
  await square(page, 'c1').click();
  await button(page, 'Undo').click();
  await expect(square(page, 'c1')).toHaveAccessibleName(/empty/);
  await button(page, 'Redo').click();
  await button(page, 'Hint').click();
  await expect(preview(page)).toContainText('Hint: Look at row 1');
  await button(page, 'Which piece?').press('Enter');
  await button(page, 'Show the move').press('Enter');
  await expect(preview(page)).toContainText('Hint: Play D@d1');
  await square(page, 'd1').click();

  await expect(status(page)).toContainText('Player 2 wins');
  await expect(page.getByRole('gridcell', { name: /winning square/ })).toHaveCount(4);
  await expect(page.getByRole('img', { name: /Who wins with best play/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /C@c1/ })).toContainText('D at d1 completes row 1');
  await link(page, 'Rematch').click();
  await expect(status(page)).toContainText('Player 1 to move');
});

test('drags a pawn, and shows a forced pass', async ({ page }) => {
  await page.goto(`./#/new?game=pawns&${TWO_PEOPLE}&from=x.x/.../o../... x`);
  await drag(page, square(page, 'a1'), square(page, 'a2'));
  await expect(status(page)).toContainText(
    'Player 1 plays a1a2. Player 2 has no legal move, and passes.',
  );
  await clickSquares(page, 'c1 b2');
  await expect(page.getByRole('alert')).toContainText('must capture');
});

test('plays a whole game against the computer by keyboard alone', async ({ page }) => {
  const tabTo = async (locator) => {
    for (
      let presses = 0;
      presses < 60 && !(await locator.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(locator).toBeFocused();
  };
  await page.goto('./');
  await tabTo(page.getByRole('link', { name: 'Play Hexapawn' }));
  await page.keyboard.press('Enter');
  await tabTo(square(page, 'a1'));

  // The board is turned, so that the player's pawns are at the bottom.
  let at = 'a1';
  const choose = async (name: string) => {
    const [across, down] = [0, 1].map((part) => name.charCodeAt(part) - at.charCodeAt(part));
    for (let step = 0; step < Math.abs(across); step++)
      await page.keyboard.press(across < 0 ? 'ArrowRight' : 'ArrowLeft');
    for (let step = 0; step < Math.abs(down); step++)
      await page.keyboard.press(down < 0 ? 'ArrowDown' : 'ArrowUp');
    await expect(square(page, (at = name))).toBeFocused();
    await page.keyboard.press('Enter');
  };
  const named = (name: RegExp) =>
    page
      .getByRole('gridcell', { name })
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.square!));
  while ((await status(page).textContent())!.includes('Your move')) {
    for (const pawn of await named(/pawn of yours/)) {
      await choose(pawn);
      await expect(square(page, pawn)).toHaveAccessibleName(/selected/);
      const [target] = await named(/legal move/);
      if (!target) continue;
      await choose(target);
      await rendered(page);
      break;
    }
    await expect(status(page)).toContainText(/Medium plays|You win/);
  }
  await expect(status(page)).toContainText(/Medium wins|You win/);
});

test('analyses: labels, steps, another line and a set-up position', async ({ page }) => {
  await page.goto('./#/analyse?game=hexapawn&moves=a1a2+c3c2');
  await expect(page.getByRole('button', { name: /^2 c3c2/ })).toContainText('blunder');
  await button(page, 'First').click();
  await expect(page.getByRole('group', { name: 'loss in 6' })).toContainText('b1b2');
  await square(page, 'b1').click();
  await expect(square(page, 'b2')).toHaveAccessibleName(/legal move, b1b2: loss in 6/);
  await square(page, 'b2').click();
  await expect(page).toHaveURL(/moves=b1b2$/);
  await page.reload();
  await button(page, 'Back to the game').click();
  await expect(page.getByRole('group', { name: 'Lines from here' })).toHaveText('a1a2b1b2');
  await button(page, 'Last').click();
  await expect(status(page)).toContainText('Player 2 plays c3c2');
  await page.getByLabel('Label every move').uncheck();
  await expect(page.locator('.badge')).toHaveCount(0);
  await page.getByLabel('Label every move').check();

  await page.getByRole('link', { name: 'Set up a position' }).click();
  await page.getByRole('combobox', { name: 'Game' }).selectOption('four-letter');
  await page.getByLabel('Position').fill('ABa./..../..../.... x');
  await expect(page.getByRole('alert')).toContainText('Both players have A');
  await page.getByLabel('Position').fill('ABCD/..../..../.... x');
  await expect(page.getByRole('alert')).toContainText('x has won');
  await page.getByLabel('Position').fill('AB../..../..../.... x');
  await button(page, 'C of Player 2').click();
  await square(page, 'c1').click();
  await expect(page.getByLabel('Position')).toHaveValue('ABc./..../..../.... x');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('pawns');
  await page.reload();
  await button(page, 'Undo').click();
  await button(page, 'Analyse it').click();
  await expect(page.getByRole('group', { name: 'win in 1', exact: true })).toContainText('D@d1');
  await page.goBack();
  await expect(page.getByLabel('Position')).toHaveValue('ABc./..../..../.... x');
});

test('says when a board is too big, stops a search, and shows no stale answer', async ({
  page,
}) => {
  await page.goto(`./#/new?game=pawns&size=8x8&${TWO_PEOPLE}`);
  await page.getByLabel('Label every move').check();
  await button(page, 'Stop').click();
  await pause(page);
  await button(page, 'Try again').click();
  await clickSquares(page, 'a1 a2');
  await expect(page.getByText(/too big to solve.*best move found is [a-h]8[a-h]7/)).toBeVisible();
});

test('downloads a game that the command line and the review page both read', async ({
  page,
}, info) => {
  await page.goto(`./#/new?game=hexapawn&${TWO_PEOPLE}`);
  await clickSquares(page, 'a1 a2');
  const path = await download(page, 'Download', info.outputPath('game.json'));
  expect(
    execFileSync(process.execPath, ['dist/cli/main.cjs', 'review', path], { encoding: 'utf8' }),
  ).toContain('a1a2  good');
  await page.goto('./#/review');
  await page.getByLabel('Choose a file').setInputFiles(path);
  await expect(page.getByRole('button', { name: /a1a2/ })).toContainText('b1b2 is a loss in 6');
});

test('makes no move with the second half of a double click on Play', async ({ page }) => {
  await page.goto('./');
  const { x, y } = await centreOf(page.getByRole('link', { name: 'Play Quantik' }));
  await page.mouse.click(x, y);
  await square(page, 'b2').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await square(page, 'a1').click();
  await expect(
    page.getByRole('region', { name: 'Moves' }).getByRole('listitem').first(),
  ).toContainText('A@a1');
});

test('gives the keyboard to the board when its button goes away', async ({ page }) => {
  await page.goto('./#/analyse');
  await page.getByRole('link', { name: 'Hexapawn' }).click();
  await button(page, 'b1b2').press('Enter');
  await expect(square(page, 'a1')).toBeFocused();
});

test('lists and grades every move of a long game', async ({ page }) => {
  const moves = [...'abcdefgh'].flatMap((file) => [`${file}1${file}2`, `${file}4${file}3`]);
  await page.goto(
    `./#/analyse?game=pawns&from=xxxxxxxx/......../......../oooooooo+x&moves=${moves.slice(0, 12).join('+')}`,
  );
  await expect(page.getByRole('region', { name: 'Review' }).locator('li .badge')).toHaveCount(12);
});

test('does not call a forced pass the player’s move', async ({ page }) => {
  await page.goto('./#/analyse?game=pawns&from=x../o../..o/...+x');
  await expect(status(page)).toHaveText('Player 1 must pass');
});

test('shows an earlier move within the game, without answers, and marks undone ones', async ({
  page,
}) => {
  await page.goto(`./#/new?game=pawns&${TWO_PEOPLE}`);
  await clickSquares(page, 'a1 a2 b4 b3 c1 c2');
  await button(page, 'Undo').click();
  await expect(page.getByRole('button', { name: /c1c2/ })).toContainText('undone');
  await page.getByRole('button', { name: /a1a2/ }).click();
  await expect(square(page, 'b3')).toHaveAccessibleName('b3, empty');
  await expect(page.locator('.badge')).toHaveCount(0);
  await button(page, 'Back to the game').click();
  await square(page, 'd1').click();
  await expect(square(page, 'd1')).toHaveAccessibleName(/selected/);
  await page.keyboard.press('Escape');
  await expect(square(page, 'd1')).not.toHaveAccessibleName(/selected/);
});

test('puts the player’s pawns at the bottom, and words a refusal for them', async ({ page }) => {
  for (const [players, own, other] of [
    ['human,easy', 'a1', 'a4'],
    ['easy,human', 'a4', 'a1'],
  ]) {
    await page.goto(`./#/new?game=pawns&players=${players}`);
    await expect(status(page)).toContainText('Your move');
    expect((await centreOf(square(page, own))).y).toBeGreaterThan(
      (await centreOf(square(page, other))).y,
    );
    await clickSquares(
      page,
      `${own} ${own.replace('a', 'd').replace(/\d/, own === 'a1' ? '3' : '2')}`,
    );
    await expect(page.getByRole('alert')).toHaveText(
      'Your pawns move one row forward, straight or diagonally.',
    );
  }
});

test('gives a hint again after one was stopped', async ({ page }) => {
  let letLoad;
  const stopped = new Promise((resolve) => (letLoad = resolve));
  await page.route(/small\.worker/, async (route) => {
    await stopped;
    await route.continue();
  });
  await page.goto(`./#/new?game=pawns&size=8x8&${TWO_PEOPLE}`);
  await button(page, 'Hint').click();
  await button(page, 'Stop').click();
  letLoad();
  await button(page, 'Hint').click();
  await expect(preview(page)).toContainText('Hint:');
});

test('loses on time or by resigning', async ({ page }) => {
  await page.goto(`./#/new?game=quantik&clock=0.02&${TWO_PEOPLE}`);
  await expect(result(page)).toContainText('Player 2 winsPlayer 1 runs out of time.');
  await page.goto('./#/new?game=quantik&clock=5');
  await expect(page.getByRole('timer').last()).toHaveText('4:58');
  await page.reload();
  await expect(page.getByRole('timer').last()).toHaveText(/4:5[0-8]/, { timeout: 900 });
  await confirm(page, 'Resign');
  await expect(result(page)).toContainText('Medium winsYou resign.');
});

test('replays a mistake until a better move is found', async ({ page }) => {
  await page.goto('./#/analyse?game=hexapawn&moves=a1a2+c3c2');
  await link(page, 'Learn from the mistakes').click();
  await button(page, 'Player 2').press('Enter');
  await link(page, 'Try the moment again').press('Enter');
  await page.reload();
  await expect(page.getByText('you chose c3c2')).toBeVisible();
  await clickSquares(page, 'b3 b2');
  await expect(preview(page)).toContainText('Not that.');
  await clickSquares(page, 'b3 a2');
  await expect(preview(page)).toContainText('Yes, that is better');
  await page.goBack();
  await expect(page.getByText('1 move gave up a better result')).toBeVisible();
  await page.goto('./#/analyse?game=hexapawn&moves=a1a2+c3c2+b1c2');
  await expect(page.getByText('The result changed at moves 2 and 3.')).toBeVisible();
});

test.describe('on a touch phone', () => {
  test.use(PHONE);

  test('takes a double tap on a square as one move', async ({ page }) => {
    await page.goto(`./#/new?game=quantik&${TWO_PEOPLE}`);
    const { x, y } = await centreOf(square(page, 'a1'));
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await expect(status(page)).toContainText('Player 2 to move');
    await rendered(page);
    await expect(page.getByRole('alert')).toBeEmpty();
  });

  test('has the step buttons and the grade on screen', async ({ page }) => {
    await page.goto('./#/analyse?game=hexapawn&moves=a1a2+c3c2');
    await expect(button(page, 'Back')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.stage .badge')).toBeInViewport({ ratio: 1 });
  });
});

test('keeps the lines of an analysis when a tab is tapped, and the pieces of a set-up when it grows', async ({
  page,
}) => {
  await page.goto('./#/analyse?game=hexapawn&moves=a1a2&at=0');
  await clickSquares(page, 'b1 b2');
  for (const tab of ['Hexapawn', 'Quantik', 'Hexapawn']) {
    await link(page, tab).press('Enter');
    await expect(page.getByRole('heading', { name: `Analyse ${tab}` })).toBeVisible();
  }
  await button(page, 'First').click();
  await expect(page.getByRole('group', { name: 'Lines from here' })).toHaveText('a1a2b1b2');

  await page.goto('./#/set-up?game=pawns&from=x../.../..o+x');
  await page.getByLabel('Rows').selectOption('4');
  await expect(page.getByLabel('Position')).toHaveValue('x../.../..o/... x');
});

for (const [game, squares] of [
  ['Four Letter', 'a1 c3 d1'],
  ['Quantik', 'a1 c3 d1'],
  ['Pawns', 'b1+b2 b2+a3 a3+a4'],
  ['Hexapawn', 'b1+b2 b2+c3'],
])
  test(`teaches ${game} by a guided game, two taps from the first page`, async ({ page }) => {
    await page.goto('./');
    await link(page, `Learn ${game}`).press('Enter');
    for (const move of squares.split(' ')) {
      await expect(square(page, move.slice(0, 2))).toHaveAccessibleName(/hint/);
      await clickSquares(page, move.replace('+', ' '));
    }
    await expect(result(page)).toContainText('You win');
    await link(page, 'Play a real game').press('Enter');
    await expect(status(page)).toContainText('Your move');
  });

test('has a coach who offers to take a bad move back, against the computer only', async ({
  page,
}) => {
  await page.goto(`./#/new?game=quantik&${TWO_PEOPLE}`);
  await expect(square(page, 'a1')).toBeVisible();
  await expect(page.getByLabel('Coach me')).toHaveCount(0);
  await page.goto('./#/new?game=hexapawn&players=expert,human&from=.xx/x../ooo+o');
  await page.getByLabel('Coach me').check();
  await clickSquares(page, 'c3 c2');
  await button(page, 'Take it back').press('Enter');
  await expect(square(page, 'c2')).toHaveAccessibleName(/empty/);
  await clickSquares(page, 'b3 a2');
  await expect(preview(page).locator('.solved')).toBeVisible();
  await expect(status(page)).toContainText('Expert plays');
});

test('suggests the next level after three wins, and leads with that game', async ({ page }) => {
  for (let game = 0; game < 3; game++) {
    await page.goto('./#/new?game=hexapawn&players=human,easy&from=.../x../..o+x');
    await clickSquares(page, 'a2 a3');
    await expect(result(page)).toContainText('You win');
  }
  await expect(result(page)).toContainText('You have beaten easy 3 times in a row');
  await goTo(page, 'Play');
  await expect(page.getByRole('heading', { name: 'Hexapawn again?' })).toBeVisible();
  await button(page, 'Switch to casual').click();
  await expect(link(page, 'New game')).toHaveAttribute('href', /human,casual/);
});

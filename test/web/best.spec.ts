import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  file,
  goTo,
  link,
  onBoard,
  openMore,
  pause,
  PHONE,
  rack,
  square,
  test,
} from './app.js';

const FACET = '15/15/15/15/15/15/15/3FACET7/15/15/15/15/15/15/15';

test('finds, filters, previews and applies the best play', async ({ page }) => {
  const plays = page.getByRole('region', { name: 'Plays' }).getByRole('listitem');
  await page.goto('./#/best?rules=classic');
  await square(page, 'd8').click();
  await page.keyboard.type('facet');
  await page.getByLabel('Your rack').fill('eiijnoreee');
  await expect(page.getByRole('alert').first()).toContainText('at most 7');
  await page.getByLabel('Your rack').fill('eiijnor');
  await page.getByLabel('Your score').fill('0');
  await page.getByLabel('Their score').fill('28');
  await expect(plays.first()).toContainText(/\d% ± /);
  await page.getByLabel('Rank by').selectOption('score');
  await expect(plays.first()).toContainText('G7 REJOIN22 pts');
  await page.getByLabel('Words', { exact: true }).selectOption('all');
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
  await expect(plays.first()).toContainText(/^exchange [IUVW]+/);
  await paste(Array(15).fill('.'.repeat(15)).with(7, '.......CaT.....').join('\n'));
  await expect(page.getByText('Taken as blanks: i8.')).toBeVisible();
  await expect(page.getByLabel('Their score')).toHaveValue('28');
  await paste('ab\ncd');
  await expect(page.getByText('The grid is 2x2, but the classic board is 15x15.')).toBeVisible();
});

test('remembers a ruleset and a word list of one’s own', async ({ page }) => {
  await page.goto('./#/best?rules=classic');
  await page.getByLabel('Ruleset', { exact: true }).selectOption('polish');
  await expect(page.getByRole('alert').first()).toContainText('need a word list of your own');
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
  await button(page, 'More words').click();
  await expect(page.getByRole('listitem').first()).toContainText('3B [TH]É');
  await button(page, 'Use the bundled list').click();
  await expect(page.getByText('the bundled English list')).toBeVisible();
});

test('lists the words of a free board as one types', async ({ page }) => {
  await page.goto('./#/free');
  await page.getByLabel('Columns').selectOption('25');
  await square(page, 'v1').click();
  await page.keyboard.type('demo');
  await square(page, 'w2').click();
  await page.getByLabel('Type at w2').fill('x');
  await expect(page.locator('dd')).toHaveText(['5', 'demo (10)', 'demo (10), ex (6)']);
  await page.getByLabel('Rows').selectOption('25');
  await page.getByLabel('Columns').selectOption('1');
  await expect.poll(async () => (await square(page, 'a9').boundingBox()).width).toBeGreaterThan(15);
});

test('keeps a word list to its own language, and types accents by its rules', async ({ page }) => {
  await page.goto('./#/best?rules=french');
  await page.getByLabel('Load a word list').setInputFiles(file('mots.txt', 'élève'));
  await expect(page.getByText('Words: mots.txt')).toBeVisible();
  await page.getByLabel(/Type at/).fill('élève');
  await expect(onBoard(page)).toHaveText([...'ELEVE']);
  await page.goto('./#/new?game=words');
  await expect(rack(page)).toHaveCount(7);
  await expect(page.getByText('the bundled English list')).toBeVisible();
});

test('loses no typed board: to the edge, other rules, a reload or a link', async ({ page }) => {
  await page.goto('./#/best?rules=classic');
  await square(page, 'k8').click();
  await page.keyboard.type('pizzaxy');
  await expect(page.getByRole('alert').first()).toContainText('2 Z tiles');
  await page.getByLabel('Ruleset', { exact: true }).selectOption('super');
  await expect(square(page, 'n11')).toHaveAccessibleName(/P, 3 points/);
  await page.getByLabel('Ruleset', { exact: true }).selectOption('french');
  await expect(square(page, 'k8')).toHaveAccessibleName(/P, 3 points/);
  await page.reload();
  await expect(onBoard(page)).toHaveText([...'PIZZA']);
  await goTo(page, 'Tools');
  await link(page, /^Find the best word play/).press('Enter');
  await expect(onBoard(page)).toHaveText([...'PIZZA']);
  await page.goto(`./#/best?cgp=${FACET}+A/+0/0+0`);
  await expect(onBoard(page)).toHaveText([...'FACET']);
  await button(page, 'Undo').click();
  await expect(onBoard(page)).toHaveText([...'PIZZA']);

  await page.goto('./#/free');
  await page.getByLabel(/Type at/).fill('demo');
  await expect(onBoard(page)).toHaveCount(4);
  await page.reload();
  await expect(onBoard(page)).toHaveText([...'DEMO']);
  await button(page, 'Clear').click();
  await goTo(page, 'Tools');
  await link(page, /^Free board/).press('Enter');
  await button(page, 'Undo').click();
  await expect(onBoard(page)).toHaveText([...'DEMO']);
});

test('takes a board pasted anywhere, as a link or a CGP on two lines', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/best?rules=classic');
  await square(page, 'a1').click();
  for (const [text, tiles] of [
    [`${FACET}\nAB/ 0/0 0`, 'AB'],
    [`http://example.test/#/best?rules=classic&cgp=${FACET}+DE/+0/0+0`, 'DE'],
  ]) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+v');
    await expect(page.getByLabel('Your rack')).toHaveValue(tiles);
    await expect(onBoard(page)).toHaveText([...'FACET']);
  }
  await page.getByLabel('Covers square').fill('z99');
  await expect(page.getByRole('region', { name: 'Plays' })).toContainText(
    'Give a square of the board',
  );
});

test('keeps what was entered in a field while a render was waiting', async ({ page }) => {
  await page.goto('./#/best?rules=classic');
  await expect(page.getByLabel('Your rack')).toBeVisible();
  await page.evaluate(() => {
    const [rackField, , , wordField] = document.querySelectorAll('.field input');
    const order = document.querySelector('.panel select');
    for (const [field, value] of [
      [rackField, 'cat'],
      [wordField, 'at'],
      [order, 'equity'],
    ]) {
      field.value = value;
      field.dispatchEvent(new Event(field === order ? 'change' : 'input', { bubbles: true }));
    }
  });
  await expect(page.getByLabel('Your rack')).toHaveValue('cat');
  await expect(page.getByLabel('Word has')).toHaveValue('at');
  await expect(page.getByLabel('Rank by')).toHaveValue('equity');
});

test('installs the list that a position names, and keeps it from a wrong file', async ({
  page,
}) => {
  const cgp = `${'15/'.repeat(14)}15 AEFIQTZ/ 0/0 0 lex NWL23;`;
  await page.goto(`./#/best?${new URLSearchParams({ cgp }).toString()}`);
  await expect(page.getByText('the bundled English list')).toBeVisible();
  await page.getByLabel('Install NWL23').setInputFiles('docs/images/story.png');
  await expect(page.getByText('this is no word list')).toBeVisible();
  await page.getByLabel('Install NWL23').setInputFiles(file('words.txt', 'faqite'));
  await expect(page.getByText('Words: NWL23 (1 word)')).toBeVisible();
  await page.reload();
  await button(page, 'More words').click();
  await expect(page.getByRole('listitem').first()).toContainText('FAQITE');

  await page.goto('./#/best?rules=classic');
  await expect(page.getByText('the bundled English list')).toBeVisible();
  await button(page, 'Use NWL23').click();
  await button(page, 'Remove this list').click();
  await button(page, 'Yes, remove it').press('Enter');
  await expect(page.getByText('the bundled English list')).toBeVisible();
  await expect(button(page, 'Use NWL23')).toHaveCount(0);
});

test('types tiles of several letters, and lets a rack’s be split', async ({ page }) => {
  await page.goto('./#/best?rules=spanish');
  await square(page, 'h8').click();
  await page.keyboard.type('chorro');
  await button(page, 'Other tile').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Ñ' }).press('Enter');
  await page.keyboard.type('a');
  await expect(onBoard(page)).toHaveText(['CH', 'O', 'RR', 'O', 'Ñ', 'A']);
  await button(page, 'Clear').click();
  await page.getByLabel('Your rack').fill('AEORRST');
  await expect(page.getByRole('img', { name: /Read as.* RR, 8 points/ })).toBeVisible();
  await button(page, 'Split RR into R and R').click();
  await expect(page.getByLabel('Your rack')).toHaveValue('A E O R R S T');
});

test('filters by the accent rules, and by squares that a play runs through', async ({ page }) => {
  const plays = page.getByRole('region', { name: 'Plays' }).getByRole('listitem');
  await page.goto('./#/best?rules=french');
  await square(page, 'h8').click();
  await page.getByLabel(/Type at/).fill('cœur');
  await expect(onBoard(page)).toHaveText([...'COEUR']);
  await page.getByLabel('Your rack').fill('EELVS');
  await page.getByLabel('Word has').fill('élèv');
  await page.getByLabel('Covers square').fill('J8');
  await expect(plays.first()).toContainText(/^J\d+ ELEV/);
});

test('takes a composed word once, and a pasted board as a board', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/best?rules=classic');
  await page.getByLabel(/Type at/).click();
  const keyboard = await context.newCDPSession(page);
  for (const text of ['c', 'ca', 'cat']) {
    const end = text.length;
    await keyboard.send('Input.imeSetComposition', {
      text,
      selectionStart: end,
      selectionEnd: end,
    });
  }
  await keyboard.send('Input.insertText', { text: 'cat' });
  await expect(onBoard(page)).toHaveText([...'CAT']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${FACET} AB/ 0/0 0`);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(onBoard(page)).toHaveText([...'FACET']);
});

test('keeps a list for the language that is chosen by the time it has loaded', async ({ page }) => {
  await page.goto('./#/best?rules=classic');
  await page.evaluate(() => {
    const gate = new Promise((resolve) => (window.letLoad = resolve));
    File.prototype.arrayBuffer = async function () {
      await gate;
      return new Response(this).arrayBuffer();
    };
  });
  await page.getByLabel('Load a word list').setInputFiles(file('mots.txt', 'mot'));
  await page.getByLabel('Ruleset', { exact: true }).selectOption('french');
  await expect(page.getByText('the bundled French list')).toBeVisible();
  await page.evaluate(() => window.letLoad());
  await expect(page.getByText('Words: mots.txt')).toBeVisible();
  await page.getByLabel('Ruleset', { exact: true }).selectOption('classic');
  await expect(page.getByText('the bundled English list')).toBeVisible();
  await expect(button(page, 'Use mots.txt')).toHaveCount(0);
});

test('looks a word up, with its hooks', async ({ page }) => {
  await page.goto('./#/best?rules=classic');
  await page.getByText('Look up a word').click();
  await page.getByLabel('Word to look up').fill('quiet');
  await expect(page.getByText('QUIET is in the word list')).toBeVisible();
  await expect(page.getByText('After it: S')).toBeVisible();
  await page.goto('./#/free');
  await button(page, 'Look up a word').click();
  await page.getByLabel('Word to look up').fill('quietx');
  await expect(page.getByText('QUIETX is not in the word list')).toBeVisible();
});

test('gives no result without the scores, and asks for them', async ({ page }) => {
  const rows = readFileSync('test/fixtures/edges/end-grid.txt', 'utf8').trim().split('\n');
  const board = rows.join('/').replace(/\.+/g, (run) => String(run.length));
  await page.goto(`./#/best?cgp=${encodeURIComponent(`${board} EELOSTY/`)}`);
  const plays = page.getByRole('region', { name: 'Plays' });
  await expect(plays).toContainText('This is best play, proven.');
  await expect(plays).toContainText('Give both scores');
  await expect(plays.locator('.badge')).toHaveCount(0);
  await page.goto(page.url().replace('#', '?again#'));
  await expect(plays).toContainText('Give both scores');
  await page.getByLabel('Your score').fill('339');
  await page.getByLabel('Their score').fill('468');
  await expect(plays.locator('.badge').first()).toHaveText('loses');
  await expect(plays).not.toContainText('Give both scores');
});

test.describe('a board from another app, on a phone', () => {
  test.use(PHONE);
  const answers = (page) => page.getByRole('group', { name: 'Best plays' }).getByRole('button');

  test('is entered by a tap and its letters, and answered on the first screen', async ({
    page,
  }) => {
    await page.goto('./#/best');
    await page.getByLabel('Who is it against?').fill('Mum');
    await button(page, 'Words With Friends').tap();
    await expect(square(page, 'd1')).toHaveAccessibleName(/word times 3/);
    await pause(page);
    await square(page, 'd8').tap();
    await page.keyboard.type('facet');
    await square(page, 'f7').tap();
    await page.keyboard.type('ache');
    await expect(square(page, 'f10')).toHaveAccessibleName(/^f10, E/);
    await page.getByLabel('Your rack').fill('aeinrsq');
    await expect(answers(page)).toHaveCount(3);
    for (const answer of await answers(page).all())
      await expect(answer).toBeInViewport({ ratio: 1 });

    await page.goto('./#/best?board=Bo&rules=wordfeud');
    await expect(onBoard(page)).toHaveCount(0);
    await openMore(page);
    await link(page, 'Mum').press('Enter');
    await expect(onBoard(page)).toHaveCount(8);
  });

  test('keeps to everyday words until more are asked for, and never offers a refused one again', async ({
    page,
  }) => {
    const cgp = `${'15/'.repeat(14)}15 ADEEGOT/ 0/0 0`;
    await page.goto(`./#/best?${new URLSearchParams({ cgp }).toString()}`);
    await expect(answers(page)).toHaveCount(3);
    await expect(answers(page).filter({ hasText: 'DOGEATE' })).toHaveCount(0);
    await button(page, 'More words').tap();
    await answers(page).filter({ hasText: 'DOGEATE' }).first().tap();
    await button(page, 'Refused?').tap();
    await button(page, 'Strike out DOGEATE').press('Enter');
    await expect(answers(page).first()).toContainText('GOATEED');
    await page.reload();
    await button(page, 'More words').tap();
    await expect(answers(page).first()).toContainText('GOATEED');
    await expect(answers(page).filter({ hasText: 'DOGEATE' })).toHaveCount(0);
  });

  test('scores by premium squares that were edited', async ({ page }) => {
    await page.goto(`./#/best?cgp=${FACET}+S/+0/0+0`);
    await expect(answers(page).first()).toContainText('FACETS 11 pts');
    await openMore(page);
    await button(page, 'Edit premiums').press('Enter');
    for (const label of ['letter times 2', 'letter times 3', 'word times 2', 'word times 3']) {
      await square(page, 'i8').tap();
      await expect(square(page, 'i8')).toHaveAccessibleName(`i8, ${label}`);
      await pause(page);
    }
    await button(page, 'Done').tap();
    await page.reload();
    await expect(answers(page).first()).toContainText('FACETS 33 pts');
  });
});

test('asks before one list replaces another of its name, and names it in a link', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/best?rules=classic');
  await page.getByLabel('Load a word list').setInputFiles(file('words.txt', 'cat'));
  await expect(page.getByText('Words: words.txt (1 word)')).toBeVisible();
  await page.getByLabel('Load a word list').setInputFiles(file('words.csv', 'dog\ncow'));
  await expect(page.getByRole('dialog')).toContainText('Replace words.txt?');
  await button(page, 'Cancel').press('Enter');
  await button(page, 'Copy link').press('Enter');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/&list=words.txt$/);
});

test('has one free board, whichever tab or step of the history shows it', async ({
  page,
  context,
}) => {
  await page.goto('./#/free');
  await page.getByLabel(/Type at/).fill('a');
  await goTo(page, 'Tools');
  await link(page, /^Free board/).press('Enter');
  const other = await context.newPage();
  await other.goto('./#/free');
  await square(other, 'a1').click();
  await other.keyboard.type('be');
  await expect(onBoard(page)).toHaveText([...'BEA']);
  await page.goBack();
  await page.goBack();
  await expect(onBoard(page)).toHaveText([...'BEA']);
});

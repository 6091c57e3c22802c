import type { Page } from '@playwright/test';
import {
  button,
  clickSquares,
  expect,
  file,
  goTo,
  link,
  openRecord,
  openWords,
  rack,
  sheetField,
  square,
  status,
} from './app.js';
import { tournament } from './tournament.js';

const MIDGAME = ['8D FACET', 'I7 REJOIN'];

async function wordGame(page: Page) {
  await openWords(page, 'AACEFST/EIIJNOR', ['human', 'expert'], MIDGAME);
}

async function stopThinking(page: Page) {
  const plays = page.getByRole('region', { name: 'Plays' });
  await expect(plays.getByRole('listitem').first()).toContainText('±');
  // It may have finished already.
  await plays.evaluate((card) =>
    [...card.querySelectorAll('button')].find((each) => each.textContent === 'Stop')?.click(),
  );
  await expect(button(page, 'Deepen')).toBeEnabled();
}

/** How to reach each screen, in a telling state. */
export const SCREENS: Record<string, (page: Page) => Promise<unknown>> = {
  newcomer: (page) => page.goto('./'),
  async home(page) {
    await page.goto('./#/new?game=pawns');
    await clickSquares(page, 'a1 a2');
    await goTo(page, 'Play');
    await page.getByText('Options').last().click();
    await page.getByText('How to play').first().click();
  },
  async quantik(page) {
    await page.goto('./#/new?game=quantik&players=human,expert&from=A.../..c./.B../...d x');
    await page.getByLabel('Label every move').check();
    await expect(page.locator('.verdicts').first()).toBeVisible();
  },
  async refusal(page) {
    await page.goto('./#/new?game=pawns&players=human,human&size=5x5');
    await clickSquares(page, 'b1 b2 c5 c4 b2 b3 c4 d3');
  },
  async finished(page) {
    await page.goto('./#/new?game=hexapawn&players=human,human');
    await clickSquares(page, 'a1 a2 c3 c2 a2 b3');
    await expect(page.getByRole('img', { name: /The result changed at move 2/ })).toBeVisible();
  },
  async analysis(page) {
    await page.goto('./#/analyse?game=four-letter&moves=A@d3+B@c3+D@c2+B@b3+C@d4+D@b4+B@d1&at=4');
    await expect(page.locator('.chart')).toBeVisible();
    await expect(page.locator('.verdicts').first()).toBeVisible();
  },
  async 'set-up'(page) {
    await page.goto('./#/analyse?moves=A@a1');
    await page.getByRole('link', { name: 'Set up a position' }).click();
    await expect(button(page, 'Analyse it')).toBeVisible();
  },
  async words(page) {
    await wordGame(page);
    await square(page, 'j9').click();
    await page.keyboard.press('Space');
    await page.keyboard.type('as');
    await expect(page.locator('.preview')).toContainText('points');
  },
  async exchange(page) {
    await wordGame(page);
    await button(page, 'Exchange').click();
    await page.getByRole('dialog').getByRole('button').first().click();
  },
  async blank(page) {
    await openWords(page, 'AEINRS?/BBCCDDE');
    await rack(page).last().click();
    await square(page, 'h8').click();
    await expect(page.getByRole('dialog')).toBeVisible();
  },
  async 'hand-over'(page) {
    await page.goto('./#/new?game=words&rules=super&players=human,human,human,human');
    await expect(status(page)).toContainText('Player 1 to move');
  },
  async best(page) {
    await page.goto(
      './#/best?cgp=15/15/15/15/15/3OUZO8/6BARONAGE1/3FACETE2SOFA/8J6/7DON5/7HIE5/7ONE5/4ADIOS6/7T7/7I7+DHIMNT?/+164/132+0',
    );
    await stopThinking(page);
    await page.getByRole('group', { name: 'Best plays' }).getByRole('button').first().click();
  },
  async free(page) {
    await page.goto('./#/free');
    await page.getByLabel(/Type at/).fill('demo');
  },
  async open(page) {
    await page.goto('./#/review');
    await button(page, 'Review').click();
    await expect(page.getByRole('alert')).toContainText('paste a record first');
  },
  async review(page) {
    await openRecord(page);
    await page.getByRole('button', { name: /H7 CRANES/ }).click();
    await expect(page.locator('.advice')).toContainText('Among everyday words, better was');
    await stopThinking(page);
  },
  async story(page) {
    await openRecord(page, String((await tournament())[0].buffer));
    await link(page, 'Learn from the mistakes').click();
    await button(page, 'Ann Lee').press('Enter');
    await expect(page.getByRole('img', { name: /The moments are at/ })).toBeVisible();
  },
  async moment(page) {
    await SCREENS.story(page);
    await link(page, /^Try the/).press('Enter');
    await button(page, 'Show me').press('Enter');
    await expect(page.getByText('The coach’s move:')).toBeVisible();
  },
  async 'small-story'(page) {
    await page.goto('./#/story?game=hexapawn&moves=a1a2+c3c2+a2b3&seat=1');
    await expect(page.getByText('There is no luck')).toBeVisible();
  },
  async ending(page) {
    await openWords(
      page,
      'AACEFST/EIIJNOR',
      ['human', 'easy'],
      ['8D FACET', ...Array(6).fill('pass')],
    );
    await expect(link(page, 'See the story')).toBeVisible();
  },
  async meaning(page) {
    await wordGame(page);
    await status(page).getByRole('button').click();
    await expect(page.getByRole('dialog')).toContainText('REJOIN is in the word list');
  },
  async learn(page) {
    await page.goto('./#/learn?game=four-letter');
    await square(page, 'a1').click();
    await expect(page.getByText('Their B bars')).toBeVisible();
  },
  async games(page) {
    await page.goto('./#/games');
    await page
      .getByLabel('Choose files')
      .setInputFiles([...(await tournament()), file('notes.gcg', 'no game')]);
    await expect(page.getByText('1 file could not be read').first()).toBeVisible();
  },
  async report(page) {
    await SCREENS.games(page);
    await button(page, /^Ann Lee/).click();
    await link(page, /^Your report/).press('Enter');
    await expect(page.getByText('over 4 games')).toBeVisible({ timeout: 60_000 });
    await page.getByText('The turns').first().click();
  },
  async practice(page) {
    await page.goto('./#/practice');
    await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible();
  },
  async puzzle(page) {
    await page.goto('./#/puzzle?track=words');
    await button(page, 'Hint').click();
    await expect(page.getByText(/^Look/)).toBeVisible();
  },
  async 'small-puzzle'(page) {
    await page.goto('./#/puzzle?track=small');
    await button(page, 'Show me').click();
    await expect(link(page, 'Next puzzle')).toBeVisible();
  },
  async search(page) {
    await page.goto('./#/study');
    await page.getByLabel('Anagram').fill('least');
    await button(page, 'Make cards').click();
    await expect(page.getByText('1 card added')).toBeVisible();
  },
  async cards(page) {
    await SCREENS.search(page);
    await link(page, /^1 card due/).click();
    await page.getByRole('textbox').fill('steal stael');
    await button(page, 'Show the words').press('Enter');
    await expect(page.getByText('SLATE is in the word list')).toBeVisible();
  },
  async settings(page) {
    await page.goto('./#/settings');
    await expect(page.getByText('the bundled English list')).toBeVisible();
  },
  async tools(page) {
    await page.goto('./#/tools');
    await expect(link(page, /^Free board/)).toBeVisible();
  },
  async 'new-board'(page) {
    await page.goto('./#/best');
    await expect(button(page, 'Wordfeud')).toBeVisible();
  },
  async record(page) {
    await page.goto('./#/record');
    await sheetField(page).fill('ACENRST 8D CRANE 22\nH7 QeZ\nchallenge won\n-3\n9D\npass\npass');
    await page.getByText('How to write a turn').click();
  },
  async challenge(page) {
    const terms = { challenge: 'double', clock: { minutes: 25 } };
    await openWords(page, 'AACEFST/EIIJNOR', ['human', 'expert'], MIDGAME, terms);
    await page.getByText('Look up a word').click();
    await page.getByLabel('Word to look up').fill('facet');
  },
  damaged: (page) => page.goto('./#/analyse?game=chess'),
};

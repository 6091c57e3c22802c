import type { Page } from '@playwright/test';
import {
  button,
  clickSquares,
  expect,
  openRecord,
  openWords,
  rack,
  sheetField,
  square,
  status,
} from './app.js';

const MIDGAME = ['8D FACET', 'I7 REJOIN'];

async function wordGame(page: Page) {
  await openWords(page, 'AACEFST/EIIJNOR', ['human', 'expert'], MIDGAME);
}

async function stopThinking(page: Page) {
  const plays = page.getByRole('region', { name: 'Plays' });
  await expect(plays.getByRole('listitem').first()).toContainText('±');
  await plays.getByRole('button', { name: 'Stop' }).press('Enter');
  await expect(button(page, 'Deepen')).toBeEnabled();
}

/** How to reach each screen, in a telling state. */
export const SCREENS: Record<string, (page: Page) => Promise<unknown>> = {
  async home(page) {
    await page.goto('./#/new?game=pawns');
    await clickSquares(page, 'a1 a2');
    await page.getByRole('link', { name: 'Gridwise' }).click();
    await page.getByText('Options').last().click();
    await page.getByText('How to play').first().click();
  },
  async quantik(page) {
    await page.goto('./#/new?game=quantik&players=human,expert&from=A.../..c./.B../...d x');
    await page.getByRole('switch').check();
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
    await page.getByRole('listitem').first().click();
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
    await expect(status(page)).toContainText('Among common words, better was');
    await stopThinking(page);
  },
  async lesson(page) {
    await openRecord(page);
    await button(page, 'Learn from your mistakes').click();
    await button(page, 'Show the answer').press('Enter');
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

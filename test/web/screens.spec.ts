import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.js';
import { SCREENS } from './screens.js';

for (const [name, open] of Object.entries(SCREENS)) {
  test(`${name} passes axe and fits the width, on a phone and a desktop, light and dark`, async ({
    page,
  }, info) => {
    await open(page);
    for (const [width, height] of [
      [360, 740],
      [1280, 800],
    ]) {
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.setViewportSize({ width, height });
        await page.emulateMedia({ colorScheme });
        await page.screenshot({
          path: info.outputPath(`${name}-${width}-${colorScheme}.png`),
          fullPage: true,
        });
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          width,
        );
      }
    }
  });
}

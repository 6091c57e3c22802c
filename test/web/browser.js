import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser that GRIDWISE_CHROMIUM names, or one on the PATH. */
export const chromiumPath =
  process.env.GRIDWISE_CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const launchOptions = {
  executablePath: chromiumPath,
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
};

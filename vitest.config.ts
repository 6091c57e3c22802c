import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: ['test/support/notices.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 120_000,
  },
});

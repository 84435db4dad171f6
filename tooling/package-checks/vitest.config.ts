import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['checks/*.check.ts'],
    reporters: 'verbose',
    // These only catch hangs: an install from git builds the whole umbrella.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});

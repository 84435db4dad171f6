import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests import sibling packages from their sources, so a layer can be tested with no build.
  ssr: { resolve: { conditions: ['@counterfoil/source', 'node'] } },
  test: {
    include: ['**/test/**/*.test.ts'],
    reporters: ['default', join(import.meta.dirname, 'tooling/test-support/src/skip-reporter.ts')],
    // These only catch hangs: many tests start real processes, on machines that may be slow.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    typecheck: {
      include: ['**/test/**/*.test-d.ts'],
      tsconfig: join(import.meta.dirname, 'tsconfig.type-tests.json'),
    },
  },
});

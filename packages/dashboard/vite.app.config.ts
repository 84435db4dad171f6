import { join } from 'node:path';
import { defaultClientConditions, defineConfig } from 'vite';

// Not `vite.config.ts`, which Vitest would take in place of the workspace's own.
export default defineConfig({
  root: join(import.meta.dirname, 'src/web'),
  // Every address starts with the launch's token, which a build cannot know.
  base: './',
  resolve: { conditions: ['@counterfoil/source', ...defaultClientConditions] },
  // `tsup` has just cleaned `dist`, and a test may rebuild while another is being served.
  build: {
    outDir: '../../dist/app',
    emptyOutDir: false,
    target: 'es2023',
    assetsInlineLimit: 0,
    // The first with `light-dark()`. Its stand-in for older ones cannot change theme within a page.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // Not named for licences: pnpm would take it for ours, and pack no LICENSE.
    license: { fileName: 'third-party.md' },
  },
});

import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'tsup';
import manifest from '../../package.json' with { type: 'json' };

const PACKAGE = join(import.meta.dirname, '../..');

/** Builds the CLI from the sources into `folder`, so that each test's process starts quickly. */
export async function buildCli(folder) {
  copyFileSync(join(PACKAGE, 'package.json'), join(folder, 'package.json'));
  symlinkSync(join(PACKAGE, 'node_modules'), join(folder, 'node_modules'), 'junction');
  await build({
    config: false,
    silent: true,
    entry: { cli: join(PACKAGE, 'src/cli/main.ts') },
    outDir: join(folder, 'dist'),
    outExtension: () => ({ js: '.js' }),
    format: 'esm',
    target: 'es2023',
    removeNodeProtocol: false,
    noExternal: [/^@counterfoil\//],
    external: Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }),
    esbuildOptions: (options) => void (options.conditions = ['@counterfoil/source']),
  });
  return join(folder, 'dist/cli.js');
}

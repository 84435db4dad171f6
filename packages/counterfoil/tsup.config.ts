import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { parse, posix } from 'node:path';
import { library, TYPE_OPTIONS } from '../../tsup.base.js';

const SOURCE = '@counterfoil/source';

const entry = { index: 'src/index.ts', ...entriesIn('src/entries') };

// The layers are bundled from their sources, which splits finer than their builds would: the CLI
// then loads only what a command uses.
export default library({
  entry: {
    ...entry,
    // A static import of a missing peer fails before any of our code runs. These load their layer
    // with a top-level await instead, so `exports` gives bundlers and `require` the plain entries.
    ...entriesIn('src/entries/peer-checked', '.peer-checked'),
    cli: 'src/cli/main.ts',
  },
  splitting: true,
  esbuildOptions(options) {
    options.conditions = [SOURCE];
  },
  // Without `paths`, the declarations would import packages that are not installed with this one.
  dts: { entry, compilerOptions: { ...TYPE_OPTIONS, rootDir: '..', paths: layerSources() } },
  async onSuccess() {
    cpSync('../dashboard/dist/app', 'dist/app', { recursive: true });
  },
});

function entriesIn(folder: string, suffix = ''): Record<string, string> {
  const files = readdirSync(folder).filter((file) => file.endsWith('.ts'));
  return Object.fromEntries(files.map((file) => [parse(file).name + suffix, `${folder}/${file}`]));
}

/** The source file behind each entry point of each layer. */
function layerSources(): Record<string, string[]> {
  const paths: Record<string, string[]> = {};
  for (const layer of readdirSync('..').filter((folder) => folder !== 'counterfoil')) {
    const { name, exports } = JSON.parse(readFileSync(`../${layer}/package.json`, 'utf8'));
    for (const [subpath, target] of Object.entries<Record<string, string>>(exports)) {
      const source = target[SOURCE];
      if (source) paths[posix.join(name, subpath)] = [posix.join('..', layer, source)];
    }
  }
  return paths;
}

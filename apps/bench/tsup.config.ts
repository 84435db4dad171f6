import { library } from '../../tsup.base.js';
import manifest from './package.json' with { type: 'json' };

// Built, so that no loader runs in a measured process. All that is measured stays external.
export default library({
  entry: { main: 'src/main.ts', worker: 'src/harness/worker.ts' },
  external: Object.keys(manifest.devDependencies).filter((name) => !name.endsWith('test-support')),
  // The Postgres helper brings a CommonJS package with it.
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
  dts: false,
});

import root from './package.json' with { type: 'json' };

// The entries listed here are started by their path, as a process or in a page, and never imported.
export default {
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    // The root has the umbrella's dependencies, for an install from a git URL.
    '.': {
      project: ['*.{js,ts}', 'tooling/*.js'],
      ignoreDependencies: Object.keys(root.dependencies),
    },
    'packages/action-gates': { entry: ['test/simulation/simulate.ts'] },
    'packages/anchor-evm': { ignoreDependencies: ['@foundry-rs/anvil'] },
    'packages/counterfoil': {
      entry: ['src/entries/peer-checked/*.ts', 'test/cli/fixtures/*.ts'],
      // The bundled layers import these.
      ignoreDependencies: [
        ...Object.keys(root.peerDependencies),
        '@hono/node-server',
        '@photostructure/sqlite',
        'hono',
      ],
    },
    'packages/dashboard': { entry: ['scripts/*.ts'] },
    'packages/mcp': { entry: ['test/serve.ts'] },
    'packages/receipts': { entry: ['test/support/{browser-entry,killed-worker}.ts'] },
    'packages/runtime': { entry: ['scripts/*.ts'] },
    'packages/store-core': { entry: ['test/scenarios/worker.ts'] },
    // The bundled store-core imports it.
    'packages/store-{sqlite,postgres}': {
      entry: ['test/opener.ts'],
      ignoreDependencies: ['@counterfoil/receipts'],
    },
    // Its dependencies are there for the samples in the docs.
    'tooling/package-checks': { entry: ['consumer/*.ts'], ignoreDependencies: [/./] },
    'tooling/test-support': { ignoreDependencies: ['tsx'] },
  },
};

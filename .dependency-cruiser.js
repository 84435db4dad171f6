const QDL = ['canonical-json', 'schemas', 'qdl-compiler', 'runtime'];
const PORTS = ['canonical-json', 'receipts', 'action-gates'];

/** What each layer's source may import. The umbrella, which is not listed, may import them all. */
const BELOW = {
  'canonical-json': [],
  receipts: ['canonical-json'],
  'action-gates': ['canonical-json'],
  schemas: [],
  'qdl-compiler': QDL.slice(0, 2),
  runtime: QDL.slice(0, 3),
  'store-core': PORTS,
  'store-sqlite': [...PORTS, 'store-core'],
  'store-postgres': [...PORTS, 'store-core'],
  'anchor-evm': ['canonical-json', 'action-gates'],
  mcp: QDL,
  a2a: QDL,
  dashboard: [...PORTS, ...QDL],
};

export default {
  forbidden: [
    ...Object.entries(BELOW).map(([layer, below]) => ({
      name: `${layer}-imports-only-what-is-below-it`,
      severity: 'error',
      from: { path: `^packages/${layer}/src/` },
      to: {
        path: '^(packages|apps|tooling)/',
        pathNot: `^packages/(${[layer, ...below].join('|')})/`,
      },
    })),
    {
      name: 'through-entry-points-only',
      severity: 'error',
      from: { path: '^((?:packages|apps)/[^/]+)/' },
      to: { path: '^(packages|apps)/', pathNot: '^$1/', dependencyTypes: ['local'] },
    },
    {
      name: 'no-third-party-in-the-ports',
      severity: 'error',
      from: { path: '^packages/(receipts|action-gates)/src/' },
      to: { path: 'node_modules' },
    },
    {
      name: 'no-node-in-browser-layers',
      severity: 'error',
      from: {
        path: `^packages/(${[...QDL, ...PORTS].join('|')})/src/`,
        pathNot: ['/src/testing/', '/platform/node\\.ts$'],
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: { path: '/src/' },
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      // Also catches a deep import by package name, which `exports` does not resolve.
      name: 'resolvable',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/(dist/|bin\\.js$)' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@counterfoil/source', 'import', 'node', 'default', 'types'],
    },
  },
};

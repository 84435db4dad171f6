import { library, TYPE_OPTIONS } from '../../tsup.base.js';

// store-core is never published, so its code and its types both go into this package.
export default library({
  entry: { index: 'src/index.ts' },
  noExternal: ['@counterfoil/store-core'],
  dts: {
    compilerOptions: {
      ...TYPE_OPTIONS,
      paths: { '@counterfoil/store-core': ['../store-core/src/index.ts'] },
    },
  },
});

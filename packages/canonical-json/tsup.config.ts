import { readFileSync } from 'node:fs';
import { library } from '../../tsup.base.js';

// The browser build holds a copy of this package's SHA-256, and so must carry its licence.
const notice = readFileSync('node_modules/@noble/hashes/LICENSE', 'utf8');

export default [
  library({ entry: { index: 'src/index.ts' }, clean: ['!browser.js'] }),
  library({
    entry: { browser: 'src/index.ts' },
    platform: 'browser',
    clean: false,
    dts: false,
    banner: { js: `/* Includes @noble/hashes.\n\n${notice}*/` },
  }),
];

import { library } from '../../tsup.base.js';

export default [
  library({ entry: { index: 'src/index.ts' }, clean: ['!browser.js'] }),
  library({ entry: { browser: 'src/index.ts' }, platform: 'browser', clean: false, dts: false }),
];

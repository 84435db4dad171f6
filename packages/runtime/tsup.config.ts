import { library } from '../../tsup.base.js';

export default library({ entry: { index: 'src/index.ts', render: 'src/render/index.ts' } });

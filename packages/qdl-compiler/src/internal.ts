// What `@counterfoil/runtime` builds on. It is no part of the public API, and may change in any release.
export { companionOf } from './compile/compile.js';
export { defaultDesign } from './compile/default-design.js';
export { refusal } from './errors.js';
export { genomeBytes } from './genome/genomes.js';
export { evaluateGraph } from './graph/evaluate.js';
export { ancestorsOf, runOrder } from './graph/order.js';
export { checkEnvelope, readFields, readInput, readOptions } from './json/boundary.js';
export { copyJson } from './json/copy.js';
export { jsonBytes } from './json/size.js';
export { roleOf } from './operations/table.js';
export { assemble } from './source/program.js';
export { interpretThought, type Interpreted } from './thought/interpret.js';
export { checkProposal } from './thought/proposal.js';
export { sameType } from './types/types.js';

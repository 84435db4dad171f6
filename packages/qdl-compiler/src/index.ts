export { checkIntent, type CheckedIntent } from './compile/check-intent.js';
export { companionOf, compileIntent, type Companion, type Compiled } from './compile/compile.js';
export { defaultDesign } from './compile/default-design.js';
export {
  QuinelingError,
  refusal,
  type QuinelingErrorCode,
  type QuinelingErrorJson,
} from './errors.js';
export { encodeColors, encodeHarmonics, genomeBytes } from './genome/genomes.js';
export { invertWave, sampleWave } from './genome/wave.js';
export { evaluateGraph } from './graph/evaluate.js';
export { ancestorsOf, runOrder } from './graph/order.js';
export { runTask } from './graph/run-task.js';
export { checkEnvelope, readFields, readInput, readOptions } from './json/boundary.js';
export { copyJson } from './json/copy.js';
export { jsonBytes } from './json/size.js';
export { roleOf } from './operations/table.js';
export { assemble, type Program } from './source/program.js';
export { recoverProgram } from './source/recover.js';
export { interpretThought, parseThought, type Interpreted } from './thought/interpret.js';
export { checkProposal } from './thought/proposal.js';
export { sameType } from './types/types.js';

export { checkIntent, type CheckedIntent } from './compile/check-intent.js';
export { compileIntent, type Companion, type Compiled } from './compile/compile.js';
export { QuinelingError, type QuinelingErrorCode, type QuinelingErrorJson } from './errors.js';
export { encodeColors, encodeHarmonics } from './genome/genomes.js';
export { invertWave, sampleWave } from './genome/wave.js';
export { runTask } from './graph/run-task.js';
export type { Program } from './source/program.js';
export { recoverProgram } from './source/recover.js';
export { parseThought } from './thought/interpret.js';

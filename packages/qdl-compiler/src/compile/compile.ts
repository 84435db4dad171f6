import { digest } from '@counterfoil/canonical-json';
import {
  compileOptionsSchema,
  type CompileOptions,
  type Contract,
  type Intent,
  type SourceMapping,
  type TaskGraph,
} from '@counterfoil/schemas';
import { refusal } from '../errors.js';
import { lensFaults } from '../graph/check-graph.js';
import { readOptions } from '../json/boundary.js';
import { programOf, type Program } from '../source/program.js';
import { checkIntent, type CheckedIntent } from './check-intent.js';
import { defaultDesign } from './default-design.js';

/** What a source does not say: the words, types and units that it was compiled from. */
export interface Companion {
  readonly intent: Intent;
  readonly contract: Contract;
  readonly sourceMap: SourceMapping[];
}

/** A program and, unless it was recovered, its companion. Its parts are shared and read-only. */
export interface Compiled {
  readonly program: Program;
  readonly companion?: Companion | undefined;
}

/** Checks an intent, grows its body and builds its source. The same input gives the same id. */
export function compileIntent(intent: Intent, options?: CompileOptions): Compiled {
  const chosen = readOptions(compileOptionsSchema, options);
  return compileChecked(checkIntent(intent), chosen);
}

/** The rest of {@link compileIntent}, once the intent and the options have been checked. */
export function compileChecked(
  checked: CheckedIntent,
  { seed = defaultSeed(checked.graph), repeats = 1, lens }: CompileOptions,
  sourceMap?: SourceMapping[],
): Compiled {
  const { graph } = checked;
  const faults = lensFaults(graph, lens, ['options', 'lens']);
  if (faults.length > 0) throw refusal('invalid-input', faults);
  const program = programOf({ ...graph, design: defaultDesign(graph, seed, lens) }, repeats);
  return { program, companion: companionOf(checked, program, sourceMap) };
}

/** The companion that a checked intent gives to a program with its graph. */
export function companionOf(
  { intent, graph, types }: CheckedIntent,
  program: Program,
  sourceMap = describeNodes(graph),
): Companion {
  const contract: Contract = {
    format: 'quineling-contract',
    registry: 'quineling-kernels-experimental',
    types,
    assumptions: intent.assumptions ?? [],
    effectMode: graph.nodes.some(({ op }) => op === 'action') ? 'simulation' : 'pure',
    sourceBytes: program.sourceBytes,
    provenance: 'Compiled from the companion intent; the source holds no thought, types or units.',
  };
  return { intent, contract, sourceMap };
}

/** The source map of an intent that came with no words for its nodes. */
export function describeNodes({ nodes }: TaskGraph): SourceMapping[] {
  return nodes.map(({ id, op, inputs }) => ({
    nodeId: id,
    clause: op === 'literal' ? `input ${id}` : `${op}(${inputs.join(', ')})`,
  }));
}

function defaultSeed(graph: TaskGraph): number {
  return Number.parseInt(digest(graph).slice(0, 8), 16);
}

import type {
  GraphNode,
  IntentStep,
  IntentType,
  Json,
  Role,
  StepOperation,
} from '@counterfoil/schemas';
import { dedupe, filter, get, length, pluck, report, sort } from './collections.js';
import {
  action,
  all,
  any,
  choose,
  compare,
  compareValues,
  consensus,
  evidence,
} from './decisions.js';
import { arithmetic, budget, clamp, map, max, mean, min, sum, weightedMean } from './numbers.js';
import type { Operation, Ports } from './operation.js';
import { allocate, bfs, retry, schedule } from './planning.js';

/** The meaning of each operation that `OPERATION_SIGNATURES` declares. */
const OPERATIONS: { readonly [Op in StepOperation]: Operation<Op> } = {
  sum,
  mean,
  min,
  max,
  weightedMean,
  length,
  map,
  sort,
  dedupe,
  filter,
  compare,
  choose,
  get,
  clamp,
  budget,
  action,
  report,
  bfs,
  allocate,
  schedule,
  consensus,
  retry,
  evidence,
  pluck,
  arithmetic,
  compareValues,
  all,
  any,
};

/** What the nodes that use an operation are for. */
export function roleOf(op: GraphNode['op']): Role {
  return op === 'literal' ? 'input' : OPERATIONS[op].role;
}

/** The type of a well-formed step, from one type for each of its inputs. */
export function typeOfStep<Op extends StepOperation>(
  step: IntentStep<Op>,
  inputs: readonly IntentType[],
): IntentType {
  return OPERATIONS[step.op].typeRule(inputs as Ports<Op, IntentType>, step.params);
}

/** The value of a well-formed step, from one value for each of its inputs. */
export function valueOfStep<Op extends StepOperation>(
  step: IntentStep<Op>,
  inputs: readonly Json[],
): Json {
  return OPERATIONS[step.op].kernel(inputs as Ports<Op, Json>, step.params);
}

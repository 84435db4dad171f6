import * as z from 'zod';
import { QDL_LIMITS } from './limits.js';
import {
  isDistinct,
  jsonSchema,
  keySchema,
  nameSchema,
  nodeIdSchema,
  wholeBetween,
} from './primitives.js';

/** The comparisons of `filter`, `compare` and `compareValues`. */
export const COMPARISONS = ['eq', 'ne', 'gt', 'gte', 'lt', 'lte'] as const;

/** One of {@link COMPARISONS}. */
export type Comparison = (typeof COMPARISONS)[number];

const port = z.string();
const one = z.tuple([port]);
const two = z.tuple([port, port]);
const upToSixteen = z.array(port).max(QDL_LIMITS.nodeInputs);
const none = z.strictObject({}) as z.ZodType<Record<string, never>, Record<string, never>>;
const path = z.string().min(1).describe('Field names joined by dots, such as "order.total".');
const operator = z.enum(COMPARISONS).describe('gt, gte, lt and lte need numbers or strings.');
const value = jsonSchema.describe('A constant of the compared type, in the compared unit.');
const label = keySchema.regex(/^[^.]*$/, 'must not hold a dot');

/** Each operation's ordered input ports, its parameters, and a description written for a model. */
export const OPERATION_SIGNATURES = {
  sum: {
    description: 'inputs: [numbers]. Their total, in their unit; 0 for an empty list.',
    ports: one,
    params: none,
  },
  mean: {
    description: 'inputs: [numbers], not empty. Their mean, in their unit.',
    ports: one,
    params: none,
  },
  min: { description: 'inputs: [numbers], not empty. The least.', ports: one, params: none },
  max: { description: 'inputs: [numbers], not empty. The greatest.', ports: one, params: none },
  weightedMean: {
    description:
      'inputs: [numbers, weights], of one length. Weights have the unit "one", none is negative, and they total above 0.',
    ports: two,
    params: none,
  },
  length: {
    description: 'inputs: [array or string]. Its length, in the unit "count".',
    ports: one,
    params: none,
  },
  map: {
    description: 'inputs: [numbers]. Squares each (and the unit), or multiplies each by `factor`.',
    ports: one,
    params: z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('square') }),
      z.strictObject({ kind: z.literal('multiply'), factor: z.number() }),
    ]),
  },
  sort: {
    description: 'inputs: [array]. A stable sort of numbers or strings, or of records by `key`.',
    ports: one,
    params: z.strictObject({ key: path.optional(), descending: z.boolean().optional() }),
  },
  dedupe: {
    description:
      'inputs: [array]. Keeps the first of equal items, or of items with an equal `key`.',
    ports: one,
    params: z.strictObject({ key: path.optional() }),
  },
  filter: {
    description: 'inputs: [array]. Keeps the items that (or whose `key`) compare true to `value`.',
    ports: one,
    params: z.strictObject({ key: path.optional(), operator, value }),
  },
  compare: {
    description: 'inputs: [value]. A boolean: the input compared with the constant `value`.',
    ports: one,
    params: z.strictObject({ operator, value }),
  },
  choose: {
    description:
      'inputs: [boolean, ifTrue, ifFalse]. Both branches are computed, have one type (or one is null), and depend on no action.',
    ports: z.tuple([port, port, port]),
    params: none,
  },
  get: {
    description: 'inputs: [record]. The field at `path`, which crosses no array or optional.',
    ports: one,
    params: z.strictObject({ path }),
  },
  clamp: {
    description: 'inputs: [number]. The nearest number from `min` to `max`.',
    ports: one,
    params: z
      .strictObject({ min: z.number(), max: z.number() })
      .refine(({ min, max }) => min <= max, 'must not have min above max'),
  },
  budget: {
    description:
      'inputs: [available, desired], in one unit and not negative. Gives { allocated, remaining }.',
    ports: two,
    params: none,
  },
  action: {
    description:
      'inputs: [boolean guard, payload]. Proposes the named action. Gives { status, action, payload }, with status "simulated" if the guard and `allowed` are true, else "skipped".',
    ports: two,
    params: z.strictObject({ allowed: z.boolean(), action: nameSchema }),
  },
  report: {
    description: 'inputs: 0 to 16 values. A record of them, under `labels`: one for each input.',
    ports: upToSixteen,
    params: z.strictObject({
      labels: z.array(label).max(QDL_LIMITS.nodeInputs).refine(isDistinct, 'must not repeat'),
    }),
  },
  bfs: {
    description:
      'inputs: [record of neighbour lists, list of blocked names]. The shortest route: { found, path, distance }, distance being in the unit "edge", or null.',
    ports: two,
    params: z.strictObject({ start: z.string(), goal: z.string() }),
  },
  allocate: {
    description:
      'inputs: [whole number, list of { id, amount }], in one unit. First come, first served: { grants: [{ id, requested, granted }], remaining }.',
    ports: two,
    params: none,
  },
  schedule: {
    description:
      'inputs: [list of { id, depends: [ids], duration }]. Earliest parallel starts: { order, jobs: [{ id, start, end }], makespan }.',
    ports: one,
    params: none,
  },
  consensus: {
    description:
      'inputs: [list of { source, choice }], both strings. Counts the first vote of each source: { choice (or null), support, accepted, uniqueSources }.',
    ports: one,
    params: z.strictObject({ required: z.int().min(1) }),
  },
  retry: {
    description:
      'inputs: [list of "retry", "ok" or "unknown"]. Gives { status: "completed", "uncertain" or "exhausted", attempts, history }.',
    ports: one,
    params: z.strictObject({ maxAttempts: wholeBetween(1, QDL_LIMITS.retryAttempts) }),
  },
  evidence: {
    description:
      'inputs: [list of { source, claim, value: boolean }]. Weighs the reports on `claim`, or all: { state: "unknown", "supported", "refuted" or "conflict", support, refute, sources }.',
    ports: one,
    params: z.strictObject({ claim: z.string().optional() }),
  },
  pluck: {
    description: 'inputs: [list of records]. The list of the field at `path` in each.',
    ports: one,
    params: z.strictObject({ path }),
  },
  arithmetic: {
    description:
      'inputs: [number, number]. add, sub, min and max need one unit; mul and div multiply and divide the units.',
    ports: two,
    params: z.strictObject({ operator: z.enum(['add', 'sub', 'mul', 'div', 'min', 'max']) }),
  },
  compareValues: {
    description: 'inputs: [a, b], of one type and unit. A boolean: a compared with b.',
    ports: two,
    params: z.strictObject({ operator }),
  },
  all: {
    description: 'inputs: 1 to 16 booleans. Whether every one is true.',
    ports: upToSixteen.min(1),
    params: none,
  },
  any: {
    description: 'inputs: 1 to 16 booleans. Whether at least one is true.',
    ports: upToSixteen.min(1),
    params: none,
  },
} as const;

type Signatures = typeof OPERATION_SIGNATURES;

/** The name of an operation that a step can use. */
export type StepOperation = keyof Signatures;

/** The parameters of an operation. */
export type StepParams<Op extends StepOperation> = z.infer<Signatures[Op]['params']>;

/** One step of an intent. Its operation fixes the number of inputs and the parameters. */
export type IntentStep<Op extends StepOperation = StepOperation> = {
  [Each in Op]: {
    id: string;
    op: Each;
    inputs: z.infer<Signatures[Each]['ports']>;
    params: StepParams<Each>;
  };
}[Op];

/** A node of a graph that holds an input's value. */
export interface LiteralNode {
  id: string;
  op: 'literal';
  inputs: [];
  params: z.infer<typeof LITERAL.params>;
}

/** A node of a graph. */
export type GraphNode = LiteralNode | IntentStep;

interface Signature {
  readonly description: string;
  readonly ports: z.ZodType;
  readonly params: z.ZodType;
}

const LITERAL = {
  description: 'An input value.',
  ports: z.tuple([]),
  params: z.strictObject({ value: jsonSchema }),
};

function nodeOf([op, { description, ports, params }]: [string, Signature]): z.ZodObject {
  return z
    .strictObject({ id: nodeIdSchema, op: z.literal(op), inputs: ports, params })
    .describe(description);
}

// The compiler cannot follow a table through `map`, so the type is derived from it separately.
function unionOf<Node>(options: z.ZodObject[]): z.ZodType<Node, Node> {
  const union: z.ZodType = z.discriminatedUnion('op', options as [z.ZodObject]);
  return union as z.ZodType<Node, Node>;
}

let steps: z.ZodObject[] | undefined;
const stepOptions = (): z.ZodObject[] =>
  (steps ??= Object.entries(OPERATION_SIGNATURES).map(nodeOf));

/** The shape of an {@link IntentStep}. */
export const intentStepSchema = z.lazy(() => unionOf<IntentStep>(stepOptions()));

/** The shape of a {@link GraphNode}. */
export const graphNodeSchema = z.lazy(() =>
  unionOf<GraphNode>([nodeOf(['literal', LITERAL]), ...stepOptions()]),
);

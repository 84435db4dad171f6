import * as z from 'zod';
import { QDL_LIMITS } from './limits.js';
import { intentStepSchema } from './operations.js';
import { isDistinct, jsonSchema, keySchema, nameSchema, nodeIdSchema } from './primitives.js';

/** The type of a value. An optional value may be null, but its key may not be left out. */
export type IntentType =
  | { kind: 'number'; unit: string }
  | { kind: 'boolean' }
  | { kind: 'string' }
  | { kind: 'null' }
  | { kind: 'array'; element: IntentType }
  | { kind: 'optional'; element: IntentType }
  | { kind: 'record'; fields: Record<string, IntentType> };

/** The shape of an {@link IntentType}. */
const intentTypeSchema: z.ZodType<IntentType, IntentType> = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('number'),
      unit: z
        .string()
        .describe(
          'A product of names with whole powers, such as "USD" or "L*s^-1"; "one" for a plain number. Units never convert.',
        ),
    }),
    z.strictObject({ kind: z.enum(['boolean', 'string', 'null']) }),
    z
      .strictObject({ kind: z.enum(['array', 'optional']), element: intentTypeSchema })
      .describe('A list of `element`, or a value that is `element` or null.'),
    z.strictObject({
      kind: z.literal('record'),
      fields: z
        .record(keySchema, intentTypeSchema)
        .describe('The type of every field of the value, with none left out.'),
    }),
  ]),
);

/** The ids of the nodes whose values are a program's result. */
export const outputsSchema = z
  .array(z.string())
  .min(1)
  .max(QDL_LIMITS.outputs)
  .refine(isDistinct, 'must not repeat');

/** What an interpretation took for granted. */
export const assumptionsSchema = z
  .array(z.string().max(QDL_LIMITS.assumptionLength))
  .max(QDL_LIMITS.assumptions);

/** The shape of an {@link Intent}. Only the compiler can check its references, types and units. */
export const intentSchema = z
  .strictObject({
    format: z.literal('quineling-intent'),
    name: nameSchema.describe('A short title.'),
    thought: z.string().max(QDL_LIMITS.stringLength).describe('What the plan is for, in words.'),
    inputs: z
      .array(z.strictObject({ id: nodeIdSchema, value: jsonSchema, type: intentTypeSchema }))
      .max(QDL_LIMITS.nodes)
      .describe('All the data and constants of the plan. Each value must fit its type exactly.'),
    steps: z
      .array(intentStepSchema)
      .max(QDL_LIMITS.nodes)
      .describe(
        "Operations, in any order and without cycles. A step's `inputs` are ids of inputs or other steps, never values. Give `params` even when it is {}.",
      ),
    outputs: outputsSchema.describe('The ids of the results. Every node must feed one of them.'),
    assumptions: assumptionsSchema.optional().describe('What was taken for granted.'),
  })
  .describe(
    'A deterministic plan over supplied data: at most 64 inputs and steps in all, each with its own id.',
  );

/** A typed plan: input values, steps over them, and the outputs. */
export type Intent = z.infer<typeof intentSchema>;

/** One typed value of an {@link Intent}. */
export type IntentInput = Intent['inputs'][number];

/** The JSON Schema (2020-12) of an intent, described so that a model can write a valid plan. */
export function intentJsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(intentSchema);
}

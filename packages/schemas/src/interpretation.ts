import * as z from 'zod';
import { assumptionsSchema, intentSchema, type Intent } from './intent.js';
import { QDL_LIMITS } from './limits.js';

const text = z.string().max(QDL_LIMITS.stringLength);

const spanSchema = z
  .strictObject({ start: z.int().min(0), end: z.int().min(0) })
  .refine(({ start, end }) => start <= end, 'must not end before it starts');

/** A stretch of a thought: `thought.slice(start, end)`. */
export type Span = z.infer<typeof spanSchema>;

const diagnosticSchema = z.strictObject({
  code: z.string().min(1).max(64),
  path: text,
  message: text,
  span: spanSchema.optional(),
});

/** One fault: a stable code, a path such as `$.steps[0].params`, and its place in the thought. */
export type Diagnostic = z.infer<typeof diagnosticSchema>;

const mappingSchema = z.strictObject({
  nodeId: z.string(),
  clause: text,
  span: spanSchema.optional(),
});

/** The words that a node came from. */
export type SourceMapping = z.infer<typeof mappingSchema>;

/** What every reading of a thought carries, whatever its status. */
export interface Interpretation {
  diagnostics: Diagnostic[];
  assumptions: string[];
  sourceMap: SourceMapping[];
}

/** A thought that was not understood, asks for something outside QDL, or does not compile. */
export interface Unresolved extends Interpretation {
  status: 'clarify' | 'unsupported' | 'inconsistent';
}

/** The reading of a thought. Only a supported one has an intent. */
export type ParseResult =
  | (Interpretation & { status: 'supported'; intent: Intent })
  | (Unresolved & { intent?: undefined });

const interpretation = {
  diagnostics: z.array(diagnosticSchema).max(QDL_LIMITS.collectionEntries),
  assumptions: assumptionsSchema,
  sourceMap: z.array(mappingSchema).max(QDL_LIMITS.collectionEntries),
};

/** The shape of a {@link ParseResult}. */
export const parseResultSchema: z.ZodType<ParseResult> = z.discriminatedUnion('status', [
  z.strictObject({ status: z.literal('supported'), intent: intentSchema, ...interpretation }),
  z.strictObject({ status: z.enum(['clarify', 'unsupported', 'inconsistent']), ...interpretation }),
]);

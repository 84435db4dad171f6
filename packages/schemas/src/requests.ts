import * as z from 'zod';
import { lensSchema } from './design.js';
import {
  colorGenomeSchema,
  harmonicGenomeSchema,
  type ColorGenome,
  type HarmonicGenome,
} from './genome.js';
import { intentSchema } from './intent.js';
import { QDL_LIMITS } from './limits.js';
import { between, uint32Schema, wholeBetween } from './primitives.js';

/** The shape of {@link RuntimeOptions}. */
export const runtimeOptionsSchema = z.strictObject({
  maxArtifacts: wholeBetween(1, 1024).optional(),
  maxRecords: wholeBetween(1, 4096).optional(),
});

/** How much a runtime keeps: by default 128 artifacts (at most 1,024) and 256 records (4,096). */
export type RuntimeOptions = z.infer<typeof runtimeOptionsSchema>;

/** The shape of {@link CompileOptions}. */
export const compileOptionsSchema = z.strictObject({
  seed: uint32Schema.optional().describe('Varies the body. By default it comes from the graph.'),
  repeats: wholeBetween(1, QDL_LIMITS.repeats).optional().describe('Cycles a run; 1 by default.'),
  lens: lensSchema.optional().describe('A scale on which to show numbers from a run.'),
});

/** The choices that, with the graph, fix a program's source and id. */
export type CompileOptions = z.infer<typeof compileOptionsSchema>;

/** The shape of {@link FrameOptions}. */
export const frameOptionsSchema = z.strictObject({
  budget: wholeBetween(4000, 24_000).optional().describe('Tissue samples; 12,000 by default.'),
  crests: wholeBetween(2, 4).optional().describe('Ridge lines; 3 by default.'),
});

/** How finely a frame is sampled. */
export type FrameOptions = z.infer<typeof frameOptionsSchema>;

/** The phase of a gesture, in radians. */
export const phaseSchema = between(-1e9, 1e9).describe('In radians; one cycle is 2π.');

/** The id of a stored artifact. */
export const artifactIdSchema = z.string().min(1).max(128).describe('An id that starts with ql_.');

/** The id of a stored execution record. */
export const recordIdSchema = z.string().min(1).max(128).describe('An id that starts with run_.');

/** A thought. */
export const thoughtSchema = z
  .string()
  .max(QDL_LIMITS.stringLength)
  .describe('A start, then stages after |, such as "[2,4,6] L | filter gt 2 | sum".');

/** Exactly one of a program's three encodings. */
export type RecoveryInput =
  | { source: string; harmonics?: never; colors?: never }
  | { harmonics: HarmonicGenome; source?: never; colors?: never }
  | { colors: ColorGenome; source?: never; harmonics?: never };

const recoverySchema: z.ZodType<RecoveryInput, RecoveryInput> = z.union([
  z.strictObject({ source: z.string() }),
  z.strictObject({ harmonics: harmonicGenomeSchema }),
  z.strictObject({ colors: colorGenomeSchema }),
]);

const options = compileOptionsSchema.optional();

/** The fields of each core request, without its `operation`. */
export const CORE_REQUESTS = {
  parse: z.strictObject({ thought: thoughtSchema }),
  create: z.strictObject({ thought: thoughtSchema, options }),
  compile: z.strictObject({ intent: intentSchema, options }),
  inspect: z.strictObject({ artifactId: artifactIdSchema }),
  run: z.strictObject({ artifactId: artifactIdSchema }),
  reproduce: z.strictObject({ artifactId: artifactIdSchema, recordId: recordIdSchema }),
  recover: z.strictObject({ recovery: recoverySchema }),
  frame: z.strictObject({
    artifactId: artifactIdSchema,
    phase: phaseSchema,
    options: frameOptionsSchema.optional(),
  }),
} as const;

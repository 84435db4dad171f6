import * as z from 'zod';
import { intentSchema } from '../intent.js';
import { hashSchema, uint32Schema, wholeBetween } from '../primitives.js';
import { artifactIdSchema, frameOptionsSchema, phaseSchema } from '../requests.js';
import { admissionTargetSchema, offspringInputSchema } from './offspring.js';
import { counterSchema, handleSchema, worldCommandSchema } from './world.js';

const previewed = {
  input: offspringInputSchema,
  candidateId: handleSchema.describe('From the preview of this input.'),
  childSourceHash: hashSchema.describe('From the preview of this input.'),
};

/** The fields of each request of the ranch, without its `operation`. */
export const RANCH_REQUESTS = {
  offspringPreview: z.strictObject({ input: offspringInputSchema }),
  offspringFrame: z.strictObject({
    ...previewed,
    phase: phaseSchema,
    options: frameOptionsSchema.optional(),
  }),
  offspringAdmit: z.strictObject({
    ...previewed,
    target: admissionTargetSchema,
    requestId: z
      .string()
      .min(1)
      .max(128)
      .describe('Your key for this admission; reuse it to retry.'),
  }),
  lineage: z.strictObject({
    artifactId: artifactIdSchema.optional().describe('Only the derivations of this child.'),
    cursor: z.int().min(0).optional().describe('The nextCursor of the page before.'),
    limit: wholeBetween(1, 32).optional().describe('16 by default.'),
  }),
  annotate: z.strictObject({ artifactId: artifactIdSchema, intent: intentSchema }),
  worldCreate: z.strictObject({
    worldKey: z.string().min(1).max(64).describe('A name of your choosing.'),
    seed: uint32Schema,
    affinity: z
      .enum(['structural', 'neutral'])
      .optional()
      .describe('Partners go by distance if neutral; by default, also by roles and gesture.'),
  }),
  worldInspect: z.strictObject({ worldId: handleSchema }),
  worldCommand: z.strictObject({
    worldId: handleSchema,
    expectedRevision: counterSchema.describe("The world's current revision."),
    sequence: counterSchema.describe("The world's nextSequence; reuse one to retry its command."),
    command: worldCommandSchema,
  }),
} as const;

/** The argument of `offspringFrame`. */
export type OffspringFrameRequest = z.infer<typeof RANCH_REQUESTS.offspringFrame>;

/** The argument of `offspringAdmit`. */
export type OffspringAdmitRequest = z.infer<typeof RANCH_REQUESTS.offspringAdmit>;

/** The argument of `lineage`. */
export type LineageRequest = z.infer<typeof RANCH_REQUESTS.lineage>;

/** The argument of `annotate`. */
export type AnnotateRequest = z.infer<typeof RANCH_REQUESTS.annotate>;

/** The argument of `worldCreate`. */
export type WorldCreateRequest = z.infer<typeof RANCH_REQUESTS.worldCreate>;

/** The argument of `worldCommand`. */
export type WorldCommandRequest = z.infer<typeof RANCH_REQUESTS.worldCommand>;

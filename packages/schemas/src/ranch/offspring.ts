import * as z from 'zod';
import { traitsSchema } from '../design.js';
import { hashSchema, uint32Schema } from '../primitives.js';
import { artifactIdSchema } from '../requests.js';
import { counterSchema, handleSchema } from './world.js';

const nodeId = z.string().min(1).max(64);

const pinSchema = z.strictObject({
  artifactId: artifactIdSchema,
  intentHash: hashSchema
    .nullable()
    .describe("The digest of the artifact's companion intent; null only if it has none."),
});

const recipeSchema = z.discriminatedUnion('kind', [
  z
    .strictObject({ kind: z.literal('compose'), donorOutput: nodeId, recipientInput: nodeId })
    .describe('An output of parent 0, with all that feeds it, replaces an input of parent 1.'),
  z
    .strictObject({ kind: z.literal('mate'), donorNode: nodeId, replaceNode: nodeId })
    .describe('Any node of parent 0, with all that feeds it, replaces any node of parent 1.'),
  z
    .strictObject({ kind: z.literal('merge') })
    .describe('Both graphs, and one report of their outputs, labelled a0.. then b0..'),
  z
    .strictObject({ kind: z.literal('body'), base: z.literal([0, 1]) })
    .describe("The base parent's task in a new body."),
]);

const styleSchema = z
  .strictObject({
    mutation: z.enum(['none', 'gentle']).describe('gentle moves two traits by 1 to 80.'),
    traits: traitsSchema.optional().describe('Replaces inheritance. Needs mutation none.'),
  })
  .refine((style) => style.traits === undefined || style.mutation === 'none', {
    path: ['mutation'],
    error: 'must be "none" when traits are given',
  });

const originSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('manual') }),
  z
    .strictObject({
      kind: z.literal('pairing'),
      worldId: handleSchema,
      proposalId: handleSchema,
      parentResidents: z.tuple([handleSchema, handleSchema]),
      epochs: z.tuple([counterSchema, counterSchema]),
    })
    .describe("A world's proposal, with its residents and epochs in the order of the parents."),
]);

export const offspringInputSchema = z.strictObject({
  parents: z.tuple([pinSchema, pinSchema]),
  recipe: recipeSchema,
  nonce: uint32Schema.describe('Another nonce gives another body and another draw of traits.'),
  style: styleSchema,
  origin: originSchema,
});

export const admissionTargetSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('library') }).describe('For a manual origin.'),
  z
    .strictObject({
      kind: z.literal('world'),
      worldId: handleSchema,
      expectedRevision: counterSchema,
    })
    .describe('For a pairing origin: the child is born as a resident.'),
]);

/** A parent: an artifact, and the companion that it had when it was chosen. */
export type ParentPin = z.infer<typeof pinSchema>;

/** How a child's task is made from its parents'. */
export type OffspringRecipe = z.infer<typeof recipeSchema>;

/** Everything that decides a child. The same input always gives the same child. */
export type OffspringInput = z.infer<typeof offspringInputSchema>;

/** Where an admitted child goes. */
export type AdmissionTarget = z.infer<typeof admissionTargetSchema>;

import * as z from 'zod';
import { wholeBetween } from '../primitives.js';
import { artifactIdSchema } from '../requests.js';

/** Where a world's tick, revision and sequence stop. */
export const MAX_WORLD_COUNTER = 1_000_000;

/** An id that the runtime gave out. Whether it names anything is for the runtime to say. */
export const handleSchema = z.string().min(1).max(128);

export const counterSchema = wholeBetween(0, MAX_WORLD_COUNTER);

export const worldCommandSchema = z.discriminatedUnion('kind', [
  z
    .strictObject({ kind: z.literal('import'), artifactId: artifactIdSchema })
    .describe('Add a stored artifact as a resident. It starts disabled, at energy 60.'),
  z
    .strictObject({ kind: z.literal('retire'), residentId: handleSchema })
    .describe('Remove a resident. Its artifact stays stored.'),
  z
    .strictObject({
      kind: z.literal('participate'),
      residentId: handleSchema,
      enabled: z.boolean(),
    })
    .describe('Let a resident pair, or withdraw it, which cancels its pair and proposal.'),
  z
    .strictObject({ kind: z.literal('invite'), residentId: handleSchema, partnerId: handleSchema })
    .describe('Invite a partner. The inviter needs energy 60. Only mutual invitations pair.'),
  z
    .strictObject({ kind: z.literal('cancelProposal'), proposalId: handleSchema })
    .describe('Drop a proposal without a birth.'),
  z
    .strictObject({ kind: z.literal('advance'), ticks: wholeBetween(1, 4) })
    .describe('Let time pass. A pair that spends 80 ticks together makes a proposal.'),
]);

/** One change to a world. */
export type WorldCommand = z.infer<typeof worldCommandSchema>;

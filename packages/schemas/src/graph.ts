import * as z from 'zod';
import { designSchema, type Design } from './design.js';
import { QDL_LIMITS } from './limits.js';
import { outputsSchema } from './intent.js';
import { graphNodeSchema } from './operations.js';
import { nameSchema } from './primitives.js';

/** The shape of a {@link TaskGraph}. */
export const taskGraphSchema = z.strictObject({
  version: z.literal(1),
  name: nameSchema,
  nodes: z.array(graphNodeSchema).min(1).max(QDL_LIMITS.nodes),
  outputs: outputsSchema,
  design: designSchema.optional(),
});

/** What a program computes, with no types or units. It can run without a design. */
export type TaskGraph = z.infer<typeof taskGraphSchema>;

/** The graph of a program, as its source holds it. */
export interface Graph extends TaskGraph {
  design: Design;
}

/** What a node is for. It decides the colour of the node's tissue. */
export type Role = 'input' | 'process' | 'decision' | 'action' | 'report';

import * as z from 'zod';
import { between, uint32Schema } from './primitives.js';

/** The bounds of an anatomy. The root is at depth 0, and `hingeTotal` holds along any one path. */
export const ANATOMY_LIMITS = {
  components: 16,
  owners: 128,
  depth: 4,
  children: 4,
  hingeTotal: 0.35,
} as const;

// Decimal hinges that total exactly the limit can exceed it in binary.
const ROUNDING = 1e-12;

const id = z.string().min(1).max(64);
const fraction = between(0, 1);
const radius = between(0.015, 0.16);
const bend = between(-0.2, 0.2);
const axis = between(0.04, 0.35);

const parent = z
  .strictObject({
    component: id,
    socket: z.strictObject({ u: fraction, v: fraction }),
    angle: between(-Math.PI, Math.PI),
    hinge: between(-0.12, 0.12),
  })
  .nullable();

const componentSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    id,
    parent,
    kind: z.literal('spine'),
    length: between(0.12, 1.2),
    radii: z.tuple([radius, radius]),
    bend: z.tuple([bend, bend]),
  }),
  z.strictObject({ id, parent, kind: z.literal('chamber'), axes: z.tuple([axis, axis, axis]) }),
]);

const ownerSchema = z.strictObject({ node: id, component: id, u: z.tuple([fraction, fraction]) });

/** One part of a body: a tapered spine or an ellipsoid chamber, attached to an earlier part. */
export type Component = z.infer<typeof componentSchema>;

/** The stretch of a component that belongs to a node. It is half-open, but closed at 1. */
export type Owner = z.infer<typeof ownerSchema>;

/** The shape of an {@link Anatomy}, with the rules of its tree and its tiling. */
export const anatomySchema = z
  .strictObject({
    model: z.literal('assembly'),
    compiler: z.literal('qdl-assembly-experimental'),
    seed: uint32Schema,
    components: z.array(componentSchema).min(1).max(ANATOMY_LIMITS.components),
    owners: z.array(ownerSchema).min(1).max(ANATOMY_LIMITS.owners),
  })
  .superRefine(({ components, owners }, context) => {
    const refuse: Refuse = (path, message) => context.addIssue({ code: 'custom', path, message });
    checkTree(components, refuse);
    checkTiling(components, owners, refuse);
  });

/** A body: a tree of components, every stretch of which belongs to one node of the graph. */
export type Anatomy = z.infer<typeof anatomySchema>;

type Refuse = (path: (string | number)[], message: string) => void;

function checkTree(components: readonly Component[], refuse: Refuse): void {
  const earlier = new Map<string, { depth: number; hinges: number; children: number }>();
  components.forEach(({ id, parent }, index) => {
    const fault = (message: string): void => refuse(['components', index], message);
    const above = parent === null ? undefined : earlier.get(parent.component);
    const joint = { depth: 0, hinges: 0, children: 0 };
    if (earlier.has(id)) fault('repeats the id of an earlier component');
    if (parent !== null && above !== undefined) {
      joint.depth = above.depth + 1;
      joint.hinges = above.hinges + Math.abs(parent.hinge);
      if (++above.children > ANATOMY_LIMITS.children) fault('is a fifth child of its parent');
      if (joint.depth > ANATOMY_LIMITS.depth) fault('is more than 4 joints from the root');
      if (joint.hinges > ANATOMY_LIMITS.hingeTotal + ROUNDING) {
        fault('ends a path whose hinges total more than 0.35');
      }
    } else if (index > 0 || parent !== null) {
      fault('must have an earlier component as its parent, or null if it is the first');
    }
    earlier.set(id, joint);
  });
}

function checkTiling(
  components: readonly Component[],
  owners: readonly Owner[],
  refuse: Refuse,
): void {
  const stretches = new Map<string, Owner['u'][]>(components.map(({ id }) => [id, []]));
  owners.forEach(({ component, u }, index) => {
    const siblings = stretches.get(component);
    if (siblings === undefined) refuse(['owners', index, 'component'], 'names no component');
    else siblings.push(u);
  });
  for (const [component, tiles] of stretches) {
    tiles.sort((a, b) => a[0] - b[0]);
    const reached = tiles.reduce((end, [from, to]) => (from === end && to > from ? to : NaN), 0);
    if (reached !== 1) {
      refuse(['owners'], `must tile ${JSON.stringify(component)} from 0 to 1 exactly`);
    }
  }
}

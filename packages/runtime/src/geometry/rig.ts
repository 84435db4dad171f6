import { QuinelingError } from '@counterfoil/qdl-compiler';
import type { Component, Design, Gesture, GraphNode } from '@counterfoil/schemas';
import { postureAt } from './gesture.js';
import { childPose, rootPose, type Pose } from './pose.js';
import { sideAt } from './shape.js';

/** What a body is made from. Every artifact is one, also after a trip through JSON. */
export interface Embodied {
  readonly graph: { readonly nodes: readonly Pick<GraphNode, 'id' | 'op'>[] };
  readonly design: Design;
}

/** The stretch of a component, along u, that belongs to one node. */
export interface Territory {
  readonly node: string;
  /** The node's index in the graph. */
  readonly owner: number;
  readonly from: number;
  readonly to: number;
}

/** A component with its territories, in order of u. */
export interface Part {
  readonly component: Component;
  readonly territories: readonly [Territory, ...Territory[]];
}

const MAX_PHASE = 1e9;

/** The opening at which a joint has turned by its whole hinge. */
const FULL_OPENING = 0.12;

/** The parts of a body, parents first. They share nothing with `artifact`. */
export function partsOf({ graph, design }: Embodied): Part[] {
  const nodeIds = graph.nodes.map(({ id }) => id);
  return structuredClone(design.anatomy.components).map((component) => {
    const [first, ...rest] = design.anatomy.owners
      .filter((owner) => owner.component === component.id)
      .map(({ node, u: [from, to] }) => ({ node, owner: nodeIds.indexOf(node), from, to }))
      .sort((a, b) => a.from - b.from);
    if (first === undefined) throw malformed(`no node owns the component "${component.id}"`);
    return { component, territories: [first, ...rest] };
  });
}

/** The territory that holds u. Each is half-open, and the last is closed. */
export function territoryAt({ territories }: Part, u: number): Territory {
  return territories.findLast(({ from }) => from <= u) ?? territories[0];
}

/** Poses `parts` at `phase`, and returns the way to look up each one's pose. */
export function poseParts(
  parts: readonly Part[],
  gesture: Gesture,
  phase: number,
): (component: string) => Pose {
  if (!Number.isFinite(phase) || Math.abs(phase) > MAX_PHASE) {
    throw invalidInput('$.phase', 'The phase must be a number of radians from -1e9 to 1e9.');
  }
  const [stretch, lean, opening] = postureAt(gesture, phase);
  const posed = new Map<string, { component: Component; pose: Pose }>();
  const find = (id: string): { component: Component; pose: Pose } => {
    const found = posed.get(id);
    if (found === undefined) throw malformed(`the component "${id}" is used before it is listed`);
    return found;
  };
  for (const { component } of parts) {
    let pose = rootPose(stretch, lean);
    if (component.parent !== null) {
      const { socket, angle, hinge } = component.parent;
      const parent = find(component.parent.component);
      const start = sideAt(parent.component, socket.u, socket.v);
      pose = childPose(parent.pose, start, angle + (hinge * opening) / FULL_OPENING);
    }
    posed.set(component.id, { component, pose });
  }
  return (id) => find(id).pose;
}

/** The error for an argument at `path` that a body cannot use. */
export function invalidInput(path: string, message: string): QuinelingError {
  return new QuinelingError('invalid-input', message, { path });
}

function malformed(fault: string): QuinelingError {
  return invalidInput(
    '$.design.anatomy',
    `In this anatomy ${fault}. Pass an artifact as the runtime returned it.`,
  );
}

import { orient } from './pose.js';
import { invalidInput, partsOf, poseParts, territoryAt, type Embodied } from './rig.js';
import { sideAt, type Oriented } from './shape.js';

/** A place on a body: u runs along the component and v round it, both from 0 to 1. */
export interface SurfaceQuery {
  readonly component: string;
  readonly u: number;
  readonly v: number;
  /** In radians; one cycle of the gesture is 2π. */
  readonly phase: number;
}

/** A posed position, its outward unit normal, and the id of the node that owns it. */
export interface SurfacePoint extends Oriented {
  node: string;
}

/** One point of a posed body: always on a component's side, never on a cap. */
export function surfacePoint(artifact: Embodied, query: SurfaceQuery): SurfacePoint {
  const { component, u, v, phase } = query;
  const parts = partsOf(artifact);
  const part = parts.find((candidate) => candidate.component.id === component);
  if (part === undefined) {
    const known = parts.map((candidate) => candidate.component.id).join(', ');
    throw invalidInput('$.component', `This body has no such component. Choose from: ${known}.`);
  }
  for (const [name, value] of Object.entries({ u, v })) {
    if (!Number.isFinite(value) || value < 0 || value > 1) {
      throw invalidInput(`$.${name}`, `${name} must be a number from 0 to 1.`);
    }
  }
  const pose = poseParts(parts, artifact.design.motion.gesture, phase)(component);
  return { ...orient(pose, sideAt(part.component, u, v)), node: territoryAt(part, u).node };
}

import type { Component } from '@counterfoil/schemas';
import { territoryAt, type Part } from '../geometry/rig.js';

/** How a part is drawn. It follows from proportions alone, so every anatomy has a picture. */
export interface Form {
  readonly part: Part;
  /**
   * A spine is a strand, or a shell if it is thick or continues one. A chamber is a blade if it is
   * flat, a bell if it is wide and round, a spindle if it is long, and otherwise an orb.
   */
  readonly kind: 'strand' | 'shell' | 'blade' | 'bell' | 'spindle' | 'orb';
  /** The end of another spine from which this spine runs on, and the node there. */
  readonly continues: { component: string; u: number; node: string } | undefined;
  /** Half its width at rest. Lines are counted from this, so none pops in as the body moves. */
  readonly width: number;
  /** Nothing grows from its tip. */
  readonly free: boolean;
  /** Something grows from between its ends. */
  readonly branched: boolean;
  /** 1 or -1: the way that it curls, to its own left or right. */
  readonly hand: number;
  /** How far its ripples lag behind the root's, in radians. */
  readonly lag: number;
}

const SHELL_RADIUS = 0.075;

/** A socket from here on counts as being at its parent's tip. */
const TIP = 0.92;

/** Classifies the parts of a body. */
export function formsOf(parts: readonly Part[]): Form[] {
  const forms = new Map<string | undefined, Form>();
  for (const part of parts) {
    const { component } = part;
    const above = forms.get(component.parent?.component);
    const continues = above && continuation(component, above);
    const turn = component.kind === 'spine' ? component.bend[0] : (component.parent?.angle ?? 0);
    const sockets = parts.flatMap(({ component: { parent } }) =>
      parent?.component === component.id ? [parent.socket.u] : [],
    );
    forms.set(component.id, {
      part,
      kind: continues && above.kind === 'shell' ? 'shell' : kindOf(component),
      continues,
      width: component.kind === 'spine' ? Math.max(...component.radii) : component.axes[0],
      free: sockets.every((u) => u < TIP),
      branched: sockets.some((u) => u > 0 && u < TIP),
      hand: turn < 0 ? -1 : 1,
      lag: (above?.lag ?? 0) + 0.9 + 0.11 * forms.size,
    });
  }
  return [...forms.values()];
}

function continuation({ kind, parent }: Component, { part }: Form): Form['continues'] {
  if (kind !== 'spine' || part.component.kind !== 'spine' || parent === null) return undefined;
  const { u } = parent.socket;
  if (u !== 0 && u !== 1) return undefined;
  return { component: parent.component, u, node: territoryAt(part, u).node };
}

function kindOf(component: Component): Form['kind'] {
  if (component.kind === 'spine')
    return Math.max(...component.radii) > SHELL_RADIUS ? 'shell' : 'strand';
  const [width, length, depth] = component.axes;
  if (depth < 0.047 && length > 0.12 && length > width) return 'blade';
  if (width > 0.06 && depth > 0.97 * width && width > 0.6 * length) return 'bell';
  return length > 1.45 * width ? 'spindle' : 'orb';
}

import { roleOf } from '@counterfoil/qdl-compiler/internal';
import type { Role } from '@counterfoil/schemas';
import {
  fromHex,
  mapRgb,
  mixRgb,
  nodeColor,
  ROLE_COLORS,
  toHex,
  type Rgb,
} from '../geometry/colors.js';
import type { Embodied } from '../geometry/rig.js';
import type { LensReading } from '../lens/resolve-lens.js';

/** How one node's tissue shines. */
export interface Tint {
  /** Of its lines. */
  readonly bright: Rgb;
  /** Of its flesh and its glow. */
  readonly deep: Rgb;
  /** What its fringes shade into. */
  readonly sheen: Rgb;
  /** From 0 to 1. */
  readonly level: number;
  /** Whether it is singled out with a light of its own, which shows even on a sliver of tissue. */
  readonly beacon?: boolean;
}

/** What changes the colours of a picture. */
export interface Emphasis {
  /** A node to light up; the others are dimmed. */
  readonly selected?: string | undefined;
  /** Readings to show in place of roles; nodes without one are dimmed. A node shows its first. */
  readonly lens?: readonly LensReading[] | undefined;
}

/** The neighbouring hues that each role may shimmer with. A body keeps to one column. */
const SHEENS: Record<Role, readonly string[]> = {
  input: ['#2f7bff', '#19e0ff', '#7a5cff', '#3dffa8'],
  process: ['#b04dff', '#6a4dff', '#ff5fe0', '#19d2ff'],
  decision: ['#ff8a2a', '#ffb02e', '#ff7a3d', '#ffe94d'],
  action: ['#ff3dc8', '#ff4d8d', '#d24dff', '#ff7a4d'],
  report: ['#19e0c0', '#b8f23d', '#2ad4ff', '#3dff8a'],
};

const WHITE: Rgb = [1, 1, 1];
const UNBOUND = fromHex('#55627a');
const SCALE = { low: fromHex('#35b8d6'), high: fromHex('#fff08a') };
const DIMMED = 0.3;

const STATUS_COLORS = {
  missing: '#9aa5b8',
  stale: '#c08a52',
  invalid: '#f06cff',
  underflow: '#8a84ff',
  overflow: '#ff5a4d',
};

/** The `#rrggbb` in which a reading is drawn, for legends. Valid ones run from blue to yellow. */
export function lensColor(reading: LensReading): string {
  if (reading.status !== 'valid') return STATUS_COLORS[reading.status];
  return toHex(mixRgb(SCALE.low, SCALE.high, reading.position));
}

/** Each node's tint by its role, in the graph's order. */
export function roleTints({ graph, design }: Embodied): Map<string, Tint> {
  const { seed, components } = design.anatomy;
  return new Map(
    graph.nodes.map(({ id, op }) => {
      const role = roleOf(op);
      const tint = plainTint(fromHex(nodeColor(role, design)), 1);
      const sheen =
        SHEENS[role][(seed + components.length) % SHEENS[role].length] ?? ROLE_COLORS[role];
      return [
        id,
        { ...tint, sheen: mixRgb(tint.deep, fromHex(sheen), design.chroma?.strength ?? 0) },
      ];
    }),
  );
}

/** The tint of `node` once a lens and a selection are applied to its own. */
export function emphasise(own: Tint, node: string, { selected, lens = [] }: Emphasis): Tint {
  let tint = own;
  if (lens.length > 0) {
    const reading = lens.find((candidate) => candidate.node === node);
    tint = reading
      ? { ...plainTint(fromHex(lensColor(reading)), 1), beacon: true }
      : plainTint(UNBOUND, 0.5);
  }
  if (selected === undefined) return tint;
  if (selected !== node) return { ...tint, level: tint.level * DIMMED };
  return { ...tint, bright: mixRgb(tint.bright, WHITE, 0.55), level: 1, beacon: true };
}

function plainTint(bright: Rgb, level: number): Tint {
  // Thin washes of a pale colour look grey; a purer one stays itself.
  const peak = Math.max(...bright, 0.01);
  const deep = mapRgb(bright, (channel) => Math.sqrt(peak) * (channel / peak) ** 2.4);
  return { bright, deep, sheen: deep, level };
}

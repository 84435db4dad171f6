import { mixRgb, toHex, type Rgb } from '../geometry/colors.js';
import { territoryAt } from '../geometry/rig.js';
import { bearing, magnitude, minus, plus, type Loft } from './loft.js';
import type { Glow, Stop } from './scene.js';
import type { Lighting } from './setting.js';

/** How a glow falls off from its centre: close to a bell curve. */
const FALLOFF = [1, 0.66, 0.26, 0.06, 0];

/** A halo round a part, and a hot core if it is solid. */
export function glowsOf({ form, at, base, tip }: Loft, { tintOf, scale }: Lighting): Glow[] {
  const { x, y, across, u } = at(0.5);
  const { bright, deep, sheen, level } = tintOf(territoryAt(form.part, u).node);
  const length = magnitude(minus(tip, base)) / 2;
  const girth = magnitude(across);
  const halo = {
    x,
    y,
    angle: bearing(base, tip),
    radiusX: 1.4 * length + 0.17 * scale,
    radiusY: 1.7 * girth + 0.24 * scale,
    stops: fading(mixRgb(deep, sheen, 0.5), level * (form.kind === 'strand' ? 0.17 : 0.24)),
  };
  if (form.kind !== 'orb' && form.kind !== 'spindle') return [halo];
  const stops = fading(bright, level * (form.width < 0.09 ? 0.8 : 0.45));
  return [halo, { ...halo, radiusX: length, radiusY: 1.1 * girth, stops }];
}

/** A light on each territory of a node that is singled out. */
export function beaconsOf({ form, at, base, tip }: Loft, { tintOf, scale }: Lighting): Glow[] {
  return form.part.territories.flatMap(({ node, from, to }) => {
    const { bright, level, beacon } = tintOf(node);
    if (!beacon) return [];
    const middle = (from + to) / 2;
    const { x, y } =
      form.part.component.kind === 'spine' ? at(middle) : plus(base, minus(tip, base), middle);
    // The smaller the territory, the more it needs the light.
    const stops = fading(bright, level * (0.85 - 0.5 * (to - from)));
    return [{ x, y, angle: 0, radiusX: 0.17 * scale, radiusY: 0.17 * scale, stops }];
  });
}

function fading(rgb: Rgb, alpha: number): Stop[] {
  const color = toHex(rgb);
  return FALLOFF.map((share, index) => ({
    offset: index / (FALLOFF.length - 1),
    color,
    alpha: share * alpha,
  }));
}

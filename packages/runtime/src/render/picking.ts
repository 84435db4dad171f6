import { territoryAt } from '../geometry/rig.js';
import { barbsOf } from './filaments.js';
import { magnitude, minus, plus, sweep, type Loft } from './loft.js';
import type { Point } from './scene.js';
import type { Setting } from './setting.js';

/** How far a pointer may miss tissue, in pixels. */
const SLACK = 8;

const STEPS = 128;

/** The node under a point. Tissue is see-through, so of two parts that overlap the slimmer wins. */
export function pickNode(
  lofts: readonly Loft[],
  point: Point,
  setting: Setting,
): string | undefined {
  const hits = lofts
    .map((loft) => ({ loft, ...nearest(loft, point, setting) }))
    .filter(({ gap }) => gap <= SLACK);
  const [best] = hits.sort((a, b) => a.gap - b.gap || a.girth - b.girth);
  return best && territoryAt(best.loft.form.part, shareAlong(best.loft, point)).node;
}

/** How far a point is from a loft, which is taken as the union of its sections and barbs. */
function nearest(loft: Loft, point: Point, setting: Setting): { gap: number; girth: number } {
  const { at } = loft;
  const gaps = sweep(STEPS, (t) => {
    const section = at(t);
    const { across } = section;
    const reach = dot(minus(point, section), across) / (dot(across, across) || 1);
    return magnitude(minus(point, plus(section, across, Math.min(1, Math.max(-1, reach)))));
  });
  const spacing = (2 * magnitude(minus(at(1), at(0)))) / STEPS;
  const barbs = barbsOf(loft, setting)
    .flat()
    .map((barb) => magnitude(minus(point, barb)));
  return {
    gap: Math.max(0, Math.min(Math.min(...gaps) - spacing, ...barbs)),
    girth: magnitude(at(0.5).across),
  };
}

/** The same measure by which a part's gradient is painted, so a pick agrees with the colour there. */
function shareAlong({ base, tip }: Loft, point: Point): number {
  const axis = minus(tip, base);
  return dot(minus(point, base), axis) / (dot(axis, axis) || 1);
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

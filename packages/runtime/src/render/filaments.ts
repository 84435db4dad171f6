import { radiusAt, TAU } from '../geometry/shape.js';
import { around, bearing, magnitude, sweep, type Loft } from './loft.js';
import type { Point } from './scene.js';
import type { Setting } from './setting.js';

/** A spine thicker than this is feathered, and the more so the thicker it is. */
const BARE_RADIUS = 0.02;

/** The hair-fine lines that trail from a part: threads from a bell's hem, a curl from a free tip. */
export function trailsOf(loft: Loft, setting: Setting): Point[][] {
  const { kind, free, hand, lag, part } = loft.form;
  if (kind === 'bell') return threadsOf(loft, setting);
  if (!free || kind === 'orb' || kind === 'shell') return [];
  const size =
    part.component.kind === 'spine'
      ? 0.18 + 0.3 * part.component.length
      : 0.75 * part.component.axes[1];
  const heading = bearing(loft.at(0.9), loft.tip);
  const sway = Math.sin(setting.phase - lag);
  const curl = kind === 'strand' ? 3.6 + sway : -1.6 + 0.6 * sway;
  return [
    walk(
      loft.tip,
      size * setting.scale,
      Math.ceil(8 + 20 * setting.detail),
      (t) => heading - hand * (0.3 * t + curl * t * t * t),
    ),
  ];
}

function threadsOf({ base, tip, form }: Loft, { phase, scale, detail }: Setting): Point[][] {
  const down = bearing(tip, base);
  const width = magnitude(base.across);
  const count = Math.ceil(Math.min(26, 3 + (form.width * scale) / 2.2) * (0.4 + 0.6 * detail));
  return sweep(count, (place) => {
    const theta = TAU * place * (count / (count + 1)) + 0.2;
    const length = width * (2.6 + 1.1 * Math.sin(place * count * 2.4));
    return walk(around(base, theta), length, 14, (t) => {
      const wave = Math.sin(6 * t - phase + form.lag + 0.8 * Math.cos(theta));
      return down + 0.45 * t * wave + 0.2 * Math.cos(theta) * Math.sin(Math.PI * t);
    });
  });
}

/** The barbs on both sides of a thick strand, with a wave running down them. */
export function barbsOf({ form, at }: Loft, { phase, scale }: Setting): Point[][] {
  const { component } = form.part;
  if (form.kind !== 'strand' || component.kind !== 'spine') return [];
  if (Math.max(...component.radii) <= BARE_RADIUS) return [];
  const count = Math.ceil(component.length * Math.min(60, scale / 3.2)) + 1;
  return sweep(count - 1, (place) => {
    const u = (place * (count - 1) + 0.5) / count;
    const section = at(u);
    const heading = bearing(section, at(u + 0.01));
    const swell =
      (form.continues === undefined ? Math.min(1, 0.15 + 2.2 * u) : 1) *
      (form.free ? 1 - u * u : 1);
    const length =
      scale * swell * 1.4 * Math.sqrt(Math.max(0, radiusAt(component, u) - BARE_RADIUS));
    const wave = Math.sin(TAU * u - phase);
    return [1, -1].map((side) =>
      walk(
        section,
        length * (1 + 0.15 * side * wave),
        4,
        (t) => heading + side * (1.3 + 0.18 * wave - 0.85 * t),
      ),
    );
  }).flat();
}

/** A line of `length` from `start`, steered by its heading at each share of the way. */
function walk(
  start: Point,
  length: number,
  steps: number,
  headingAt: (t: number) => number,
): Point[] {
  let { x, y } = start;
  return sweep(steps, (t) => {
    if (t > 0) {
      const heading = headingAt(t);
      x += (Math.cos(heading) * length) / steps;
      y += (Math.sin(heading) * length) / steps;
    }
    return { x, y };
  });
}

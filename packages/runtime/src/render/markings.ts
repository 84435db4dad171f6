import { TAU } from '../geometry/shape.js';
import { around, magnitude, plus, sweep, type Loft } from './loft.js';
import type { Point } from './scene.js';
import type { Setting } from './setting.js';

/** Pixels between ribs, at the least. */
const RIB_SPACING = 1.5;

/** The ring at the open end of a bell. */
export function hemOf({ base, sections }: Loft): Point[] {
  return sweep(2 * sections.length, (t) => around(base, TAU * t));
}

/** Lines on a form's surface. Spaced evenly round it, they crowd at its edges as light does in glass. */
export function ribsOf(loft: Loft, { scale }: Setting): Point[][] {
  const { form, sections } = loft;
  if (form.kind === 'strand') return [];
  if (form.kind === 'shell') return septaOf(loft, scale);
  const count = Math.min(30, Math.ceil((form.width * scale) / RIB_SPACING));
  const flat = form.kind === 'blade';
  const twist = flat || form.kind === 'bell' ? 0 : 1.3 * form.hand;
  return Array.from({ length: count }, (_, index) => {
    const theta = ((flat ? Math.PI : TAU) * (index + 0.5)) / count;
    return sections.map((section) => around(section, theta + twist * section.u));
  });
}

/** The walls between a shell's chambers, which bulge towards its thin end. */
function septaOf({ form, at, base, tip }: Loft, scale: number): Point[][] {
  const count = Math.min(14, Math.ceil((form.width * scale) / (1.5 * RIB_SPACING)));
  const bulge = magnitude(tip.across) > magnitude(base.across) ? 0.4 : -0.4;
  return Array.from({ length: count }, (_, index) => {
    const section = at((index + 0.5) / count);
    const back = { x: -section.across.y, y: section.across.x };
    return sweep(10, (t) =>
      plus(around(section, Math.PI * t), back, bulge * Math.sin(Math.PI * t) ** 2),
    );
  });
}

/** Points of light, which drift along a form by one place in a cycle. */
export function beadsOf({ form, at, base }: Loft, { phase }: Setting): Point[] {
  const drift = (((phase / TAU) % 1) + 1) % 1;
  const row = (count: number, place: (t: number) => Point): Point[] =>
    Array.from({ length: count }, (_, index) => place((index + drift) / count));
  switch (form.kind) {
    case 'bell':
      return row(Math.ceil(form.width * 50), (t) => around(base, TAU * t));
    case 'strand':
    case 'shell':
      return row(3, at);
    case 'blade':
      return row(7, at);
    case 'spindle':
    case 'orb':
      return form.width < 0.1
        ? []
        : [0.9, 2.2].flatMap((theta) => row(11, (t) => around(at(t), theta)));
  }
}

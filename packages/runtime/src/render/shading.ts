import { mixRgb, toHex, type Rgb } from '../geometry/colors.js';
import { territoryAt } from '../geometry/rig.js';
import { barbsOf, trailsOf } from './filaments.js';
import type { Form } from './forms.js';
import { edgesOf, magnitude, minus, plus, type Loft } from './loft.js';
import { beaconsOf, glowsOf } from './glows.js';
import { beadsOf, hemOf, ribsOf } from './markings.js';
import type { Layer, Mark, Point, Scene, Stop } from './scene.js';
import type { Lighting } from './setting.js';
import type { Tint } from './tints.js';

/** A quantity at the base, the middle and the tip of a form. */
type Profile = readonly [number, number, number];

/** How bright each kind of form is, how much of its sheen it shows, and how solid its flesh is. */
const MATERIALS: Record<Form['kind'], { brightness: Profile; sheen: Profile; flesh: number }> = {
  strand: { brightness: [1, 1, 1], sheen: [0.25, 0.25, 0.25], flesh: 0.6 },
  shell: { brightness: [1, 1, 1], sheen: [0.25, 0.25, 0.25], flesh: 0.22 },
  blade: { brightness: [0.25, 0.62, 1], sheen: [0, 0.3, 1], flesh: 0.25 },
  bell: { brightness: [1, 0.65, 1], sheen: [0.9, 0.3, 0], flesh: 0.28 },
  spindle: { brightness: [0.9, 0.7, 1], sheen: [0, 0.2, 0.8], flesh: 0.24 },
  orb: { brightness: [0.7, 0.7, 1], sheen: [0, 0.2, 0.8], flesh: 0.2 },
};

/** Below this detail a picture is a thumbnail, and is drawn with half the marks. */
const THUMBNAIL = 0.3;

const WHITE: Rgb = [1, 1, 1];

/** Lights the lofts of a body as glass: faint flesh, bright edges, fine ribs and beads of light. */
export function shade(lofts: readonly Loft[], lighting: Lighting): Scene {
  const beacons = lofts.flatMap((loft) => beaconsOf(loft, lighting));
  if (lighting.detail < THUMBNAIL) {
    return {
      glows: [...lofts.slice(0, 2).flatMap((loft) => glowsOf(loft, lighting)), ...beacons],
      layers: lofts.map((loft) => thumbnailLayer(loft, lighting)),
    };
  }
  return {
    glows: [...lofts.flatMap((loft) => glowsOf(loft, lighting)), ...beacons],
    layers: lofts.flatMap((loft) => [
      ...tissueLayers(loft, lighting),
      ...trailLayers(loft, lighting),
    ]),
  };
}

function tissueLayers(loft: Loft, lighting: Lighting): Layer[] {
  const { hair, scale } = lighting;
  const bead = Math.max(2.4 * hair, 0.011 * scale);
  const { kind } = loft.form;
  const { outline, contours } = silhouetteOf(loft);
  const barbs = barbsOf(loft, lighting);
  const beads = beadsOf(loft, lighting).map(({ x, y }) => [
    { x, y },
    { x: x + 0.2, y },
  ]);
  const { flesh, sheen } = MATERIALS[kind];
  return [
    layerOf(loft, lighting, (tint, t) => mixRgb(tint.deep, tint.sheen, along(sheen, t)), [
      { lines: [outline], width: 0, alpha: flesh },
      {
        lines: kind === 'strand' || kind === 'shell' ? [] : contours,
        width: 5 * hair,
        alpha: 0.16,
      },
      { lines: barbs, width: hair, alpha: 0.95 },
      { lines: ribsOf(loft, lighting), width: hair, alpha: 0.85 },
      { lines: beads, width: 3 * bead, alpha: 0.22 },
    ]),
    layerOf(loft, lighting, (tint) => mixRgb(tint.bright, WHITE, 0.3), [
      { lines: contours, width: hair, alpha: 1 },
      { lines: barbs.map((barb) => barb.slice(0, 3)), width: hair, alpha: 0.3 },
      { lines: barbs.map((barb) => barb.slice(-2)), width: hair, alpha: 0.35 },
      { lines: beads, width: bead, alpha: 1 },
    ]),
  ];
}

function thumbnailLayer(loft: Loft, lighting: Lighting): Layer {
  const { outline, contours } = silhouetteOf(loft);
  const lines = [...contours, ...barbsOf(loft, lighting), ...trailsOf(loft, lighting)];
  return layerOf(loft, lighting, (tint) => mixRgb(tint.deep, tint.bright, 0.6), [
    { lines: loft.form.kind === 'strand' ? [] : [outline], width: 0, alpha: 0.45 },
    { lines, width: lighting.hair, alpha: 1 },
  ]);
}

/** The area that a form covers, and the lines that are drawn brightest. */
function silhouetteOf(loft: Loft): { outline: Point[]; contours: (readonly Point[])[] } {
  const [right, left] = edgesOf(loft);
  const outline = [...right, ...left.toReversed()];
  switch (loft.form.kind) {
    case 'strand':
      return { outline, contours: [loft.sections] };
    case 'shell':
      return { outline, contours: [right, left] };
    case 'bell':
      return { outline, contours: [outline, hemOf(loft)] };
    default:
      return { outline, contours: [outline] };
  }
}

/** Marks under a gradient from base to tip, in which territories melt into each other. */
function layerOf(
  { form, base, tip }: Loft,
  { tintOf }: Lighting,
  colorOf: (tint: Tint, t: number) => Rgb,
  marks: readonly Mark[],
): Layer {
  const { territories } = form.part;
  const places = territories.flatMap(({ node, from, to }) =>
    (territories.length === 1 ? [0.15, 0.5, 1] : [0.2, 0.8]).map((share) => ({
      node,
      offset: from + (to - from) * share,
    })),
  );
  if (form.continues) places.unshift({ node: form.continues.node, offset: 0 });
  const stops = places.map(({ node, offset }): Stop => {
    const tint = tintOf(node);
    const alpha = along(MATERIALS[form.kind].brightness, offset) * tint.level;
    return { offset, color: toHex(colorOf(tint, offset)), alpha };
  });
  return {
    from: pointOf(base),
    to: pointOf(tip),
    stops,
    marks: marks.filter(({ lines }) => lines.length > 0),
  };
}

function along([base, middle, tip]: Profile, t: number): number {
  return middle + Math.abs(2 * t - 1) * ((t < 0.5 ? base : tip) - middle);
}

function pointOf({ x, y }: Point): Point {
  return { x, y };
}

/** Filaments, which fade as they leave the body. */
function trailLayers(loft: Loft, lighting: Lighting): Layer[] {
  const lines = trailsOf(loft, lighting);
  const end = lines.at(-1)?.at(-1);
  if (end === undefined) return [];
  const { form, base, tip } = loft;
  const hanging = (3.6 * magnitude(base.across)) / (magnitude(minus(base, tip)) || 1);
  const { from, to, u, first, last } =
    form.kind === 'bell'
      ? { from: base, to: plus(base, minus(base, tip), hanging), u: 0, first: 0.7, last: 0.12 }
      : { from: tip, to: end, u: 1, first: 0.95, last: 0.5 };
  const { bright, sheen, level } = lighting.tintOf(territoryAt(form.part, u).node);
  const stops = [
    { offset: 0, color: toHex(bright), alpha: level * first },
    { offset: 1, color: toHex(mixRgb(bright, sheen, 0.7)), alpha: level * last },
  ];
  return [{ from: pointOf(from), to, stops, marks: [{ lines, width: lighting.hair, alpha: 1 }] }];
}

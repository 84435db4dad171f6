import type { Design } from '@counterfoil/schemas';
import { invalidInput, partsOf, poseParts, type Embodied, type Part } from '../geometry/rig.js';
import { aimCamera, unproject, type Angles, type Framing } from './camera.js';
import { paintScene, type Canvas2D } from './canvas.js';
import { barbsOf, trailsOf } from './filaments.js';
import { formsOf, type Form } from './forms.js';
import { edgesOf, loftForms, type Loft } from './loft.js';
import { pickNode } from './picking.js';
import type { Scene } from './scene.js';
import type { Setting } from './setting.js';
import { shade } from './shading.js';
import { emphasise, roleTints, type Emphasis, type Tint } from './tints.js';

/** The size of a picture, in pixels: each from 8 to 16,384. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How a body is shown. None of it is part of the artifact. Angles are in radians. */
export interface View extends Emphasis {
  /** By default 0. */
  readonly phase?: number | undefined;
  /** By default the design's. */
  readonly yaw?: number | undefined;
  /** By default the design's. */
  readonly pitch?: number | undefined;
}

/** The shorter side, in pixels, from which every fine line is drawn. */
const FULL_DETAIL = 400;

const FITTED_PHASES = [0, 1, 2, 3, 4, 5];

/** A body fitted to a picture. The smaller the picture, the fewer lines it is drawn with. */
export class Portrait {
  readonly #design: Design;
  readonly #parts: readonly Part[];
  readonly #forms: readonly Form[];
  readonly #tints: ReadonlyMap<string, Tint>;
  readonly #framing: Framing;
  readonly #side: number;
  readonly #detail: number;

  constructor(artifact: Embodied, { width, height }: Size) {
    for (const [name, pixels] of Object.entries({ width, height })) {
      if (!Number.isFinite(pixels) || pixels < 8 || pixels > 16_384) {
        throw invalidInput(`$.${name}`, `The ${name} must be from 8 to 16384 pixels.`);
      }
    }
    this.#design = structuredClone(artifact.design);
    this.#parts = partsOf(artifact);
    this.#forms = formsOf(this.#parts);
    this.#tints = roleTints(artifact);
    this.#side = Math.min(width, height);
    this.#detail = Math.min(1, this.#side / FULL_DETAIL);
    this.#framing = this.#fit(width, height);
  }

  /** The shaded body, for a painter of your own. */
  scene(view: View = {}): Scene {
    const selected =
      view.selected !== undefined && this.#tints.has(view.selected) ? view.selected : undefined;
    const tints = new Map(
      [...this.#tints].map(([node, own]) => [
        node,
        emphasise(own, node, { lens: view.lens, selected }),
      ]),
    );
    return shade(this.#loft(view), {
      ...this.#setting(view),
      hair: Math.max(Math.min(1, 0.5 + this.#side / 1000), this.#side / 1200),
      tintOf: (node) => tints.get(node) ?? unknownOwner(),
    });
  }

  /** Paints over whatever a 2D canvas holds, at its current transform, and leaves its state as it was. */
  paint(context: Canvas2D, view: View = {}): void {
    paintScene(context, this.scene(view));
  }

  /** The id of the node whose tissue is at or near a pixel in this view, if any. */
  pick(x: number, y: number, view: View = {}): string | undefined {
    return pickNode(this.#loft(view), { x, y }, this.#setting(view));
  }

  #setting({ phase = 0 }: View): Setting {
    return { phase, scale: this.#framing.scale, detail: this.#detail };
  }

  #loft(view: View): Loft[] {
    const { composition } = this.#design;
    const { phase = 0, yaw = composition.yaw, pitch = composition.pitch } = view;
    for (const [name, angle] of Object.entries({ yaw, pitch })) {
      if (!Number.isFinite(angle))
        throw invalidInput(`$.${name}`, `The ${name} must be a finite number of radians.`);
    }
    return this.#project({ lean: composition.lean, yaw, pitch }, this.#framing, phase);
  }

  #project(angles: Angles, framing: Framing, phase: number): Loft[] {
    const poseOf = poseParts(this.#parts, this.#design.motion.gesture, phase);
    const steps = Math.round(Math.min(36, 6 + this.#side / 22));
    return loftForms(this.#forms, poseOf, aimCamera(angles, framing), phase, steps);
  }

  /** Frames all that the body sweeps in a cycle, so that it neither drifts nor leaves the picture. */
  #fit(width: number, height: number): Framing {
    const { composition } = this.#design;
    const scale = 20;
    const trial = { centre: { x: 0, y: 0, z: 0 }, middle: { x: 0, y: 0 }, scale };
    let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const phase of FITTED_PHASES) {
      const setting = { phase, scale, detail: this.#detail };
      for (const loft of this.#project(composition, trial, phase)) {
        for (const line of [
          ...edgesOf(loft),
          ...trailsOf(loft, setting),
          ...barbsOf(loft, setting),
        ]) {
          for (const { x, y } of line) {
            [left, right] = [Math.min(left, x), Math.max(right, x)];
            [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
          }
        }
      }
    }
    // Occupancy is that of the tissue; its filaments may use half of the margin.
    const zoom =
      ((1 + composition.occupancy) / 2) * Math.min(width / (right - left), height / (bottom - top));
    return {
      centre: unproject(composition, {
        x: (left + right) / 2 / scale,
        y: (top + bottom) / 2 / scale,
      }),
      middle: { x: width / 2, y: height / 2 },
      scale: scale * zoom,
    };
  }
}

function unknownOwner(): never {
  throw invalidInput(
    '$.design.anatomy.owners',
    'An owner names no node. Pass an artifact as the runtime returned it.',
  );
}

/** The phase at which a body stands after `seconds`, at its design's own tempo. */
export function phaseAt({ motion }: Design, seconds: number): number {
  return motion.phaseRate * 24 * seconds;
}

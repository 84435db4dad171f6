import { readOptions, roleOf } from '@counterfoil/qdl-compiler/internal';
import {
  frameOptionsSchema,
  type FrameOptions,
  type Gesture,
  type Role,
} from '@counterfoil/schemas';
import { nodeColor } from './colors.js';
import type { Frame, FrameBuffers } from './frame.js';
import { patchesOf, type Patch } from './patches.js';
import { layCrests, poseCrest, type Crest } from './ridges.js';
import { invalidInput, partsOf, poseParts, type Embodied, type Part } from './rig.js';
import { layTissue, poseTissue, type Tissue } from './tissue.js';

const MAX_CACHED_BUDGETS = 2;

/** An artifact's body, ready to be posed. Keep one to animate: it caches where its samples lie. */
export class Body {
  readonly #parts: readonly Part[];
  readonly #patches: readonly Patch[];
  readonly #gesture: Gesture;
  readonly #nodes: readonly { id: string; role: Role; color: string }[];
  /** By budget, the least recently used first. */
  readonly #tissues = new Map<number, Tissue>();
  #crests: readonly Crest[] = [];

  constructor(artifact: Embodied) {
    this.#parts = partsOf(artifact);
    this.#patches = this.#parts.flatMap(patchesOf);
    this.#gesture = structuredClone(artifact.design.motion.gesture);
    this.#nodes = artifact.graph.nodes.map(({ id, op }) => {
      const role = roleOf(op);
      return { id, role, color: nodeColor(role, artifact.design) };
    });
  }

  /** The budgets whose sample layouts are cached: never more than two. */
  get cachedBudgets(): number[] {
    return [...this.#tissues.keys()];
  }

  /** The body at `phase`, in radians. The same arguments always give the same frame. */
  frame(phase: number, options?: FrameOptions): Frame {
    const { budget = 12_000, crests = 3 } = readOptions(frameOptionsSchema, options);
    const poseOf = poseParts(this.#parts, this.#gesture, phase);
    const tissue = this.#tissue(budget);
    if (this.#crests.length !== crests) this.#crests = layCrests(this.#parts, crests);
    const points = doubles(4 * budget);
    const normals = doubles(3 * budget);
    poseTissue(tissue, poseOf, points, normals);
    return {
      points,
      normals,
      owners: tissue.owners.slice(),
      ridges: this.#crests.map((crest, index) => ({
        line: poseCrest(crest, poseOf(crest.component)),
        primary: index === 0,
      })),
      nodeIds: this.#nodes.map(({ id }) => id),
      nodeRoles: this.#nodes.map(({ role }) => role),
      nodeColors: this.#nodes.map(({ color }) => color),
    };
  }

  /** Writes the samples of `frame(phase, { budget: owners.length })` into the caller's arrays. */
  fill(phase: number, { points, normals, owners }: FrameBuffers): void {
    const poseOf = poseParts(this.#parts, this.#gesture, phase);
    if (points.length !== 4 * owners.length || normals.length !== 3 * owners.length) {
      throw invalidInput('$.buffers', 'Give 4 numbers in points and 3 in normals for each owner.');
    }
    readOptions(frameOptionsSchema, { budget: owners.length });
    const tissue = this.#tissue(owners.length);
    poseTissue(tissue, poseOf, points, normals);
    owners.set(tissue.owners);
  }

  #tissue(budget: number): Tissue {
    const tissue = this.#tissues.get(budget) ?? layTissue(this.#patches, budget);
    this.#tissues.delete(budget);
    this.#tissues.set(budget, tissue);
    for (const stale of this.cachedBudgets.slice(0, -MAX_CACHED_BUDGETS))
      this.#tissues.delete(stale);
    return tissue;
  }
}

/** Grows to the largest array that a frame has needed. */
const blank: number[] = [];

/** A plain array to overwrite. A copy of doubles is allocated once; `new Array` would be converted. */
function doubles(length: number): number[] {
  while (blank.length < length) blank.push(0.5);
  return blank.slice(0, length);
}

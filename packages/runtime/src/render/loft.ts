import { place, type Pose } from '../geometry/pose.js';
import { axisAt, radiusAt, type Chamber, type Spine } from '../geometry/shape.js';
import type { Camera } from './camera.js';
import type { Form } from './forms.js';
import type { Point } from './scene.js';

/** A cross-section on the picture: the ellipse centre + across · cos θ + deep · sin θ. */
export interface Section extends Point {
  readonly u: number;
  /** Points to the part's own right. */
  readonly across: Point;
  readonly deep: Point;
}

/** A form as it lies on the picture. */
export interface Loft {
  readonly form: Form;
  /** The section at t, which runs from 0 at the drawn base to 1 at the tip. */
  readonly at: (t: number) => Section;
  readonly sections: readonly Section[];
  readonly base: Section;
  readonly tip: Section;
}

/** Where along its chamber a bell's hem lies. Below it a bell is open. */
const HEM = 0.3;

const ORIGIN: Point = { x: 0, y: 0 };

/** Projects every form, with `steps` intervals along each. */
export function loftForms(
  forms: readonly Form[],
  poseOf: (component: string) => Pose,
  camera: Camera,
  phase: number,
  steps: number,
): Loft[] {
  const lofts = new Map<string, Loft>();
  for (const form of forms) {
    const { component } = form.part;
    const pose = poseOf(component.id);
    const project = (x: number, y: number, z: number): Point =>
      camera.project(place(pose, { x, y, z }));
    const at =
      component.kind === 'spine'
        ? strandSections(
            component,
            form,
            project,
            camera.scale,
            form.continues && lofts.get(form.continues.component)?.at(form.continues.u),
          )
        : chamberSections(component, form, project, phase);
    lofts.set(component.id, { form, at, sections: sweep(steps, at), base: at(0), tip: at(1) });
  }
  return [...lofts.values()];
}

type Project = (x: number, y: number, z: number) => Point;

function strandSections(
  spine: Spine,
  form: Form,
  project: Project,
  scale: number,
  joint: Point | undefined,
): Loft['at'] {
  // A socket is on the parent's rim; easing that step away makes a chain of spines one curve.
  const step = joint ? minus(joint, project(0, 0, 0)) : ORIGIN;
  const centreAt = (u: number): Point => {
    // A parabola with the sine's end slopes bends more evenly, but would leave side branches adrift.
    const { x, z } = axisAt(spine, form.branched ? u : Math.asin(Math.PI * u * (1 - u)) / Math.PI);
    return plus(project(x, spine.length * u, z), step, 1 - u * u * (3 - 2 * u));
  };
  return (u) => {
    const { x, y } = centreAt(u);
    const heading = minus(centreAt(u + 0.001), { x, y });
    const taper = (form.kind === 'shell' ? 1 : 0.5) * (form.free ? 1 - u * u : 1);
    const gain = (scale * radiusAt(spine, u) * taper) / (magnitude(heading) || 1);
    return { u, x, y, across: { x: -heading.y * gain, y: heading.x * gain }, deep: ORIGIN };
  };
}

function chamberSections(
  { axes: [width, length, depth] }: Chamber,
  form: Form,
  project: Project,
  phase: number,
): Loft['at'] {
  const origin = project(0, 0, 0);
  const across = minus(project(width, 0, 0), origin);
  const deep = minus(project(0, 0, depth), origin);
  const pulse = Math.sin(phase - form.lag);
  return (t) => {
    // Even steps of angle, not of u, keep a round end round.
    let u = (1 - Math.cos(Math.PI * t)) / 2;
    if (form.kind === 'bell') u = HEM + (1 - HEM) * Math.sin((Math.PI * t) / 2);
    let girth = 2 * Math.sqrt(u * (1 - u));
    let bow = 0;
    if (form.kind === 'bell') girth *= 1 + (0.1 + 0.07 * pulse) * (1 - t) ** 4;
    if (form.kind === 'spindle') girth = Math.sin(Math.PI * u ** 0.85) ** 0.85;
    if (form.kind === 'blade') {
      girth = Math.sin(Math.PI * u ** 1.35);
      bow =
        form.hand *
        length *
        (0.2 * Math.sin(Math.PI * u) + (0.05 + 0.04 * pulse) * Math.sin(2 * Math.PI * u));
    }
    const { x, y } = project(-bow, 2 * length * u, 0);
    return { u, x, y, across: plus(ORIGIN, across, girth), deep: plus(ORIGIN, deep, girth) };
  };
}

/** The point of a section at the angle θ round it. */
export function around({ x, y, across, deep }: Section, theta: number): Point {
  const [cos, sin] = [Math.cos(theta), Math.sin(theta)];
  return { x: x + across.x * cos + deep.x * sin, y: y + across.y * cos + deep.y * sin };
}

/** The outline of a loft: up one edge and down the other. */
export function edgesOf({ sections, base, tip }: Loft): [Point[], Point[]] {
  // The edge is where a section reaches furthest from the axis.
  const axis = minus(tip, base);
  const edge = (turn: number): Point[] =>
    sections.map((section) =>
      around(
        section,
        section.deep === ORIGIN
          ? turn
          : turn + Math.atan2(cross(axis, section.deep), cross(axis, section.across)),
      ),
    );
  return [edge(0), edge(Math.PI)];
}

/** `at` for `steps` + 1 even values from 0 to 1. */
export function sweep<Value>(steps: number, at: (t: number) => Value): Value[] {
  const values: Value[] = [];
  for (let step = 0; step <= steps; step++) values.push(at(step / steps));
  return values;
}

/** a + b · times. */
export function plus(a: Point, b: Point, times: number): Point {
  return { x: a.x + b.x * times, y: a.y + b.y * times };
}

/** a - b. */
export function minus(a: Point, b: Point): Point {
  return plus(a, b, -1);
}

/** The length of a vector. */
export function magnitude({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

/** The direction from `a` to `b`, in radians. */
export function bearing(a: Point, b: Point): number {
  return Math.atan2(b.y - a.y, b.x - a.x);
}

function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

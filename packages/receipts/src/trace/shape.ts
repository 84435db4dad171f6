import { formatPath, type PathSegment } from '@counterfoil/canonical-json';

/** Checks a value from outside. Gives nothing if it fits, and otherwise where and why not. */
export type Shape = (value: unknown) => Misfit | undefined;

export interface Misfit {
  readonly path: PathSegment[];
  readonly problem: string;
}

export function describeMisfit({ path, problem }: Misfit): string {
  return `${formatPath(path).slice(0, 200)} ${problem}`;
}

export function rule(expected: string, fits: (value: unknown) => boolean): Shape {
  return (value) =>
    fits(value)
      ? undefined
      : { path: [], problem: value === undefined ? 'is missing' : `must be ${expected}` };
}

export const anything: Shape = () => undefined;
export const text = /* @__PURE__ */ rule('text', (value) => typeof value === 'string');
export const count = /* @__PURE__ */ rule(
  'a whole number, 0 or more',
  (value) => Number.isSafeInteger(value) && (value as number) >= 0,
);

export function oneOf(...options: readonly unknown[]): Shape {
  return rule(options.join(' or '), (value) => options.includes(value));
}

export function optional(shape: Shape): Shape {
  return (value) => (value === undefined ? undefined : shape(value));
}

export function listOf(shape: Shape): Shape {
  return (value) => {
    if (!Array.isArray(value)) return rule('a list', Array.isArray)(value);
    for (let index = 0; index < value.length; index++) {
      const misfit = shape(value[index]);
      if (misfit) return within(index, misfit);
    }
    return undefined;
  };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An object with these fields and, unless it is `open`, no others. */
export function record<Type>(fields: Record<keyof Type, Shape>, open = false): Shape {
  const shapes = Object.entries<Shape>(fields);
  const known = new Set(Object.keys(fields));
  return (value) => {
    if (!isRecord(value)) return rule('an object', isRecord)(value);
    for (const [key, shape] of shapes) {
      const misfit = shape(value[key]);
      if (misfit) return within(key, misfit);
    }
    const unknown = open ? undefined : Object.keys(value).find((key) => !known.has(key));
    return unknown === undefined ? undefined : { path: [unknown], problem: 'is not a known field' };
  };
}

function within(segment: PathSegment, misfit: Misfit): Misfit {
  return { ...misfit, path: [segment, ...misfit.path] };
}

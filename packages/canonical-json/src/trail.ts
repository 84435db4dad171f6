import { JsonError, type JsonErrorCode } from './errors/json-error.js';

/** The deepest nesting that anything in this package follows. */
export const MAX_DEPTH = 512;

/** An object's key or an array's index. */
export type PathSegment = string | number;

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** Writes a path the way errors give it: `$.steps[0]["odd key"]`. */
export function formatPath(segments: readonly PathSegment[]): string {
  const steps = segments.map((segment) =>
    typeof segment === 'string' && IDENTIFIER.test(segment)
      ? `.${segment}`
      : `[${JSON.stringify(segment)}]`,
  );
  return `$${steps.join('')}`;
}

const SHOWN_PATH_LENGTH = 200;

/** Where a walk over a value stands. It stops cycles and deep nesting, and places each fault. */
export class Trail {
  /** The number of containers that the walk is inside. Lowering it abandons the inner ones. */
  depth = 0;
  readonly #containers: (object | undefined)[] = [];
  readonly #segments: (PathSegment | undefined)[] = [];
  readonly #maxDepth: number;

  constructor(maxDepth = MAX_DEPTH) {
    this.#maxDepth = Math.min(maxDepth, MAX_DEPTH);
  }

  enter(container: object): void {
    for (let level = 0; level < this.depth; level++) {
      if (this.#containers[level] === container) {
        throw this.fault('cycle', 'refers back to a value that contains it; break the cycle');
      }
    }
    if (this.depth >= this.#maxDepth) {
      throw this.fault('too-deep', `is nested more than ${this.#maxDepth} deep; flatten it`);
    }
    this.#containers[this.depth] = container;
    this.#segments[this.depth++] = undefined;
  }

  /** Moves to a member of the innermost container. */
  at(segment: PathSegment): void {
    this.#segments[this.depth - 1] = segment;
  }

  leave(): void {
    this.depth--;
  }

  path(): string {
    return formatPath(this.#segments.slice(0, this.depth).filter((step) => step !== undefined));
  }

  /** An error about the current value. `problem` continues a sentence that its path begins. */
  fault(code: JsonErrorCode, problem: string, cause?: unknown): JsonError {
    const path = this.path();
    const shown = path.length > SHOWN_PATH_LENGTH ? `${path.slice(0, SHOWN_PATH_LENGTH)}…` : path;
    return new JsonError(code, `${shown} ${problem}.`, { path, cause });
  }
}

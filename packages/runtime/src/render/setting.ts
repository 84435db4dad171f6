import type { Tint } from './tints.js';

/** The moment and the size at which a body is drawn. */
export interface Setting {
  readonly phase: number;
  /** Pixels to a unit of the body. */
  readonly scale: number;
  /** The share of the fine lines that the picture has room for, up to 1. */
  readonly detail: number;
}

/** What shading needs besides the shapes. */
export interface Lighting extends Setting {
  readonly tintOf: (node: string) => Tint;
  /** The width of a fine line, in pixels. */
  readonly hair: number;
}

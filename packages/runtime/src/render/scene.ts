/** The dark ground that bodies are shaded for. Their light adds up, so it is lost on a pale one. */
export const GROUND = '#040914';

/** A position on the picture, in pixels from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A colour, as `#rrggbb`, and its opacity at `offset` (0 to 1) along a gradient. */
export interface Stop {
  readonly offset: number;
  readonly color: string;
  readonly alpha: number;
}

/** Lines that are filled if `width` is 0, and else stroked with round ends. */
export interface Mark {
  readonly lines: readonly (readonly Point[])[];
  readonly width: number;
  readonly alpha: number;
}

/** Marks painted with one linear gradient. */
export interface Layer {
  readonly from: Point;
  readonly to: Point;
  readonly stops: readonly Stop[];
  readonly marks: readonly Mark[];
}

/** An ellipse of soft light, with stops from its centre to its edge. `angle` is in radians. */
export interface Glow extends Point {
  readonly radiusX: number;
  readonly radiusY: number;
  readonly angle: number;
  readonly stops: readonly Stop[];
}

/** A shaded body, as plain data. Everything is blended with `screen`, so order does not matter. */
export interface Scene {
  readonly glows: readonly Glow[];
  readonly layers: readonly Layer[];
}

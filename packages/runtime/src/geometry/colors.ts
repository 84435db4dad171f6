import type { Design, Role } from '@counterfoil/schemas';

/** Red, green and blue, each from 0 to 1. */
export type Rgb = readonly [number, number, number];

/** The palette `roles-1`. */
export const ROLE_COLORS: Readonly<Record<Role, string>> = {
  input: '#35d6c3',
  process: '#639bfa',
  decision: '#edc653',
  action: '#f2757d',
  report: '#8ccc76',
};

/** A node's `#rrggbb`: from neutral ink to its role's colour by chroma strength, in linear sRGB. */
export function nodeColor(role: Role, { ink, chroma }: Design): string {
  const neutral = mapRgb(fromHex(ink.neutral), toLinear);
  const pure = mapRgb(fromHex(ROLE_COLORS[role]), toLinear);
  return toHex(mapRgb(mixRgb(neutral, pure, chroma?.strength ?? 0), fromLinear));
}

/** Reads `#rrggbb`. */
export function fromHex(hex: string): Rgb {
  const packed = Number.parseInt(hex.slice(1), 16);
  return [(packed >> 16) / 255, ((packed >> 8) & 255) / 255, (packed & 255) / 255];
}

/** Writes `#rrggbb`. */
export function toHex([red, green, blue]: Rgb): string {
  const packed =
    (Math.round(red * 255) << 16) | (Math.round(green * 255) << 8) | Math.round(blue * 255);
  return `#${packed.toString(16).padStart(6, '0')}`;
}

/** The colour `share` of the way from `a` to `b`. */
export function mixRgb(a: Rgb, b: Rgb, share: number): Rgb {
  return mapRgb(a, (channel, index) => channel + (b[index] - channel) * share);
}

/** Changes each channel. */
export function mapRgb(rgb: Rgb, change: (channel: number, index: 0 | 1 | 2) => number): Rgb {
  return [change(rgb[0], 0), change(rgb[1], 1), change(rgb[2], 2)];
}

// The sRGB transfer function and its inverse.
function toLinear(channel: number): number {
  return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
}

function fromLinear(channel: number): number {
  return channel <= 0.0031308 ? channel * 12.92 : 1.055 * channel ** (1 / 2.4) - 0.055;
}

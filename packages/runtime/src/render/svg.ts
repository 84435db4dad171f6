import { digest } from '@counterfoil/canonical-json';
import type { Embodied } from '../geometry/rig.js';
import { Portrait, type Size, type View } from './portrait.js';
import { GROUND, type Glow, type Layer, type Point, type Stop } from './scene.js';

/** A view, and a size that is 640 by 640 unless given. */
export interface SvgOptions extends View, Partial<Size> {}

/** A standalone SVG of a body on its dark ground, titled with the program's name as plain text. */
export function renderSvg(
  artifact: Embodied & { readonly graph: { readonly name: string } },
  options: SvgOptions = {},
): string {
  const { width = 640, height = 640 } = options;
  const { glows, layers } = new Portrait(artifact, { width, height }).scene(options);
  // Ids are shared by a whole page, so pictures set in one must not have any in common.
  const prefix = `b${digest([glows, layers.map(({ stops }) => stops)]).slice(-10)}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${escapeText(artifact.graph.name)}</title>`,
    `<rect width="${width}" height="${height}" fill="${GROUND}"/>`,
    ...glows.map((glow, index) => glowMarkup(glow, `${prefix}g${index}`)),
    ...layers.map((layer, index) => layerMarkup(layer, `${prefix}l${index}`)),
    '</svg>\n',
  ].join('\n');
}

const SCREEN = 'style="mix-blend-mode:screen"';

function glowMarkup({ x, y, radiusX, radiusY, angle, stops }: Glow, id: string): string {
  const transform = `translate(${pair({ x, y })}) rotate(${round((angle * 180) / Math.PI)})`;
  return (
    `<radialGradient id="${id}">${stopsMarkup(stops)}</radialGradient>` +
    `<ellipse rx="${round(radiusX)}" ry="${round(radiusY)}" transform="${transform}" fill="url(#${id})" ${SCREEN}/>`
  );
}

function layerMarkup({ from, to, stops, marks }: Layer, id: string): string {
  const axis = `x1="${round(from.x)}" y1="${round(from.y)}" x2="${round(to.x)}" y2="${round(to.y)}"`;
  const paths = marks.map(({ lines, width, alpha }) => {
    const paint =
      width === 0
        ? `fill="url(#${id})" fill-opacity="${round(alpha)}"`
        : `fill="none" stroke="url(#${id})" stroke-opacity="${round(alpha)}" stroke-width="${round(width)}" stroke-linecap="round"`;
    return `<path d="${lines.map((line) => `M${line.map(pair).join(' ')}`).join('')}" ${paint} ${SCREEN}/>`;
  });
  return `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" ${axis}>${stopsMarkup(stops)}</linearGradient>${paths.join('')}`;
}

function stopsMarkup(stops: readonly Stop[]): string {
  return stops
    .map(
      ({ offset, color, alpha }) =>
        `<stop offset="${round(offset)}" stop-color="${color}" stop-opacity="${round(alpha)}"/>`,
    )
    .join('');
}

function pair({ x, y }: Point): string {
  return `${round(x, 10)} ${round(y, 10)}`;
}

function round(value: number, steps = 1000): number {
  return Math.round(value * steps) / steps;
}

/** XML cannot carry most controls, lone surrogates, U+FFFE or U+FFFF even as references. */
function escapeText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export type { Embodied } from '../geometry/rig.js';
export { ROLE_COLORS } from '../geometry/colors.js';
export { resolveLens, type LensReading } from '../lens/resolve-lens.js';
export type { Canvas2D } from './canvas.js';
export { phaseAt, Portrait, type Size, type View } from './portrait.js';
export {
  GROUND,
  type Glow,
  type Layer,
  type Mark,
  type Point,
  type Scene,
  type Stop,
} from './scene.js';
export { renderSvg, type SvgOptions } from './svg.js';
export { lensColor } from './tints.js';

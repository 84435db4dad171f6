import type { Glow, Layer, Scene, Stop } from './scene.js';

/** The gradient of a 2D canvas. */
export interface Gradient {
  addColorStop(offset: number, color: string): void;
}

/** What painting uses of a 2D context: a canvas's, an offscreen one's, or a library's. */
export interface Canvas2D {
  globalAlpha: number;
  globalCompositeOperation: string;
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  rotate(angle: number): void;
  scale(x: number, y: number): void;
  createLinearGradient(x0: number, y0: number, x1: number, y1: number): Gradient;
  createRadialGradient(
    x0: number,
    y0: number,
    r0: number,
    x1: number,
    y1: number,
    r1: number,
  ): Gradient;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  fill(): void;
  stroke(): void;
}

/** Paints a scene, faded by the context's own `globalAlpha`. */
export function paintScene(context: Canvas2D, { glows, layers }: Scene): void {
  context.save();
  context.globalCompositeOperation = 'screen';
  context.lineCap = 'round';
  const opacity = context.globalAlpha;
  for (const glow of glows) paintGlow(context, glow);
  for (const layer of layers) paintLayer(context, layer, opacity);
  context.restore();
}

function paintGlow(context: Canvas2D, { x, y, radiusX, radiusY, angle, stops }: Glow): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(radiusX, radiusY);
  context.fillStyle = withStops(context.createRadialGradient(0, 0, 0, 0, 0, 1), stops);
  context.beginPath();
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.fill();
  context.restore();
}

function paintLayer(context: Canvas2D, { from, to, stops, marks }: Layer, opacity: number): void {
  const gradient = withStops(context.createLinearGradient(from.x, from.y, to.x, to.y), stops);
  context.fillStyle = gradient;
  context.strokeStyle = gradient;
  for (const { lines, width, alpha } of marks) {
    context.globalAlpha = alpha * opacity;
    context.beginPath();
    for (const line of lines) {
      line.forEach(({ x, y }, index) =>
        index === 0 ? context.moveTo(x, y) : context.lineTo(x, y),
      );
    }
    if (width === 0) {
      context.fill();
    } else {
      context.lineWidth = width;
      context.stroke();
    }
  }
}

function withStops(gradient: Gradient, stops: readonly Stop[]): Gradient {
  for (const { offset, color, alpha } of stops) {
    gradient.addColorStop(
      offset,
      color +
        Math.round(alpha * 255)
          .toString(16)
          .padStart(2, '0'),
    );
  }
  return gradient;
}

import { GROUND, phaseAt, Portrait, type Embodied, type View } from '@counterfoil/runtime/render';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useAnimation } from './use-animation.js';

interface BodyCanvasProps {
  readonly artifact: Embodied;
  readonly label: string;
  /** The side of the picture, in its own pixels. The page scales it to fit. */
  readonly size: number;
  readonly isMoving?: boolean;
  readonly view?: Pick<View, 'selected' | 'lens'>;
  readonly pick?: (nodeId: string | undefined) => void;
}

export function BodyCanvas({
  artifact,
  label,
  size,
  isMoving = false,
  view,
  pick,
}: BodyCanvasProps): JSX.Element {
  const portrait = useMemo(
    () => new Portrait(artifact, { width: size, height: size }),
    [artifact, size],
  );
  const canvas = useRef<HTMLCanvasElement>(null);
  const painted = useRef<View>({});
  useAnimation((seconds) => {
    const context = canvas.current?.getContext('2d', { alpha: false });
    if (!context) return;
    painted.current = { ...view, phase: phaseAt(artifact.design, seconds) };
    context.fillStyle = GROUND;
    context.fillRect(0, 0, size, size);
    portrait.paint(context, painted.current);
  }, isMoving);
  return (
    <canvas
      class={pick ? 'body pickable' : 'body'}
      role="img"
      aria-label={label}
      ref={canvas}
      width={size}
      height={size}
      onClick={({ offsetX, offsetY, currentTarget }) => {
        const scale = size / currentTarget.clientWidth;
        pick?.(portrait.pick(offsetX * scale, offsetY * scale, painted.current));
      }}
    />
  );
}

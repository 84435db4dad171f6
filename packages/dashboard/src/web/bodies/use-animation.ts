import { useEffect, useRef } from 'preact/hooks';

export const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

/** Calls `paint` after each render and, while `isMoving`, each frame, with the seconds of motion. */
export function useAnimation(paint: (seconds: number) => void, isMoving: boolean): void {
  const seconds = useRef(0);
  useEffect(() => {
    paint(seconds.current);
    if (!isMoving) return undefined;
    const startMs = performance.now() - seconds.current * 1000;
    let request = requestAnimationFrame(function frame() {
      seconds.current = (performance.now() - startMs) / 1000;
      paint(seconds.current);
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  });
}

import { useEffect, useRef } from 'preact/hooks';

export const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

/** Calls `paint` each frame while `isMoving`, and else after each render, with the seconds of motion. */
export function useAnimation(paint: (seconds: number) => void, isMoving: boolean): void {
  const seconds = useRef(0);
  useEffect(() => {
    if (!isMoving) {
      paint(seconds.current);
      return undefined;
    }
    const startMs = performance.now() - seconds.current * 1000;
    let request = requestAnimationFrame(function frame() {
      seconds.current = (performance.now() - startMs) / 1000;
      paint(seconds.current);
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  });
}

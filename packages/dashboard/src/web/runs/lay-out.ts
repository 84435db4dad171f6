import type { Crossing } from '@counterfoil/receipts';

/** Where a crossing's bar lies, as shares of the track, and how many ancestors it has. */
export interface Bar {
  readonly left: number;
  readonly width: number;
  readonly depth: number;
}

/** The longest that an idle stretch is drawn, as a share of the longest crossing. */
const IDLE_SHARE = 0.25;

/** Places crossings in time. Idle stretches are cut, or a night's wait would flatten the rest. */
export function layOut(calls: readonly Crossing[]): Bar[] {
  const longestIdleMs = IDLE_SHARE * calls.reduce((most, { ms }) => Math.max(most, ms), 1);
  const bars: Bar[] = [];
  let busyUntilMs = 0;
  let cutMs = 0;
  for (const { atMs, ms, parent } of calls) {
    cutMs += Math.max(0, atMs - busyUntilMs - longestIdleMs);
    busyUntilMs = Math.max(busyUntilMs, atMs + ms);
    const depth = parent === undefined ? 0 : (bars[parent]?.depth ?? 0) + 1;
    bars.push({ left: atMs - cutMs, width: ms, depth });
  }
  const spanMs = busyUntilMs - cutMs || 1;
  return bars.map(({ left, width, depth }) => ({
    left: left / spanMs,
    width: width / spanMs,
    depth,
  }));
}

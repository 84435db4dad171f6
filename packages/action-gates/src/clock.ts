/** The process's own time. It is passed in so that a simulation can run the gate on its own. */
export interface Clock {
  /** Monotonic: only differences mean anything. Dates come from the journal. */
  elapsedMs(): number;
  /** Calls back once, and returns a function that cancels. A background timer holds no process open. */
  schedule(delayMs: number, callback: () => void, isBackground?: boolean): () => void;
}

export const systemClock: Clock = {
  elapsedMs: () => performance.now(),
  schedule(delayMs, callback, isBackground) {
    const timer = setTimeout(callback, delayMs);
    // A browser's timer is a number.
    if (isBackground && typeof timer === 'object') timer.unref();
    return () => clearTimeout(timer);
  },
};

export function sleep(clock: Clock, delayMs: number): Promise<void> {
  return new Promise((resolve) => clock.schedule(delayMs, resolve));
}

/** What `promise` gives, or `undefined` if it takes longer than `limitMs`. */
export function within<Value extends object>(
  clock: Clock,
  limitMs: number,
  promise: Promise<Value>,
): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.schedule(limitMs, () => resolve(undefined));
    promise.then(resolve, reject).finally(cancel).catch(reject);
  });
}

const RETRY_DELAYS_MS = [25, 100, 400, 1000];

/** Tries `work` five times over a second and a half, then throws its last error. */
export async function withRetries<Value>(clock: Clock, work: () => Promise<Value>): Promise<Value> {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await work();
    } catch {
      await sleep(clock, delayMs);
    }
  }
  return work();
}

// Node's modules are asked for at run time, so that one build serves browsers too.
const node = (globalThis as { process?: Partial<NodeJS.Process> }).process;

/** Test runners fake `setImmediate` and the timers, but not this. */
export const scheduler = /* @__PURE__ */ (() =>
  node?.getBuiltinModule?.('node:timers/promises').scheduler)();

export const AsyncLocalStorage = /* @__PURE__ */ (() =>
  node?.getBuiltinModule?.('node:async_hooks').AsyncLocalStorage)();

/** Whether this is Node itself, whose `fetch` is written in JavaScript. */
export const isNode = /* @__PURE__ */ (() =>
  node?.versions?.undici !== undefined && !('Bun' in globalThis || 'Deno' in globalThis))();

// Taken at load, before a test can replace them.
const { setTimeout, clearTimeout } = globalThis;
export const platformFetch = globalThis.fetch;

/** The longest delay that a platform's timer holds. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Starts a timer that fake timers do not hold back. Gives the function that stops it. */
export function realTimer(ms: number, callback: () => void, keepsAlive = true): () => void {
  const timer = setTimeout(callback, Math.min(ms, MAX_TIMER_MS));
  if (!keepsAlive && typeof timer === 'object') timer.unref();
  return () => clearTimeout(timer);
}

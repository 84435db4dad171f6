import type { TraceStore } from '../store/trace-store.js';
import { LISTING_CASES } from './listing-cases.js';
import { WRITING_CASES } from './writing-cases.js';

/** `test` of vitest, Jest or `node:test`. */
export type TestFunction = (name: string, body: () => Promise<void>) => unknown;

/**
 * Declares the tests that every `TraceStore` must pass. `open` is called inside each test, and
 * gives an empty store; closing it afterwards is the caller's job.
 */
export function describeTraceStore(
  name: string,
  open: () => TraceStore | Promise<TraceStore>,
  test: TestFunction,
): void {
  for (const [behaviour, check] of Object.entries({ ...WRITING_CASES, ...LISTING_CASES })) {
    test(`${name}: ${behaviour}`, async () => check(await open()));
  }
}

import { describe } from 'vitest';

/**
 * A suite that needs something which a machine may lack. `body` gets what was `found`; without it
 * the suite is reported as skipped, with the reason.
 */
export function describeIfFound<Found>(
  name: string,
  need: { readonly found: Found | null | undefined; readonly otherwise: string },
  body: (found: Found) => void,
): void {
  describe(name, (test) => {
    if (need.found === null || need.found === undefined) {
      test('every test', (context) => context.skip(need.otherwise));
    } else {
      body(need.found);
    }
  });
}

import picocolors from 'picocolors';

// Always on: the writer strips colour for a stream that takes none.
export const { bold, cyan, dim, green, red, yellow } = picocolors.createColors(true);

export const PASSED = green('✓');
export const FAILED = red('✗');
export const WAITING = yellow('●');
export const SKIPPED = dim('–');

const GOOD = ['completed', 'ok', 'CONFIRMED', 'APPROVED', 'supported'];
const BAD = ['failed', 'error', 'denied', 'crashed', 'FAILED', 'BLOCKED', 'REJECTED', 'UNKNOWN'];

/** The status of a run, a crossing, an operation or a thought, in its colour. */
export function status(name: string): string {
  if (GOOD.includes(name)) return green(name);
  return BAD.includes(name) ? red(name) : yellow(name);
}

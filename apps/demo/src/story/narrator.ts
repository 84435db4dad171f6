import colors from 'picocolors';

/** A label, and the real value that stands beside it. */
export type Fact = readonly [label: string, value: string];

const LABEL_WIDTH = 12;

export function heading(mark: string, title: string): void {
  console.log(`\n${colors.cyan(colors.bold(mark))} ${colors.bold(title)}`);
}

/** Prints a claim with its evidence, and throws if it does not hold. */
export function claim(holds: boolean, text: string, ...evidence: Fact[]): asserts holds {
  console.log(holds ? `  ${colors.green('✓')} ${text}` : colors.red(`  ✗ ${text}`));
  facts(...evidence);
  if (!holds) throw new Error(`This claim is false: ${text}`);
}

export function facts(...all: Fact[]): void {
  for (const [label, value] of all) {
    console.log(`      ${colors.dim(label.padEnd(LABEL_WIDTH))} ${printable(value)}`);
  }
}

export function command(purpose: string, line: string): void {
  console.log(`  ${colors.dim(`# ${purpose}`)}\n  ${line}`);
}

/** Some values come from a model, which must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

export function dollars(cents: number): string {
  return (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
}

/** Enough of a digest to tell it from another. */
export function short(digest: string): string {
  return `${digest.slice(0, 24)}…`;
}

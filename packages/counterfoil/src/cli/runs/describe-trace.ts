import { decode } from '@counterfoil/canonical-json';
import type { Crossing, Trace } from '@counterfoil/receipts';
import { dim } from '../terminal/style.js';
import { visible, visibleJson } from '../terminal/visible.js';

export const WITHHELD = dim('(withheld)');

/** Enough of a run's id to tell it from millions of others. */
export function shortId(runId: string): string {
  return visible(runId.slice(0, 13));
}

export function labelOf({ capability, name }: Crossing): string {
  return visible(`${capability}.${name}`);
}

/** A run's output or error. Both come from the trace, where secrets are masked. */
export function endingOf({ status, output }: Trace): string {
  if (output === undefined) return WITHHELD;
  const error = status === 'failed' ? errorIn(output) : undefined;
  return error === undefined ? visibleJson(output) : visible(error);
}

/** The name and message of an encoded error, or nothing if it is some other value. */
export function errorIn(encoded: NonNullable<Trace['output']> | null): string | undefined {
  const { name, message } = Object(decode(encoded, { onLoss: () => undefined })) as Partial<Error>;
  return typeof message === 'string' ? `${name ?? 'Error'}: ${message}` : undefined;
}

import { isJsonObject, type Json, type Loss } from '@counterfoil/canonical-json';
import { CapabilityDenied, TraceError } from '../errors.js';
import type { Result } from '../host/engine.js';
import type { Restorer } from '../secrets/declared.js';
import { labelOf } from '../trace/check-trace.js';
import type { Crossing } from '../trace/trace.js';
import { toUtf8 } from '../values/bytes.js';
import type { ValueCodec } from '../values/value-codec.js';

/** What turns a recorded response back into values. */
export interface Reviver {
  readonly values: ValueCodec;
  readonly restorer: Restorer;
  readonly onLoss?: (loss: Loss) => void;
}

/** All that a crossing gave, in order, as fresh values. */
export function recordedResults(crossing: Crossing, reviver: Reviver): Result[] {
  const { kind, outcome, response = null, detail } = crossing;
  const { values, restorer, onLoss } = reviver;
  const revive = (json: Json): unknown => values.decode(restorer.json(json), onLoss);
  if (outcome === 'denied') {
    return [{ error: new CapabilityDenied(crossing.capability, crossing.name) }];
  }
  if (kind !== 'stream' && kind !== 'fetch') {
    if (outcome === 'ok') return [{ done: true, value: revive(response) }];
    return outcome === 'error' ? [{ error: revive(response) }] : [];
  }
  const { status, items, error, ...joined } = isJsonObject(response) ? response : {};
  const chunks = Array.isArray(items) ? items.map(revive) : cut(crossing, joined, reviver);
  const results = chunks.map((value): Result => ({ done: false, value }));
  if (status !== undefined) {
    const head = restorer.json({ ...(detail as object), status });
    results.unshift({ done: false, value: head });
  } else if (kind === 'fetch' && (chunks.length > 0 || outcome === 'ok')) {
    throw unplayable(crossing);
  }
  if (outcome === 'ok') results.push({ done: true, value: undefined });
  if (outcome === 'error' || error !== undefined) results.push({ error: revive(error ?? null) });
  return results;
}

export function unplayable(crossing: Crossing): TraceError {
  const message = `The response of ${labelOf(crossing)} does not hold what was delivered.`;
  return new TraceError('malformed', message, { seq: crossing.seq });
}

/** Cuts joined text or bytes where they were cut when they arrived. */
function cut(
  crossing: Crossing,
  { text, utf8, bytes }: Partial<Record<string, Json>>,
  { values, restorer }: Reviver,
): unknown[] {
  const whole = typeof utf8 === 'string' ? toUtf8(utf8) : values.decode(text ?? bytes ?? '');
  if (typeof whole !== 'string' && !(whole instanceof Uint8Array)) throw unplayable(crossing);
  let end = 0;
  const chunks = (crossing.detail?.chunks ?? []).map((length) => {
    const start = end;
    end += length;
    if (typeof whole === 'string') return restorer.text(whole.slice(start, end));
    // Each chunk gets memory of its own, as a reader that transfers it expects.
    const isAll = length === whole.length;
    return restorer.bytes(isAll ? whole : Uint8Array.prototype.slice.call(whole, start, end));
  });
  if (end !== whole.length) throw unplayable(crossing);
  return chunks;
}

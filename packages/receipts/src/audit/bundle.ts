import type { Json } from '@counterfoil/canonical-json';
import { messageOf, TraceError } from '../errors.js';
import { TRACE_LIMITS } from '../limits.js';
import { anything, isRecord, listOf, optional, record, text } from '../trace/shape.js';
import { assertTraceShape, malformed } from '../trace/trace-shape.js';
import type { Trace } from '../trace/trace.js';

/** A run as it is exported: all that an auditor needs, except the keys to trust. */
export interface Bundle {
  readonly trace: Trace;
  readonly signedReceipt?: string | undefined;
  /** The evidence of the run's gated actions. This package carries it, and does not check it. */
  readonly actions?: readonly Json[] | undefined;
}

const BUNDLE = record<Bundle>({
  trace: anything,
  signedReceipt: optional(text),
  actions: optional(listOf(anything)),
});

/**
 * Reads a bundle, or a bare trace, from the text of a file. Throws a `TraceError` that names the
 * cause. It checks the layout only: `verifyBundle` checks the content.
 */
export function readBundle(fileText: string): Bundle {
  if (fileText.length > TRACE_LIMITS.fileSize) {
    throw new TraceError(
      'too-large',
      `A bundle may hold ${TRACE_LIMITS.fileSize / 2 ** 20} MiB at most.`,
    );
  }
  // A byte order mark counts as white space here.
  const value = parse(fileText.trim());
  const bundle = isRecord(value) && 'v' in value && !('trace' in value) ? { trace: value } : value;
  assertEnvelope(bundle);
  assertTraceShape(bundle.trace);
  return bundle;
}

/** Checks all of a bundle's layout but its trace. */
export function assertEnvelope(value: unknown): asserts value is Bundle {
  const isEmpty = isRecord(value) && value.trace === undefined;
  const misfit = isEmpty ? { path: ['trace'], problem: 'is missing' } : BUNDLE(value);
  if (misfit) throw malformed(misfit, 'bundle');
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw json === '' || (json.startsWith('{') && !closes(json))
      ? new TraceError('cut-off', 'The file is cut off; copy or export it again.', { cause })
      : new TraceError('not-json', `The file is not JSON: ${messageOf(cause)}`, { cause });
  }
}

/** Whether the brace that opens `json` is ever closed. Parsers differ in how they say so. */
function closes(json: string): boolean {
  for (let index = 0, depth = 0, inString = false; index < json.length; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return true;
  }
  return false;
}

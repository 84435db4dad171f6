import { formatPath, type Loss } from '@counterfoil/canonical-json';
import { TraceError } from '../errors.js';
import { TRACE_LIMITS } from '../limits.js';
import {
  anything,
  count,
  describeMisfit,
  isRecord,
  listOf,
  oneOf,
  optional,
  record,
  rule,
  text,
  type Misfit,
} from './shape.js';
import {
  TRACE_VERSION,
  type Crossing,
  type CrossingDetail,
  type SecretSite,
  type Trace,
} from './trace.js';

/** Throws a `TraceError` unless `value` is laid out as a trace. It checks no digest. */
export function assertTraceShape(value: unknown): asserts value is Trace {
  if (isRecord(value)) {
    assertVersion(value.v);
    if (Array.isArray(value.calls) && value.calls.length > TRACE_LIMITS.crossings) {
      throw new TraceError(
        'too-large',
        `A trace may hold ${TRACE_LIMITS.crossings} crossings at most.`,
      );
    }
  }
  const misfit = TRACE(value) ?? orderMisfit(value as Trace);
  if (misfit) throw malformed(misfit);
}

export function assertVersion(version: unknown): void {
  if (typeof version !== 'number' || version === TRACE_VERSION) return;
  throw new TraceError(
    'unknown-version',
    `This trace has format version ${version}, and this release reads ${TRACE_VERSION}; upgrade to read it.`,
    { path: '$.v' },
  );
}

export function malformed(misfit: Misfit, what = 'trace'): TraceError {
  const [list, seq] = misfit.path;
  return new TraceError('malformed', `The ${what} is malformed: ${describeMisfit(misfit)}.`, {
    path: formatPath(misfit.path),
    ...(list === 'calls' && typeof seq === 'number' && { seq }),
  });
}

const flag = optional(oneOf(true));
const boolean = oneOf(true, false);

const DETAIL = record<CrossingDetail>({
  secrets: optional(
    listOf(
      record<SecretSite>({ path: listOf(anything), at: count, placeholder: text, until: text }),
    ),
  ),
  secretsFrom: optional(count),
  losses: optional(listOf(record<Loss>({ path: text, className: optional(text) }))),
  chunks: optional(listOf(count)),
  url: optional(text),
  statusText: optional(text),
  headers: optional(listOf(listOf(text))),
  redirected: flag,
  type: optional(text),
  aborted: flag,
});

const CROSSING = record<Crossing>({
  seq: count,
  kind: oneOf('call', 'stream', 'fetch', 'sleep', 'read'),
  capability: text,
  name: text,
  parent: optional(count),
  argsDigest: text,
  args: anything,
  outcome: oneOf('ok', 'error', 'denied', 'cancelled', 'pending', 'suspended'),
  response: anything,
  responseDigest: text,
  detail: optional(DETAIL),
  detailDigest: optional(text),
  after: count,
  inTurn: boolean,
  atMs: count,
  ms: count,
  lossy: flag,
  retryable: flag,
});

const TRACE = record<Trace>({
  v: oneOf(TRACE_VERSION),
  runId: text,
  startedAt: rule('a time', (time) => typeof time === 'string' && Date.parse(time) >= 0),
  runner: text,
  version: optional(text),
  subject: rule('JSON', (subject) => subject !== undefined),
  grants: listOf(text),
  keepArgs: boolean,
  input: anything,
  inputDigest: text,
  calls: listOf(CROSSING),
  deliveries: listOf(count),
  pieces: optional(listOf(anything)),
  status: oneOf('running', 'suspended', 'completed', 'failed'),
  output: anything,
  outputDigest: text,
  ms: count,
  endsInTurn: flag,
  fingerprint: text,
  seal: text,
  withheld: optional(listOf(anything)),
  revision: optional(count),
});

/** What a replay relies on to make progress. */
function orderMisfit({ calls, deliveries }: Trace): Misfit | undefined {
  let earliest = 0;
  for (const [index, { seq, parent, after, detail }] of calls.entries()) {
    const isPlaced =
      parent === undefined ? after >= earliest && after <= deliveries.length : parent < seq;
    const looksBack = (detail?.secretsFrom ?? -1) < seq;
    if (seq !== index || !isPlaced || !looksBack)
      return { path: ['calls', index], problem: 'is out of order' };
    if (parent === undefined) earliest = after;
  }
  const stray = deliveries.findIndex((seq, index) => {
    const crossing = calls[seq];
    return !crossing || crossing.parent !== undefined || crossing.after > index;
  });
  return stray < 0
    ? undefined
    : { path: ['deliveries', stray], problem: 'names a crossing that is not there' };
}

import { digest, JsonError, type PathSegment, formatPath } from '@counterfoil/canonical-json';
import { TraceError } from '../errors.js';
import { pieceTable } from '../values/piece-list.js';
import { piecesInUse } from '../values/pieces.js';
import { digestsOf } from './digests.js';
import { assertTraceShape, malformed } from './trace-shape.js';
import type { Crossing, Trace } from './trace.js';

/** Throws a `TraceError` unless `trace`, finished or not, agrees with every digest that it holds. */
export function checkTrace(trace: unknown): asserts trace is Trace {
  assertTraceShape(trace);
  try {
    checkBodies(trace);
    checkPieces(trace);
    const { fingerprint, seal } = digestsOf(trace);
    if (fingerprint !== trace.fingerprint) {
      throw edited("The run's runner, subject, grants, crossings or ending", 'fingerprint');
    }
    if (seal !== trace.seal) throw edited("The run's id, times or order", 'seal');
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    throw new TraceError('malformed', `The trace is not JSON: ${error.message}`, { cause: error });
  }
  if (isFinished(trace) && trace.revision !== undefined) {
    throw malformed({ path: ['revision'], problem: 'has no place in a finished run' });
  }
}

export function isFinished({ status }: Pick<Trace, 'status'>): boolean {
  return status === 'completed' || status === 'failed';
}

export function assertFinished(trace: Trace): void {
  if (isFinished(trace)) return;
  throw new TraceError('unfinished', `The run is ${trace.status}, not finished; resume it first.`, {
    path: '$.status',
  });
}

export function assertWhole({ withheld }: Trace): void {
  if (!withheld) return;
  throw new TraceError('withheld', 'Bodies of this trace were withheld; use the whole trace.', {
    path: '$.withheld',
  });
}

/** How messages name a crossing. */
export function labelOf({ seq, capability, name }: Crossing): string {
  return `crossing ${seq} (${capability}.${name})`;
}

function checkBodies(trace: Trace): void {
  const withheld = new Set<unknown>(trace.withheld);
  const listed = withheld.size;
  for (const part of ['input', 'output'] as const) {
    if (!agrees(trace[part], trace[`${part}Digest`], !withheld.delete(part))) {
      throw edited(`The ${part}`, 'digest', [part]);
    }
  }
  for (const crossing of trace.calls) {
    const part = editedBodyOf(crossing, !withheld.delete(crossing.seq), trace.keepArgs);
    if (part === undefined) continue;
    const { seq } = crossing;
    throw edited(`The ${part} of ${labelOf(crossing)}`, 'digest', ['calls', seq, part], seq);
  }
  if (trace.withheld && (withheld.size > 0 || listed === 0 || listed < trace.withheld.length)) {
    throw malformed({ path: ['withheld'], problem: 'must list each dropped body once' });
  }
}

function editedBodyOf(crossing: Crossing, isShown: boolean, keepArgs: boolean): string | undefined {
  const { args, argsDigest, response, responseDigest, detail, detailDigest } = crossing;
  if (!agrees(args, argsDigest, isShown && keepArgs)) return 'args';
  if (!agrees(response, responseDigest, isShown)) return 'response';
  return agrees(detail, detailDigest, isShown && detailDigest !== undefined) ? undefined : 'detail';
}

function agrees(body: unknown, claimed: string | undefined, isExpected: boolean): boolean {
  return body === undefined ? !isExpected : isExpected && digest(body) === claimed;
}

function checkPieces({ keepArgs, calls, pieces }: Trace): void {
  const inUse = keepArgs ? piecesInUse(calls, pieceTable(pieces)).length : 0;
  if (pieces && (pieces.length !== inUse || inUse === 0)) {
    throw malformed({ path: ['pieces'], problem: 'holds what no crossing refers to' });
  }
}

function edited(what: string, by: string, path: PathSegment[] = [by], seq?: number): TraceError {
  return new TraceError(
    'digest-mismatch',
    `${what} and the ${by} disagree: the trace was edited.`,
    {
      path: formatPath(path),
      ...(seq !== undefined && { seq }),
    },
  );
}

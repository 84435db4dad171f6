import { digest, formatPath, isJsonObject, type Json } from '@counterfoil/canonical-json';
import { ReplayDivergence, type Divergence, type DivergenceSide } from '../errors.js';
import type { DeclaredSecrets } from '../secrets/declared.js';
import { redact } from '../secrets/redact.js';
import { maskSites, sitesIn, sitesOf } from '../secrets/sites.js';
import { labelOf } from '../trace/check-trace.js';
import type { Crossing, RunStatus, Trace } from '../trace/trace.js';
import { firstDifference, type Difference } from '../values/compare.js';
import { Packer } from '../values/packer.js';
import { pieceTable } from '../values/piece-list.js';
import { unpackArgs } from '../values/pieces.js';
import { isSameCall, type Asked } from './expectations.js';

/** The program asked for something else than `expected`, or for more than the trace has. */
export function unexpectedCall(
  trace: Trace,
  expected: Crossing | undefined,
  asked: Asked,
  secrets?: DeclaredSecrets,
): ReplayDivergence {
  const { capability, name } = asked;
  const args = maskSites(asked.args, sitesOf(expected, trace.calls));
  const actual = { capability, name, argsDigest: digest(new Packer().pack(args)) };
  if (!expected) {
    const message = `The program called ${capability}.${name} after every recorded crossing.`;
    const seq = trace.calls.length;
    return diverge(trace, message, { seq, reason: 'beyond-script', expected: null, actual });
  }
  const sides = {
    seq: expected.seq,
    reason: 'call-mismatch',
    expected: sideOf(expected),
    actual,
  } as const;
  if (!isSameCall(expected, asked)) {
    return diverge(
      trace,
      `Expected ${labelOf(expected)}, but the program called ${capability}.${name}.`,
      sides,
    );
  }
  const recorded = unpackArgs(expected, pieceTable(trace.pieces));
  const difference = recorded === undefined ? undefined : firstDifference(recorded, args);
  const advice = recorded === undefined ? ' Record with `keepArgs: true` to see how.' : '';
  return diverge(
    trace,
    `The arguments of ${labelOf(expected)} differ.${advice}`,
    sides,
    difference && redact(difference, secrets),
  );
}

/** The program made a recorded call without waiting for the result that used to lead to it. */
export function earlyCall(
  trace: Trace,
  crossing: Crossing,
  due: Crossing | undefined,
): ReplayDivergence {
  const expected = due && due.seq < crossing.seq ? due : crossing;
  return diverge(trace, `The program made ${labelOf(crossing)} earlier than was recorded.`, {
    seq: expected.seq,
    reason: 'call-mismatch',
    expected: sideOf(expected),
    actual: sideOf(crossing),
  });
}

/** How a program ended: with the error that it threw, if any, and the secrets to keep out of that. */
export interface Ending {
  readonly cause: unknown;
  readonly secrets: DeclaredSecrets | undefined;
}

/** `problem` says what the program did about `crossing`, and reads on to its name. */
export function underConsumed(
  trace: Trace,
  crossing: Crossing,
  problem: string,
  ending?: Ending,
): ReplayDivergence {
  const cause = ending?.cause;
  const said =
    cause instanceof Error && redact({ path: [], a: null, b: cause.message }, ending?.secrets).b;
  const threw = said
    ? ` It threw ${JSON.stringify(said).slice(0, THROWN_LENGTH).toWellFormed()}`
    : '';
  return diverge(trace, `The program ${problem} ${labelOf(crossing)}.${threw}`, {
    seq: crossing.seq,
    reason: 'under-consumed',
    expected: sideOf(crossing),
    actual: null,
    cause,
  });
}

/** The program waits for more of `crossing` than the recorded program read. */
export function overRead(trace: Trace, crossing: Crossing): ReplayDivergence {
  return diverge(trace, `The program read more of ${labelOf(crossing)} than was recorded.`, {
    seq: crossing.seq,
    reason: 'beyond-script',
    expected: null,
    actual: sideOf(crossing),
  });
}

/** Nothing, if the program ended as the trace did. */
export function outputMismatch(
  trace: Trace,
  status: RunStatus,
  output: Json,
  cause: unknown,
): ReplayDivergence | undefined {
  const recorded = trace.output ?? null;
  if (status === trace.status && !firstDifference(recorded, output)) return undefined;
  const data = dataOf(recorded);
  const masked = maskSites(dataOf(output), sitesIn(data));
  const difference = firstDifference(data, masked);
  if (status === trace.status && !difference) return undefined;
  const message =
    status === trace.status ? 'The output differs.' : `The run ${status}, and had ${trace.status}.`;
  const sides = {
    seq: trace.calls.length,
    reason: 'output-mismatch',
    expected: { status: trace.status, outputDigest: trace.outputDigest },
    actual: { status, outputDigest: digest(masked) },
    cause,
  } as const;
  return diverge(trace, message, sides, redact(difference ?? { path: [], a: data, b: masked }));
}

/**
 * A replay is served an instance of an unregistered class as its data. A program that returns or
 * rethrows what it was served has not changed, so such classes do not count in an output.
 */
function dataOf(json: Json): Json {
  if (Array.isArray(json)) return json.map(dataOf);
  if (!isJsonObject(json)) return json;
  if (json.$cf === 'Unregistered') return dataOf(json.v ?? null);
  return Object.fromEntries(Object.entries(json).map(([key, member]) => [key, dataOf(member)]));
}

function sideOf({ capability, name, argsDigest }: Crossing): DivergenceSide {
  return { capability, name, argsDigest };
}

function diverge(
  trace: Trace,
  problem: string,
  divergence: Divergence,
  difference?: Difference,
): ReplayDivergence {
  const { seq, reason, expected, actual } = divergence;
  const lossy = trace.calls.findLast((crossing) => crossing.lossy && crossing.seq < seq);
  const loss = lossy?.detail?.losses?.[0];
  const hint = lossy
    ? ` A likely cause: the response of ${labelOf(lossy)} is lossy; add a codec for ${loss?.className ?? `its ${loss?.path ?? '$'}`}.`
    : '';
  if (!difference) return new ReplayDivergence(`${reason}: ${problem}${hint}`, divergence);
  const path = formatPath(difference.path);
  const [recorded, now] = excerpts(difference);
  return new ReplayDivergence(
    `${reason}: ${problem} At ${path}, ${recorded} became ${now}.${hint}`,
    {
      ...divergence,
      path,
      expected: expected && { ...expected, value: difference.a },
      actual: actual && { ...actual, value: difference.b },
    },
  );
}

const EXCERPT_LENGTH = 120;
const THROWN_LENGTH = 400;

/** Both values as JSON, cut to the stretch where they part. */
function excerpts({ a, b }: Difference): [string, string] {
  const [left = '', right = ''] = [a, b].map((json) =>
    json === undefined ? 'nothing' : JSON.stringify(json),
  );
  let shared = 0;
  while (shared < left.length && left[shared] === right[shared]) shared++;
  const start = Math.max(shared - EXCERPT_LENGTH / 2, 0);
  const end = start + EXCERPT_LENGTH;
  const excerpt = (text: string): string =>
    `${start > 0 ? '…' : ''}${text.slice(start, end).toWellFormed()}${end < text.length ? '…' : ''}`;
  return [excerpt(left), excerpt(right)];
}

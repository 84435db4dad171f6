import { digest, type Codec, type Json } from '@counterfoil/canonical-json';
import { TraceError } from '../errors.js';
import { Restorer, type DeclaredSecrets } from '../secrets/declared.js';
import { PLACEHOLDER_START } from '../secrets/placeholder.js';
import { Secrets } from '../secrets/secrets.js';
import { maskSites, sitesOf } from '../secrets/sites.js';
import type { Crossing, Trace } from '../trace/trace.js';
import { Packer } from '../values/packer.js';
import { pieceTable, type PieceTable } from '../values/piece-list.js';
import { unpackArgs } from '../values/pieces.js';
import { ValueCodec } from '../values/value-codec.js';

/** What it takes to turn values into a trace's form, and back. */
export interface BodyOptions {
  readonly codecs?: readonly Codec[] | undefined;
  /** When reading, these are put back in place of their placeholders. */
  readonly secrets?: DeclaredSecrets | undefined;
}

/** The input that the run was given, as a fresh value. */
export function inputOf(trace: Trace, options?: BodyOptions): unknown {
  return revive(trace.input, 'The input', options);
}

/** The run's output or, if its `status` is `failed`, its error; `null` if it has not ended. */
export function outputOf(trace: Trace, options?: BodyOptions): unknown {
  return revive(trace.output, 'The output', options);
}

/** A call's result or, if its `outcome` is `error`, its error. Of a stream or a fetch, its content. */
export function responseOf(crossing: Crossing, options?: BodyOptions): unknown {
  return revive(crossing.response, `The response of crossing ${crossing.seq}`, options);
}

const tables = /* @__PURE__ */ new WeakMap<Trace, PieceTable>();

/** A crossing's arguments, encoded and masked; `undefined` if they were not kept, or are withheld. */
export function argsOf(trace: Trace, seq: number): Json | undefined {
  const crossing = trace.calls[seq];
  const table = tables.get(trace) ?? pieceTable(trace.pieces);
  tables.set(trace, table);
  return crossing && unpackArgs(crossing, table);
}

/** The `argsDigest` that a fresh host gives `args`. For small JSON it is `digest(args)`. */
export function digestArgs(args: unknown, { codecs, secrets }: BodyOptions = {}): string {
  return digest(new Packer().pack(new ValueCodec(new Secrets(secrets), codecs).args(args).json));
}

/**
 * Whether `args` are those of `crossing`, as a replay judges it: secrets may differ. Give its `trace`
 * if the arguments may be a history that resends many secrets.
 */
export function matchesArgs(
  crossing: Crossing,
  args: unknown,
  { codecs, trace }: BodyOptions & { readonly trace?: Trace } = {},
): boolean {
  const { json } = new ValueCodec(new Secrets('forgetful'), codecs).args(args);
  const masked = maskSites(json, sitesOf(crossing, trace?.calls ?? []));
  return digest(new Packer().pack(masked)) === crossing.argsDigest;
}

/** Whether a secret was masked in a crossing's arguments or in its response. */
export function holdsSecret({ detail, response }: Pick<Crossing, 'detail' | 'response'>): boolean {
  return (
    detail?.secrets !== undefined || JSON.stringify(response ?? null).includes(PLACEHOLDER_START)
  );
}

function revive(
  body: Json | undefined,
  what: string,
  { codecs, secrets }: BodyOptions = {},
): unknown {
  if (body === undefined) throw new TraceError('withheld', `${what} was withheld.`);
  const values = new ValueCodec(new Secrets('forgetful'), codecs);
  return values.decode(new Restorer(secrets).json(body));
}

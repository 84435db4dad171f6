import { digest } from '@counterfoil/canonical-json';
import { RunError } from '../errors.js';
import type { Intent } from '../host/engine.js';
import type { Turns } from '../host/turns.js';
import { TRACE_LIMITS } from '../limits.js';
import { SiteLister } from '../secrets/sites.js';
import { NULL_DIGEST, type TraceBuilder, type TraceEvent } from '../trace/trace-builder.js';
import type { Crossing, CrossingDetail, Outcome } from '../trace/trace.js';
import { Packer } from '../values/packer.js';
import type { Piece } from '../values/piece-list.js';
import type { EncodedArgs } from '../values/value-codec.js';
import type { RunLog } from './run-log.js';
import type { Transcribed } from './transcript.js';

type Draft = { -readonly [Key in keyof Crossing]: Crossing[Key] };

/** Writes a run's crossings and deliveries: into its trace, and into its log if it has one. */
export class Journal {
  readonly builder: TraceBuilder;
  readonly #log: RunLog | undefined;
  readonly #turns: Turns;
  readonly #packer: Packer;
  readonly #sites = new SiteLister();
  readonly #startedAtMs: number;

  constructor(builder: TraceBuilder, log: RunLog | undefined, turns: Turns) {
    this.builder = builder;
    this.#log = log;
    this.#turns = turns;
    this.#startedAtMs = Date.parse(builder.header.startedAt);
    const keep = (pieceDigest: string, piece: Piece): void => {
      if (builder.pieces.has(pieceDigest)) return;
      builder.pieces.set(pieceDigest, piece);
      log?.add({ piece });
    };
    this.#packer = new Packer(builder.header.keepArgs ? keep : undefined);
  }

  /** Milliseconds since `atMs` into the run. Never negative, though the clock may be set back. */
  elapsedMs(atMs = 0): number {
    return Math.max(Math.round(Date.now() - this.#startedAtMs - atMs), 0);
  }

  add(event: TraceEvent): void {
    this.builder.apply(event);
    this.#log?.add(event);
  }

  issue(
    intent: Pick<Intent, 'kind' | 'capability' | 'name' | 'retryable' | 'pure'>,
    args: EncodedArgs,
    parent: number | undefined,
  ): Crossing {
    const { calls, deliveries, header } = this.builder;
    if (calls.length >= TRACE_LIMITS.crossings) {
      throw new RunError(
        'too-large',
        `A run may make ${TRACE_LIMITS.crossings} crossings; split it.`,
      );
    }
    const packed = this.#packer.pack(args.json);
    const crossing: Draft = {
      seq: calls.length,
      kind: intent.kind,
      capability: intent.capability,
      name: intent.name,
      argsDigest: digest(packed),
      outcome: 'pending',
      response: null,
      responseDigest: NULL_DIGEST,
      after: deliveries.length,
      inTurn: this.#turns.inTurn,
      atMs: this.elapsedMs(),
      ms: 0,
    };
    if (parent !== undefined) crossing.parent = parent;
    if (header.keepArgs) crossing.args = packed;
    if (intent.retryable || intent.pure) crossing.retryable = true;
    if (args.hasSecrets) setDetail(crossing, this.#sites.list(crossing, args.json));
    this.add({ crossing });
    return crossing;
  }

  /** Opens again a crossing that an earlier process left open. */
  reissue(earlier: Crossing): Crossing {
    const { detail, detailDigest: _digest, lossy: _lossy, ...rest } = earlier;
    const crossing: Draft = {
      ...rest,
      outcome: 'pending',
      response: null,
      responseDigest: NULL_DIGEST,
    };
    const { secrets, secretsFrom } = detail ?? {};
    if (secrets)
      setDetail(crossing, { secrets, ...(secretsFrom !== undefined && { secretsFrom }) });
    if (crossing.kind === 'stream' || crossing.kind === 'fetch')
      this.add({ restart: crossing.seq });
    this.add({ crossing });
    return crossing;
  }

  settle(issued: Crossing, outcome: Outcome, transcribed?: Transcribed): void {
    const crossing: Draft = { ...issued };
    crossing.outcome = outcome;
    crossing.ms = this.elapsedMs(issued.atMs);
    if (transcribed) {
      const { response, detail } = transcribed;
      crossing.response = response;
      crossing.responseDigest = digest(response);
      if (detail) setDetail(crossing, { ...issued.detail, ...detail });
      if (detail?.losses) crossing.lossy = true;
    }
    this.add({ crossing });
  }
}

function setDetail(crossing: Draft, detail: CrossingDetail): void {
  crossing.detail = detail;
  crossing.detailDigest = digest(detail);
}

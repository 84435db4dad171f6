import { digest } from '@counterfoil/canonical-json';
import { pieceTable, type Piece } from '../values/piece-list.js';
import { piecesInUse } from '../values/pieces.js';
import { digestsOf } from './digests.js';
import type { Crossing, Trace } from './trace.js';

/** What is known of a run at its start. */
export type TraceHeader = Pick<
  Trace,
  | 'v'
  | 'runId'
  | 'startedAt'
  | 'runner'
  | 'version'
  | 'subject'
  | 'grants'
  | 'keepArgs'
  | 'input'
  | 'inputDigest'
>;

/** What is known of a run at its end. */
export type TraceEnding = Pick<Trace, 'status' | 'output' | 'outputDigest' | 'ms' | 'endsInTurn'>;

/** One step in the growth of a trace. A store's entries are lists of these. */
export type TraceEvent =
  | { readonly start: TraceHeader }
  /** A new crossing, or a later state of one. */
  | { readonly crossing: Crossing }
  | { readonly piece: Piece }
  | { readonly deliver: number }
  /** An open crossing is issued again, so what the program had read of it no longer counts. */
  | { readonly restart: number }
  | { readonly end: TraceEnding & Partial<Pick<Trace, 'fingerprint' | 'seal'>> };

/** The digest of `null`, which stands where there is no response or output. */
export const NULL_DIGEST = '74234e98afe7498fb5daf1f36ac2d78acc339464f950703b8c019892f982b90b';

export const NOT_ENDED = {
  status: 'running',
  output: null,
  outputDigest: NULL_DIGEST,
  ms: 0,
} as const;

/** Folds events into a trace: the same way while recording and when loading from a store. */
export class TraceBuilder {
  readonly header: TraceHeader;
  readonly calls: Crossing[];
  readonly pieces: Map<string, Piece>;
  deliveries: number[];
  #ending: TraceEnding = NOT_ENDED;

  /** Starts from a header, or from all that an unfinished trace holds. */
  constructor(from: TraceHeader & Partial<Trace>) {
    const { calls = [], deliveries = [], pieces, revision: _revision, ...header } = from;
    this.header = header;
    this.calls = [...calls];
    this.deliveries = [...deliveries];
    this.pieces = pieceTable(pieces);
  }

  apply(event: TraceEvent): void {
    if ('deliver' in event) {
      this.deliveries.push(event.deliver);
    } else if ('crossing' in event) {
      if (event.crossing.seq > this.calls.length) throw new RangeError('A crossing is missing.');
      this.calls[event.crossing.seq] = event.crossing;
      this.#ending = NOT_ENDED;
    } else if ('piece' in event) {
      this.pieces.set(digest(event.piece), event.piece);
    } else if ('restart' in event) {
      this.deliveries = this.deliveries.filter((seq) => seq !== event.restart);
    } else if ('end' in event) {
      this.#ending = event.end;
    } else {
      throw new TypeError('An event is of no known kind.');
    }
  }

  /** The trace so far. Digests that came with its ending are kept, for a verifier to check. */
  build(): Trace {
    const { header, calls, deliveries } = this;
    const pieces = header.keepArgs ? piecesInUse(calls, this.pieces) : [];
    const trace = {
      ...header,
      calls: [...calls],
      deliveries: [...deliveries],
      ...(pieces.length > 0 && { pieces }),
      ...this.#ending,
    };
    return { ...trace, ...digestsOf(trace), ...this.#ending };
  }
}

import { digest, type Json } from '@counterfoil/canonical-json';
import type { ChainHead } from '../journal/journal.js';

/** The version of every stored event, state, checkpoint and halt. */
export const FORMAT_VERSION = 1;

/** `high` needs an approval and a committed checkpoint; `low` needs neither. */
export type Risk = 'high' | 'low';

/** What a caller asks to do. */
export interface Terms {
  readonly operationType: string;
  /** Encoded: plain JSON is itself, and other values are tagged. */
  readonly input: Json;
  readonly inputCommitment: string;
  readonly risk: Risk;
  readonly workflow: string;
  readonly runId?: string | undefined;
  /** Set if the caller's gate has an anchor. */
  readonly isAnchored?: true | undefined;
  /** The longest that the caller lets an approval last, whichever gate gives it. */
  readonly approvalTtlMs: number;
}

/** Who says how an attempt ended. */
export interface Witness {
  readonly source: 'run' | 'gate' | 'reconciler' | 'operator';
  readonly by?: string | undefined;
}

/** What a successful attempt produced. */
export interface Success {
  /** Encoded, like an input. */
  readonly result: Json;
  readonly resultCommitment: string;
  /** Set if some part of the result could not be kept exactly. */
  readonly isLossy?: true | undefined;
  readonly transactionHash?: string | undefined;
}

/** How an attempt ended. */
export type Outcome = Witness & { readonly attempt: number } & (
    | ({ readonly type: 'CONFIRMED' } & Success)
    | {
        readonly type: 'FAILED' | 'NOT_EXECUTED' | 'UNKNOWN';
        readonly reason?: string | undefined;
        readonly transactionHash?: string | undefined;
      }
  );

/** Something that happened to an operation. */
export type Fact =
  | ({ readonly type: 'PROPOSED' } & Terms)
  | { readonly type: 'BLOCKED'; readonly check: string; readonly reason: string }
  /** `isDeferred`: the approver said `'pending'`, and is not asked again. */
  | { readonly type: 'APPROVAL_REQUESTED'; readonly isDeferred: boolean }
  | { readonly type: 'APPROVED'; readonly by?: string | undefined; readonly expiresAtMs: number }
  | {
      readonly type: 'REJECTED';
      readonly by?: string | undefined;
      readonly reason?: string | undefined;
    }
  /** Carries the `PRE_ACTION` checkpoint when that must reach an anchor before the claim. */
  | { readonly type: 'PREPARED'; readonly attempt: number }
  | {
      readonly type: 'STARTED';
      readonly attempt: number;
      /** Random: tells a worker whose reply was lost whether the claim that landed is its own. */
      readonly claim: string;
      readonly leaseMs: number;
      readonly settleMs: number;
      readonly deadline: number;
      /** Where the halt log ended, so that an audit sees if those entries are cut off. */
      readonly haltLog?: ChainHead | undefined;
    }
  | { readonly type: 'NOTED'; readonly attempt: number; readonly transactionHash: string }
  /** The caller has stopped waiting, but `run` goes on and its lease is renewed. */
  | { readonly type: 'TIMED_OUT'; readonly attempt: number }
  | Outcome
  | { readonly type: 'REVIEWED'; readonly by: string };

/** `PRE_ACTION` precedes an attempt, `POST_ACTION` ends one, and `RECORD` is any other write. */
export type CheckpointKind = 'PRE_ACTION' | 'POST_ACTION' | 'RECORD';

/** A fact in its place in an operation's hash chain. */
export type OperationEvent = Fact & {
  readonly v: typeof FORMAT_VERSION;
  readonly operationId: string;
  readonly sequence: number;
  /** The hash of the event before. */
  readonly previous: string;
  readonly atMs: number;
  /** On the last event of each write: the checkpoint that commits to it. */
  readonly checkpoint?:
    { readonly workflow: string; readonly kind: CheckpointKind; readonly salt: string } | undefined;
  /** The digest of every other member. */
  readonly hash: string;
};

/** Adds the hash to a record of a hash chain. */
export function seal<Body extends object>(body: Body): Body & { readonly hash: string } {
  return Object.assign(body, { hash: digest(body) });
}

/** Whether a record is as it was sealed. */
export function isSealed(record: { readonly hash?: unknown }): boolean {
  const { hash, ...body } = record;
  return hash === digest(body);
}

/** The text of the checkpoint that an event calls for, if any. The event's hash holds its salt. */
export function checkpointOf(
  event: OperationEvent,
): { workflow: string; text: string } | undefined {
  const { v, checkpoint, operationId, sequence, hash } = event;
  if (!checkpoint) return undefined;
  const { workflow, kind } = checkpoint;
  const text = JSON.stringify({ v, workflow, kind, operationId, event: sequence, eventHash: hash });
  return { workflow, text };
}

/** Parses a stored record, and refuses one from a later release. */
export function parseRecord(text: string): unknown {
  const record = JSON.parse(text) as { v?: unknown } | null;
  if (record?.v === FORMAT_VERSION) return record;
  throw new TypeError(`a record is not in format ${FORMAT_VERSION}; is it from a later release?`);
}

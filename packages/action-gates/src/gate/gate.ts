import type { ActionResult, Run } from '../action/action.js';
import type { Resolution } from '../action/reconcile.js';
import type { AuditOptions, AuditReport } from '../evidence/audit.js';
import type { Evidence } from '../evidence/evidence.js';
import type { Halt } from '../halt/halts.js';
import type { OperationEvent } from '../operation/events.js';
import type { OperationFilter, OperationPage } from './list.js';
import type { Operation } from './operation.js';
import type { Reconciliation } from './reconcile-all.js';

/** Who halts or resumes, as they state it, and why. */
export interface Review {
  readonly reason?: string | undefined;
  readonly by?: string | undefined;
}

/** The details of a halt. */
export interface HaltOptions extends Review {
  /** `journal` leaves other journals in this process alone. `process` by default. */
  readonly scope?: 'process' | 'journal' | undefined;
}

/** The operator's side of a journal. It works from any process, and needs no validators or codecs. */
export interface Gate {
  /**
   * Blocks every new attempt: in this process before it returns, and for every worker on the
   * journal once it resolves. If it rejects, the halt holds in this process only, and each action
   * that it refuses tries again to store it.
   */
  halt(reason?: string | HaltOptions, options?: HaltOptions): Promise<void>;
  /** Lifts this journal's halt, and no other journal's own. */
  resumeAfterReview(review?: string | Review): Promise<void>;
  /** The halt that now blocks this gate, if any. */
  currentHalt(): Promise<Halt | undefined>;

  /** One operation, or `undefined` if the journal has no such id. */
  get(operationId: string): Promise<Operation | undefined>;
  /** A page of operations, newest first. */
  list(filter?: OperationFilter): Promise<OperationPage>;
  /** An operation's events, oldest first; none for an unknown id. Values in them are encoded. */
  history(operationId: string): Promise<OperationEvent[]>;
  /**
   * An operation as plain JSON, which `verifyEvidence` checks without the journal. With `through`,
   * it is as it stood at the event of that hash, which is then its `head`.
   */
  evidence(
    operationId: string,
    options?: { readonly through?: string | undefined },
  ): Promise<Evidence>;

  /** Approves the input that `inputCommitment` names, also after a rejection. It runs nothing. */
  approve(
    operationId: string,
    approval: { readonly inputCommitment: string; readonly by: string },
  ): Promise<Operation>;
  /** Rejects an operation, or withdraws its approval. Refused once an attempt may have an effect. */
  reject(
    operationId: string,
    rejection: { readonly by: string; readonly reason?: string | undefined },
  ): Promise<Operation>;
  /**
   * Says what became of the latest attempt. "No effect" is refused while a worker holds the lease.
   * `confirmed`, on an operation that is flagged for review, clears the flag.
   */
  resolve(
    operationId: string,
    answer: Resolution,
    options: { readonly attempt: number; readonly by: string },
  ): Promise<Operation>;
  /**
   * Takes an operation through the usual steps, on its journaled input. It is refused if this gate
   * lacks the validator that blocked the operation, or the anchor under which it was proposed.
   */
  execute<Input = unknown, Result = unknown>(
    operationId: string,
    run: Run<Input, Result>,
    options?: { readonly timeoutMs?: number | undefined },
  ): Promise<ActionResult<Result>>;
  /** Asks the reconcilers about every unknown operation. It starts no attempt. */
  reconcileAll(): Promise<Reconciliation[]>;

  /** Anchors every checkpoint that is not yet anchored. Await it before exit. No anchor, no work. */
  anchorPending(): Promise<void>;
  /** Recomputes every chain and state. It writes nothing, and may run beside workers. */
  audit(options?: AuditOptions): Promise<AuditReport>;
}

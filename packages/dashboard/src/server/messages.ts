import type { Evidence, Halt, Operation, Resolution } from '@counterfoil/action-gates';
import type { StoredRun, Trace } from '@counterfoil/receipts';

/** An operation without its values, which plain JSON may not be able to carry. */
export type OperationSummary = Omit<Operation, 'input' | 'result'>;

export interface OperationList {
  readonly operations: readonly OperationSummary[];
  readonly cursor?: string | undefined;
}

export interface OperationDetail {
  readonly operation: OperationSummary;
  /** Holds the encoded input together with its commitment. */
  readonly evidence: Evidence;
}

export interface RunDetail {
  readonly run: StoredRun;
  readonly trace: Trace;
}

/** What every view shows of the gate. */
export interface Pulse {
  readonly halt?: Halt | undefined;
  readonly waiting: number;
  readonly hasMore: boolean;
}

/** The body of each request that changes something. */
export interface Commands {
  approve: { operationId: string; inputCommitment: string; by: string };
  reject: { operationId: string; by: string; reason?: string | undefined };
  resolve: { operationId: string; answer: Resolution; attempt: number; by: string };
  halt: { by: string; reason?: string | undefined };
  unhalt: { by: string; reason?: string | undefined };
}

export interface Failure {
  readonly code: string;
  readonly message: string;
}

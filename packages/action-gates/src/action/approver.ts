import { fieldsOf, textOf } from '../arguments.js';

/** What an approver is asked. An approval covers this id, type and input, and nothing else. */
export interface ApprovalRequest {
  readonly operationId: string;
  readonly operationType: string;
  readonly input: unknown;
  /** What `gate.approve` takes, for an answer that is given later. */
  readonly inputCommitment: string;
  readonly workflow: string;
  readonly runId: string | undefined;
}

/** `'pending'` leaves a durable request for `gate.approve` or `gate.reject` to answer. */
export type ApprovalAnswer =
  | boolean
  | 'pending'
  | {
      readonly approved: boolean;
      readonly by?: string | undefined;
      readonly reason?: string | undefined;
    };

/** Decides on a high-risk action. A throw, or any other answer, approves nothing. */
export type Approver = (request: ApprovalRequest) => ApprovalAnswer | PromiseLike<ApprovalAnswer>;

/** An approver's answer, in one shape. */
export interface Decision {
  readonly verdict: 'approved' | 'rejected' | 'pending' | 'none';
  readonly by?: string | undefined;
  readonly reason?: string | undefined;
  readonly cause?: unknown;
}

/** Asks an approver. Never rejects. */
export async function ask(approve: Approver, request: ApprovalRequest): Promise<Decision> {
  try {
    const answer: unknown = await approve(request);
    if (answer === 'pending') return { verdict: 'pending' };
    const { approved, by, reason } =
      typeof answer === 'boolean' ? fieldsOf({ approved: answer }) : fieldsOf(answer);
    if (approved === true) return { verdict: 'approved', by: textOf(by) };
    if (approved === false) return { verdict: 'rejected', by: textOf(by), reason: textOf(reason) };
    throw new TypeError("it must answer true, false, 'pending' or { approved, by }");
  } catch (cause) {
    return { verdict: 'none', cause };
  }
}

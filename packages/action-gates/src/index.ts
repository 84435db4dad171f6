export type { Action, ActionResult, AttemptContext, Run, RunOutput } from './action/action.js';
export type { ApprovalAnswer, ApprovalRequest, Approver } from './action/approver.js';
export type {
  Reconciler,
  ReconcilerAnswer,
  Resolution,
  UncertainOperation,
} from './action/reconcile.js';
export {
  validators,
  type StandardSchema,
  type ValidationContext,
  type Validator,
} from './action/validators.js';
export { createAgent, type Agent, type Session } from './agent.js';
export type { Anchor } from './anchor/anchor.js';
export type { AgentOptions } from './context.js';
export { ActionError, DefinitiveFailure, gateCodecs, type ActionErrorCode } from './errors.js';
export type { AuditOptions, AuditReport } from './evidence/audit.js';
export { verifyEvidence, type Evidence, type EvidenceVerdict } from './evidence/evidence.js';
export type { Finding } from './evidence/finding.js';
export type { Gate, HaltOptions, Review } from './gate/gate.js';
export type { OperationFilter, OperationPage } from './gate/list.js';
export type { Operation } from './gate/operation.js';
export type { Reconciliation } from './gate/reconcile-all.js';
export type { Halt } from './halt/halts.js';
export { extendChain, GENESIS } from './journal/chain.js';
export type * from './journal/journal.js';
export { memoryJournal } from './journal/memory-journal.js';
export type { OperationEvent, Risk } from './operation/events.js';
export {
  STATUSES as OPERATION_STATUSES,
  type Approval,
  type OperationStatus,
} from './operation/state.js';

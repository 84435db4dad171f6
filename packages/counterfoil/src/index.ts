export * from '@counterfoil/action-gates';
export * from '@counterfoil/canonical-json';
export * from '@counterfoil/qdl-compiler';
export * from '@counterfoil/receipts';
export * from '@counterfoil/runtime';
export * from '@counterfoil/schemas';
export * from '@counterfoil/store-sqlite';

// The schemas name the same type.
export type { Json } from '@counterfoil/canonical-json';

export type { ActionSummary } from './actions/summaries.js';
export type { Wait } from './actions/waits.js';
export { checkActions, type ActionsReason, type ActionsVerdict } from './bundle/check-actions.js';
export type { ExportOptions } from './bundle/export-run.js';
export { verifyBundle, type BundleVerdict } from './bundle/verify-bundle.js';
export type { EffectHandler, PlanOptions, PlanResult } from './context/plan.js';
export type { RunContext } from './context/run-context.js';
export type { GatedTool, ToolsOptions } from './context/tools.js';
export type { CloseOptions, Counterfoil, RunOptions } from './counterfoil.js';
export { RunnerError, type RunnerErrorCode } from './errors.js';
export { open, type OpenOptions } from './open.js';
export type { ChunkListener } from './run/drive.js';
export type { RunFilter, RunSummary } from './run/list-runs.js';
export type { LossyCrossing, RunOutcome, RunReceipt, RunReport } from './run/outcome.js';
export { replay, type RunnerReplayOptions } from './run/replay.js';
export { defineRunner, type Runner } from './runner/define-runner.js';
export type { GateOptions } from './runner/gate-options.js';

export {
  argsOf,
  digestArgs,
  holdsSecret,
  inputOf,
  matchesArgs,
  outputOf,
  responseOf,
  type BodyOptions,
} from './audit/bodies.js';
export { readBundle, type Bundle } from './audit/bundle.js';
export { diffTraces, type TraceDifference } from './audit/diff-traces.js';
export {
  verifyBundle,
  type CheckStatus,
  type Verdict,
  type VerdictReason,
  type VerifyOptions,
} from './audit/verify-bundle.js';
export { withhold } from './audit/withhold.js';
export {
  CapabilityDenied,
  ReceiptError,
  ReplayDivergence,
  ResumeRefused,
  RunError,
  RunSuspended,
  Suspension,
  TraceError,
  type DivergenceReason,
  type DivergenceSide,
  type ReceiptErrorCode,
  type ResumeRefusal,
  type RunErrorCode,
  type TraceErrorCode,
} from './errors.js';
export type {
  CallOptions,
  Conclusion,
  RecordOptions,
  ReplayOptions,
  ResumeOptions,
  RunHostOptions,
} from './host/options.js';
export { covers } from './host/grants.js';
export { RunHost } from './host/run-host.js';
export type { FetchOptions } from './http/create-fetch.js';
export { TRACE_LIMITS } from './limits.js';
export { buildReceipt, type Receipt } from './receipt/build-receipt.js';
export { generateKeyPair, type KeyPair, type PrivateKey, type PublicKey } from './receipt/keys.js';
export { signReceipt, type Signer } from './receipt/sign-receipt.js';
export { verifyReceipt, type PublicKeys } from './receipt/verify-receipt.js';
export { verifyTrace } from './receipt/verify-trace.js';
export type { ExistingRun } from './record/recorder.js';
export type { DeclaredSecrets } from './secrets/declared.js';
export { loadTrace } from './store/load-trace.js';
export { memoryTraceStore } from './store/memory-trace-store.js';
export {
  DEFAULT_PAGE_SIZE,
  type NewRun,
  type RunPage,
  type RunQuery,
  type RunWrite,
  type StoredRun,
  type TraceStore,
} from './store/trace-store.js';
export type {
  Crossing,
  CrossingDetail,
  CrossingKind,
  FinishedRun,
  Outcome,
  RunStatus,
  SecretSite,
  Trace,
  Withheld,
} from './trace/trace.js';
// Enough of the layer below for a receipt's holder, or a codec's author, to need one import.
export { canonicalize, classCodec, digest, sha256, type Codec } from '@counterfoil/canonical-json';

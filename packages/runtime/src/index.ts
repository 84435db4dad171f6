export {
  invertWave,
  QuinelingError,
  runTask,
  sampleWave,
  type QuinelingErrorCode,
  type QuinelingErrorJson,
} from '@counterfoil/qdl-compiler';
export { intentJsonSchema, QDL_LIMITS } from '@counterfoil/schemas';
export type {
  Anatomy,
  Artifact,
  ColorGenome,
  CompileOptions,
  Contract,
  CreationResult,
  Design,
  Diagnostic,
  Effect,
  ExecutionRecord,
  ExecutionResult,
  FrameOptions,
  Graph,
  GraphNode,
  HarmonicGenome,
  Intent,
  IntentInput,
  IntentStep,
  IntentType,
  Lens,
  ParseResult,
  RecoveryInput,
  Reproduction,
  Role,
  RuntimeOptions,
  SourceMapping,
  Span,
  TaskGraph,
  TaskResult,
} from '@counterfoil/schemas';
export { Body } from './geometry/body.js';
export type { Frame, FrameBuffers, Ridge } from './geometry/frame.js';
export { surfacePoint, type SurfacePoint, type SurfaceQuery } from './geometry/surface-point.js';
export { resolveLens, type LensReading } from './lens/resolve-lens.js';
export {
  RUNTIME_OPERATIONS,
  type OperationName,
  type Request,
  type Response,
  type ResultOf,
  type RuntimeOperation,
} from './operations.js';
export type { ProposalProvider } from './provider.js';
export { Runtime } from './runtime.js';

export type {
  AdmissionTarget,
  AnnotateRequest,
  Heredity,
  LineageRequest,
  OffspringAdmitRequest,
  OffspringFrameRequest,
  OffspringInput,
  OffspringRecipe,
  ParentPin,
  Traits,
  WorldCommand,
  WorldCommandRequest,
  WorldCreateRequest,
} from '@counterfoil/schemas';
export { pinOf } from './offspring/pins.js';
export type * from './offspring/types.js';
export { ARENA, WORLD_RULES } from './world/rules.js';
export type {
  Pair,
  Proposal,
  Resident,
  World,
  WorldCommandResult,
  WorldEvent,
  WorldEventKind,
} from './world/types.js';

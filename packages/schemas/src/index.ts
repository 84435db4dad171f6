export { ANATOMY_LIMITS, type Anatomy, type Component, type Owner } from './anatomy.js';
export type * from './artifact.js';
export {
  designSchema,
  traitsSchema,
  type Chroma,
  type Design,
  type Gesture,
  type Heredity,
  type Lens,
  type LensBinding,
  type Traits,
} from './design.js';
export type { ColorGenome, HarmonicGenome } from './genome.js';
export * from './graph.js';
export {
  intentJsonSchema,
  intentSchema,
  type Intent,
  type IntentInput,
  type IntentType,
} from './intent.js';
export * from './interpretation.js';
export * from './limits.js';
export {
  COMPARISONS,
  OPERATION_SIGNATURES,
  type Comparison,
  type GraphNode,
  type IntentStep,
  type LiteralNode,
  type StepOperation,
  type StepParams,
} from './operations.js';
export { isUnsafeKey, type Json } from './primitives.js';
export * from './requests.js';
export type {
  AdmissionTarget,
  OffspringInput,
  OffspringRecipe,
  ParentPin,
} from './ranch/offspring.js';
export * from './ranch/requests.js';
export { MAX_WORLD_COUNTER, type WorldCommand } from './ranch/world.js';

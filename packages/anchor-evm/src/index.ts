export { AnchorError, type AnchorErrorCode } from './anchor-error.js';
export { evmAnchor } from './anchor/evm-anchor.js';
export type { EvmAnchorOptions } from './anchor/options.js';
export { registryAbi } from './generated/registry.js';
export {
  deployRegistry,
  pauseWorkflow,
  registerWorkflow,
  setGuardian,
  setWriters,
  unpauseWorkflow,
  type Registration,
} from './registry/admin.js';
export type { Clients } from './registry/clients.js';
export {
  readWorkflow,
  workflowId,
  type WorkflowRef,
  type WorkflowState,
} from './registry/workflow.js';

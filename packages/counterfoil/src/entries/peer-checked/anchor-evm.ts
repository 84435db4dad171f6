import { withOptionalPeer } from '../../optional-peer.js';

export const {
  AnchorError,
  deployRegistry,
  evmAnchor,
  pauseWorkflow,
  readWorkflow,
  registerWorkflow,
  registryAbi,
  setGuardian,
  setWriters,
  unpauseWorkflow,
  workflowId,
} = await withOptionalPeer('viem', import('../anchor-evm.js'));

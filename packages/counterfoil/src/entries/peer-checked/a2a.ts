import { withOptionalPeer } from '../../optional-peer.js';

export const { startA2a } = await withOptionalPeer('@a2a-js/sdk', import('../a2a.js'));

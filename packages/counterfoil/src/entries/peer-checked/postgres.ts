import { withOptionalPeer } from '../../optional-peer.js';

export const { postgresStore, StoreError } = await withOptionalPeer('pg', import('../postgres.js'));

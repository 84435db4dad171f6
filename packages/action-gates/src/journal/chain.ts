import { sha256 } from '@counterfoil/canonical-json';
import type { ChainHead } from './journal.js';

/** The head of a chain that has no entries. */
export const GENESIS: ChainHead = { sequence: 0, hash: '0'.repeat(64) };

/** The head of a workflow's chain once the checkpoint `text` is appended. */
export function extendChain(head: ChainHead, text: string): ChainHead {
  return { sequence: head.sequence + 1, hash: sha256(head.hash + text) };
}

import { getBlockNumber } from 'viem/actions';
import { hasCode, rethrow } from '../anchor-error.js';
import type { Settings } from './options.js';

/** One value, as the chain has it now and as it has it with the confirmations asked for. */
export interface Reading<Value> {
  readonly newest: Value;
  /** Missing if the registry or the workflow is itself newer than that. */
  readonly confirmed: Value | undefined;
}

/**
 * Calls `read` for the newest block, and for the newest that has its confirmations.
 *
 * Confirmations come from that older block's state, and are not counted from a receipt. So it does
 * not matter whose transaction wrote a head, and one that a reorganisation removed never counts.
 */
export async function readConfirmed<Value>(
  { publicClient, confirmations }: Settings,
  read: (blockNumber?: bigint) => Promise<Value>,
): Promise<Reading<Value>> {
  const newest = await read();
  if (confirmations === 1) return { newest, confirmed: newest };

  const height = await getBlockNumber(publicClient, { cacheTime: 0 }).catch(rethrow);
  const block = height - BigInt(confirmations - 1);
  try {
    return { newest, confirmed: block > 0n ? await read(block) : undefined };
  } catch (error) {
    if (!hasCode(error, 'REGISTRY_NOT_FOUND', 'NOT_REGISTERED')) throw error;
    return { newest, confirmed: undefined };
  }
}

import { createPublicClient, createWalletClient, http, type Hex } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { foundry } from 'viem/chains';

/** A user's clients, polling quickly and with no retries to hide a failure. */
export function connect(url: string, key: Hex, chain = foundry) {
  const transport = http(url, { retryCount: 0, timeout: 60_000 });
  return {
    publicClient: createPublicClient({ chain, transport, pollingInterval: 40 }),
    walletClient: createWalletClient({ chain, transport, account: privateKeyToAccount(key) }),
  };
}

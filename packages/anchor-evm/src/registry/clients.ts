import type { Account, Chain, Client, Transport } from 'viem';
import { getChainId } from 'viem/actions';
import { invalidOption } from '../anchor-error.js';

/** The caller's viem clients. Their transports, retries, fee settings and signer all apply. */
export interface Clients {
  /** Reads the chain. */
  readonly publicClient: Client;
  /** Signs and sends transactions. It needs an `account`. */
  readonly walletClient: Client<Transport, Chain | undefined, Account>;
}

/** Returns the wallet if it has an account, which JavaScript callers can leave out. */
export function checkWallet(wallet: Clients['walletClient'] | undefined): Clients['walletClient'] {
  if (wallet?.account !== undefined) return wallet;
  throw invalidOption('walletClient', 'must be given, with an account, to send a transaction');
}

/** On another chain, a call to the registry's address would cost gas and do nothing. */
export async function assertSameChain({ publicClient, walletClient }: Clients): Promise<void> {
  const [read, written] = await Promise.all([getChainId(publicClient), getChainId(walletClient)]);
  if (read !== written) {
    throw invalidOption('walletClient', `is on chain ${written}, but publicClient is on ${read}`);
  }
}

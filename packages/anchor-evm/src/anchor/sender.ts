import type { ChainHead } from '@counterfoil/action-gates';
import {
  TransactionNotFoundError,
  type Address,
  type Hash,
  type Hex,
  type Transaction,
} from 'viem';
import {
  estimateContractGas,
  getTransaction,
  getTransactionCount,
  sendTransaction,
  writeContract,
} from 'viem/actions';
import { rethrow } from '../anchor-error.js';
import { registryAbi } from '../generated/registry.js';
import { assertSameChain, type Clients } from '../registry/clients.js';
import { higherFees } from './fees.js';

/**
 * One account's transactions on their way to a block, at most one for each workflow. It never says that
 * one succeeded: that is read from the contract, so a lost reply can cost only gas and time.
 */
export class Sender {
  readonly #clients: Clients;
  readonly #registry: Address;
  /** By workflow id, oldest first. */
  readonly #inFlight = new Map<Hex, Hash>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(clients: Clients, registry: Address) {
    this.#clients = clients;
    this.#registry = registry;
  }

  /**
   * Sends the transaction that moves a workflow's head, unless an earlier one may still be mined.
   * Resolves to whether it did.
   */
  offer(id: Hex, from: ChainHead, to: ChainHead): Promise<boolean> {
    // One at a time, since two sends at once would take the same nonce.
    const sent = this.#queue.then(async () => {
      if (await this.#isPending(id)) return false;
      this.#inFlight.set(id, await this.#send(id, from, to));
      return true;
    });
    this.#queue = sent.catch(() => undefined);
    return sent.catch(rethrow);
  }

  async #send(id: Hex, from: ChainHead, to: ChainHead): Promise<Hash> {
    const { publicClient, walletClient } = this.#clients;
    const call = {
      address: this.#registry,
      abi: registryAbi,
      functionName: 'extend',
      args: [id, toContractHead(from), toContractHead(to)],
      account: walletClient.account,
    } as const;
    const [gas, nonce] = await Promise.all([
      estimateContractGas(publicClient, call),
      // The node is asked each time: a local count would leave a gap after a dropped transaction.
      this.#nextNonce(),
      assertSameChain(this.#clients),
    ]);
    return writeContract(walletClient, { ...call, chain: walletClient.chain, gas, nonce });
  }

  async #isPending(id: Hex): Promise<boolean> {
    // Nonces are mined in order, so the oldest stuck transaction holds up every other workflow's.
    for (const older of this.#inFlight.keys()) {
      if (older === id || (await this.#tend(older))) break;
    }
    return this.#tend(id);
  }

  /** Whether the workflow's transaction may still be mined. Raises a fee that has fallen behind. */
  async #tend(id: Hex): Promise<boolean> {
    const hash = this.#inFlight.get(id);
    const transaction = hash && (await this.#minable(hash));
    if (!transaction) {
      this.#inFlight.delete(id);
      return false;
    }
    // A replacement is refused if the original has just been mined; the next look finds that out.
    this.#inFlight.set(id, await this.#reprice(transaction).catch(() => hash));
    return true;
  }

  /** The transaction, unless it was mined, was dropped, or waits behind one that was dropped. */
  async #minable(hash: Hash): Promise<Transaction | undefined> {
    try {
      const transaction: Transaction = await getTransaction(this.#clients.publicClient, { hash });
      const isMined = transaction.blockNumber !== null;
      return isMined || transaction.nonce > (await this.#nextNonce()) ? undefined : transaction;
    } catch (error) {
      if (error instanceof TransactionNotFoundError) return undefined;
      throw error;
    }
  }

  /** Replaces the transaction if today's fee is far enough above its own. Returns the live hash. */
  async #reprice(transaction: Transaction): Promise<Hash> {
    const { walletClient } = this.#clients;
    const fees = await higherFees(walletClient, transaction);
    if (fees === undefined) return transaction.hash;
    const { to, input: data, gas, nonce } = transaction;
    const { account, chain } = walletClient;
    return sendTransaction(walletClient, { account, chain, to, data, gas, nonce, ...fees });
  }

  #nextNonce(): Promise<number> {
    const { address } = this.#clients.walletClient.account;
    return getTransactionCount(this.#clients.publicClient, { address, blockTag: 'pending' });
  }
}

function toContractHead({ sequence, hash }: ChainHead): { sequence: bigint; hash: Hex } {
  return { sequence: BigInt(sequence), hash: `0x${hash}` };
}

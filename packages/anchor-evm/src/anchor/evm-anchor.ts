import {
  GENESIS,
  type Anchor,
  type ChainHead,
  type CommitOutcome,
} from '@counterfoil/action-gates';
import { isAddressEqual } from 'viem';
import { readContract } from 'viem/actions';
import { AnchorError, hasCode, refusal, rethrow } from '../anchor-error.js';
import { registryAbi } from '../generated/registry.js';
import { checkWallet } from '../registry/clients.js';
import { readWorkflow, workflowId, type WorkflowState } from '../registry/workflow.js';
import { readConfirmed, type Reading } from './confirmed.js';
import { checkOptions, type EvmAnchorOptions, type Settings } from './options.js';
import { Sender } from './sender.js';

/** Bounds the gas that one `extend` can spend on transactions that are refused, lost or reverted. */
const MAX_SENDS = 8;
const FIRST_POLL_MS = 25;

/**
 * An `Anchor` for `createAgent`, on a registry contract. It sends no request until it is used.
 * `owner` must have registered there every workflow of this journal, and none of another journal.
 */
export function evmAnchor(options: EvmAnchorOptions): Anchor {
  return new EvmAnchor(checkOptions(options));
}

class EvmAnchor implements Anchor {
  readonly #settings: Settings;
  #sender: Sender | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async head(workflow: string): Promise<ChainHead> {
    const { confirmed } = await this.#observe(workflow);
    return confirmed?.head ?? GENESIS;
  }

  async workflowCount(): Promise<number> {
    const { publicClient, registry, owner } = this.#settings;
    const { confirmed = 0n } = await readConfirmed(this.#settings, (blockNumber) =>
      readContract(publicClient, {
        address: registry,
        abi: registryAbi,
        functionName: 'anchoredWorkflows',
        args: [owner],
        blockNumber,
      }).catch(rethrow),
    );
    return Number(confirmed);
  }

  async assertWritable(workflow: string): Promise<void> {
    this.#assertWritable(await this.#read(workflow));
  }

  /** Each round looks at the chain and does what is missing, so every mishap has the same cure. */
  async extend(workflow: string, from: ChainHead, to: ChainHead): Promise<CommitOutcome> {
    const { publicClient, walletClient, registry, owner, timeoutMs } = this.#settings;
    this.#sender ??= new Sender(
      { publicClient, walletClient: checkWallet(walletClient) },
      registry,
    );
    const deadline = performance.now() + timeoutMs;
    let sends = 0;
    let failure: AnchorError | undefined;

    for (let pollMs = FIRST_POLL_MS; ; pollMs *= 2) {
      const { newest, confirmed } = await this.#observe(workflow);
      const head = confirmed?.head ?? GENESIS;
      if (!isSame(head, from)) return isSame(head, to) ? 'committed' : 'conflict';
      if (performance.now() >= deadline) throw timedOut(this.#settings, failure);

      // Otherwise some head is mined already, and only lacks its confirmations.
      if (isSame(newest.head, from)) {
        this.#assertWritable(newest);
        if (sends === MAX_SENDS) throw failure ?? allFailed();
        try {
          if (await this.#sender.offer(workflowId({ owner, workflow }), from, to)) sends++;
          failure = undefined;
        } catch (error) {
          // Another worker may have taken the nonce, or only the reply may have been lost.
          if (hasCode(error, 'CHAIN_REQUEST_FAILED')) {
            failure = error;
            sends++;
          } else if (!hasCode(error, 'HEAD_MOVED')) throw error;
        }
      }
      await sleepAbout(Math.min(pollMs, publicClient.pollingInterval));
    }
  }

  #read(workflow: string, blockNumber?: bigint): Promise<WorkflowState> {
    const { registry, owner } = this.#settings;
    return readWorkflow(this.#settings, { registry, owner, workflow }, blockNumber);
  }

  #observe(workflow: string): Promise<Reading<WorkflowState>> {
    return readConfirmed(this.#settings, (blockNumber) => this.#read(workflow, blockNumber));
  }

  #assertWritable({ paused, writers }: WorkflowState): void {
    const { address } = checkWallet(this.#settings.walletClient).account;
    if (paused) throw refusal('WorkflowPaused');
    if (!writers.some((writer) => isAddressEqual(writer, address))) throw refusal('NotWriter');
  }
}

function isSame(a: ChainHead, b: ChainHead): boolean {
  return a.sequence === b.sequence && a.hash === b.hash;
}

/** Uneven, so that workers that collided on a nonce do not collide again. */
function sleepAbout(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms * (0.5 + Math.random())));
}

function timedOut(
  { confirmations, timeoutMs }: Settings,
  cause: AnchorError | undefined,
): AnchorError {
  return new AnchorError(
    'ANCHOR_TIMEOUT',
    `The checkpoint did not get ${confirmations} confirmation(s) in ${timeoutMs} ms. ` +
      "Try again; if this lasts, look for a stuck transaction of the writer's, or raise timeoutMs.",
    { cause },
  );
}

function allFailed(): AnchorError {
  return new AnchorError(
    'TRANSACTION_FAILED',
    `The checkpoint was sent ${MAX_SENDS} times, and was dropped or reverted. Check the node.`,
  );
}

import { extendChain, GENESIS } from '@counterfoil/action-gates';
import { serve } from '@counterfoil/test-support/loopback';
import { text } from 'node:stream/consumers';
import { parseGwei } from 'viem';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { deployRegistry, evmAnchor, registerWorkflow } from '../../src/index.js';
import { startChain } from './chain.js';
import { connect } from './connect.js';

export const first = extendChain(GENESIS, 'first');
export const second = extendChain(first, 'second');

/** Fees that put a transaction ahead of the others in its block. */
export const URGENT = { maxFeePerGas: parseGwei('100'), maxPriorityFeePerGas: parseGwei('50') };

/** Waits for an expectation to hold, however loaded the machine is. */
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** One chain for the calling file. The result gives each test its own registry and accounts. */
export function useChain() {
  let chain: Awaited<ReturnType<typeof startChain>>;
  beforeAll(async () => {
    chain = await startChain();
  });
  afterAll(() => chain.stop());
  return (workflows?: readonly string[]) => setUp(chain, workflows);
}

async function setUp(
  chain: Awaited<ReturnType<typeof startChain>>,
  workflows: readonly string[] = ['payouts'],
) {
  const { node } = chain;
  await node.setAutomine(true);
  const [owner, guardian, writer, otherWriter, stranger] = await Promise.all(
    Array.from({ length: 5 }, () => chain.account()),
  );
  const registry = await deployRegistry(owner);
  for (const workflow of workflows) {
    const writers = [writer.address, otherWriter.address];
    await registerWorkflow(owner, { registry, workflow, writers, guardian: guardian.address });
  }

  /** The hashes of the writer's transactions that the node holds unmined, lowest nonce first. */
  async function pool() {
    const { pending, queued } = await node.getTxpoolContent();
    const address = writer.address.toLowerCase();
    return Object.values({ ...pending[address], ...queued[address] }).map(({ hash }) => hash);
  }

  return {
    ...{ chain, node, registry, owner, guardian, writer, otherWriter, stranger, pool },
    ref: { registry, owner: owner.address, workflow: workflows[0] },
    anchor: (options = {}) => evmAnchor({ ...writer, registry, owner: owner.address, ...options }),
    minedByWriter: () => node.getTransactionCount({ address: writer.address }),
    untilPooled: (count = 1) =>
      eventually(async () => {
        const hashes = await pool();
        expect(hashes).toHaveLength(count);
        return hashes;
      }),
    relay: () => relay(chain.url, writer.key),
  };
}

/** The writer's clients, on a link to the node that a test can watch and break. */
async function relay(url: string, key) {
  const link = {
    methods: [] as string[],
    /** Methods whose requests never reach the node. */
    refuse: (_method: string) => false,
    /** Methods that the node serves, but whose replies never come back. */
    loseReply: (_method: string) => false,
    /** Resolves once the anchor has looked at the chain several more times. */
    async untilPolled() {
      const calls = () => link.methods.filter((method) => method === 'eth_call').length;
      const before = calls();
      await eventually(() => expect(calls()).toBeGreaterThan(before + 6));
    },
  };
  const server = await serve(async (request, response) => {
    const body = await text(request);
    const { method } = JSON.parse(body);
    link.methods.push(method);
    if (link.refuse(method)) return void response.destroy();
    const headers = { 'content-type': 'application/json' };
    const reply = await fetch(url, { method: 'POST', headers, body })
      .then((answer) => answer.text())
      .catch(() => undefined);
    if (reply === undefined || link.loseReply(method)) response.destroy();
    else response.writeHead(200, headers).end(reply);
  });
  onTestFinished(() => server.close());
  return Object.assign(link, { url: server.url, clients: connect(`${server.url}/key-123`, key) });
}

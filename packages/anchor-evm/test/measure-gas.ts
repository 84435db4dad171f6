// Prints the gas table of docs/anchor.md, from the blocks of a local chain.
import { extendChain, GENESIS } from '@counterfoil/action-gates';
import { deployRegistry, evmAnchor, pauseWorkflow, registerWorkflow } from '../src/index.js';
import { startChain } from './support/chain.js';

const chain = await startChain('--hardfork', 'osaka');
const [owner, guardian, writer] = await Promise.all([1, 2, 3].map(() => chain.account()));

/** Anvil mines each transaction in a block of its own. */
const lastGas = async () => Number((await chain.node.getBlock()).gasUsed);
const gas: Record<string, number> = {};

const registry = await deployRegistry(owner);
gas.deployRegistry = await lastGas();
const ref = await registerWorkflow(owner, {
  registry,
  workflow: 'payouts',
  writers: [writer.address],
  guardian: guardian.address,
});
gas.registerWorkflow = await lastGas();

const anchor = evmAnchor({ ...writer, ...ref });
let head = GENESIS;
async function anchorNext(checkpoints: number) {
  const from = head;
  for (let count = 0; count < checkpoints; count++) head = extendChain(head, 'checkpoint');
  await anchor.extend(ref.workflow, from, head);
  return lastGas();
}

gas['first checkpoint'] = await anchorNext(1);
const singles: number[] = [];
while (singles.length < 101) singles.push(await anchorNext(1));
singles.sort((a, b) => a - b);
gas['one checkpoint, least of 101'] = singles[0];
gas['one checkpoint, median'] = singles[50];
gas['one checkpoint, most'] = singles[100];
gas['1,000 checkpoints at once'] = await anchorNext(1000);

await pauseWorkflow(guardian, ref);
gas.pauseWorkflow = await lastGas();

await chain.stop();
console.table(gas);

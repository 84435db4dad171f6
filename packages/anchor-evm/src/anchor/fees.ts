import type { Client, FeeValuesEIP1559, FeeValuesLegacy, Transaction } from 'viem';
import { estimateFeesPerGas } from 'viem/actions';

/**
 * The fees with which to replace a transaction that the market has left behind, if it has. They are
 * capped by the client's own estimate, so waiting alone never raises them.
 */
export async function higherFees(
  client: Client,
  sent: Transaction,
): Promise<FeeValuesLegacy | FeeValuesEIP1559 | undefined> {
  const { chain } = client;
  if (sent.maxFeePerGas === undefined) {
    const { gasPrice } = await estimateFeesPerGas(client, { chain, type: 'legacy' });
    return gasPrice >= outbid(sent.gasPrice) ? { gasPrice } : undefined;
  }
  const { maxFeePerGas, maxPriorityFeePerGas: tip } = await estimateFeesPerGas(client, { chain });
  if (maxFeePerGas < outbid(sent.maxFeePerGas)) return undefined;
  const leastTip = outbid(sent.maxPriorityFeePerGas);
  return { maxFeePerGas, maxPriorityFeePerGas: tip > leastTip ? tip : leastTip };
}

/** Nodes take a replacement only if each of its fees is at least a tenth higher. */
function outbid(fee: bigint): bigint {
  return fee + fee / 8n + 1n;
}

import type { Anchor } from '@counterfoil/action-gates';
import { createPublicClient, createWalletClient, http, type Address } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { base } from 'viem/chains';
import { expectTypeOf, test } from 'vitest';
import { deployRegistry, evmAnchor } from '../src/index.js';

declare const address: Address;
const transport = http();

test('clients of a chain with its own block and transaction types are accepted', () => {
  const publicClient = createPublicClient({ chain: base, transport });
  const account = privateKeyToAccount('0x');
  const walletClient = createWalletClient({ chain: base, transport, account });
  expectTypeOf(
    evmAnchor({ publicClient, walletClient, registry: address, owner: address }),
  ).toEqualTypeOf<Anchor>();
});

test('a wallet needs an account', () => {
  const publicClient = createPublicClient({ transport });
  const walletClient = createWalletClient({ transport });
  // @ts-expect-error There is nobody to sign.
  void deployRegistry({ publicClient, walletClient });
});

export * from '@counterfoil/anchor-evm';

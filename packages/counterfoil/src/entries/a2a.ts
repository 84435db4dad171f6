export * from '@counterfoil/a2a';

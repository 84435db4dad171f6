export * from '@counterfoil/runtime/render';

export * from '@counterfoil/action-gates/testing';

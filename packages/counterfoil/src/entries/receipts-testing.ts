export * from '@counterfoil/receipts/testing';

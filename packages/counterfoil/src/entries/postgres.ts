export * from '@counterfoil/store-postgres';

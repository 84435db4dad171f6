export * from '@counterfoil/dashboard';

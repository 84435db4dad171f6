export * from '@counterfoil/mcp';

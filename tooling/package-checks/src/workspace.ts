import { join } from 'node:path';

/** The root of the checkout. */
export const ROOT = join(import.meta.dirname, '../../..');

/** Holds every package, built, beside the SDKs and tools that a user would install. */
export const MODULES = join(import.meta.dirname, '../node_modules');

/** The settings of a strict user's project, as in a tsconfig.json. */
export const USER_COMPILER_OPTIONS = {
  strict: true,
  target: 'es2023',
  module: 'nodenext',
  types: ['node'],
  noEmit: true,
};

/** This process's environment, less what a package manager, a test runner or a developer put there. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_|pnpm_|VITEST|COUNTERFOIL_|NODE_(PATH|ENV)$)/.test(name) ||
      name === 'npm_config_registry',
  ),
);

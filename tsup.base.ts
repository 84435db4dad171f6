import type { Options } from 'tsup';

/** tsup's own declaration step still sets `baseUrl`, which TypeScript 6 deprecates. */
export const TYPE_OPTIONS = { ignoreDeprecations: '6.0' };

/** The build that every published package shares: ESM with types. */
export function library(options: Options): Options {
  return {
    format: 'esm',
    target: 'es2023',
    clean: true,
    // `node:sqlite` and its like exist only under their prefix.
    removeNodeProtocol: false,
    dts: { compilerOptions: TYPE_OPTIONS },
    ...options,
  };
}

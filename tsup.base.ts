import type { Options } from 'tsup';

/** The build that every published package shares: ESM with types. */
export function library(options: Options): Options {
  return {
    format: 'esm',
    target: 'es2023',
    clean: true,
    // `node:sqlite` and its like exist only under their prefix.
    removeNodeProtocol: false,
    // tsup's own declaration step still sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
    ...options,
  };
}

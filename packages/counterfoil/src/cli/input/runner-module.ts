import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Runner } from '../../runner/define-runner.js';
import { messageOf } from '../../errors.js';
import { reserveStdout } from '../terminal/streams.js';
import { UsageError } from '../usage-error.js';
import { fileError } from './files.js';

/** The runner that a TypeScript or JavaScript module exports by default. */
export async function loadRunner(path: string): Promise<Runner> {
  await stat(path).catch((cause: unknown) => {
    throw fileError('read', path, cause);
  });
  const [{ createJiti }, counterfoil] = await Promise.all([
    import('jiti'),
    import('../../index.js'),
  ]);
  const jiti = createJiti(resolve(path), {
    // The module gets the copy that runs it, so it works where none is installed.
    virtualModules: { counterfoil },
    tsconfigPaths: true,
    // Its cache may lie in the shared temporary folder, which is no place for code that pays.
    fsCache: false,
  });
  reserveStdout();
  const exported = await jiti.import(resolve(path), { default: true }).catch((cause: unknown) => {
    const problem = messageOf(cause).split('\nRequire stack:')[0]?.replace(/\s+/g, ' ').trim();
    throw new UsageError('invalid-module', `Cannot load ${path}: ${problem ?? ''}`, { cause });
  });
  try {
    return counterfoil.defineRunner(exported as Runner);
  } catch (cause) {
    const advice = 'It needs `export default defineRunner({ name, grants, run })`.';
    const message = `${path} does not export a runner. ${advice} ${messageOf(cause)}`;
    throw new UsageError('invalid-module', message, { cause });
  }
}

import { fork, type ChildProcess, type ForkOptions } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** Node's flags for running a TypeScript file against the sources of the workspace. */
export const SOURCE_FLAGS: readonly string[] = [
  '--conditions=@counterfoil/source',
  `--import=${pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href}`,
];

/** Starts a TypeScript file as a real process, with an IPC channel. */
export function forkTypeScript(
  file: string | URL,
  args: readonly string[] = [],
  options: ForkOptions = {},
): ChildProcess {
  return fork(file, args, { execArgv: [...SOURCE_FLAGS], ...options });
}

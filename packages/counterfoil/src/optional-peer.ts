import { RunnerError } from './errors.js';

/** Awaits a module that needs the optional package `name`, and says how to install it if missing. */
export async function withOptionalPeer<Module>(
  name: string,
  loading: Promise<Module>,
): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    const isMissing =
      cause instanceof Error &&
      'code' in cause &&
      // The CLI's loader of a user's module reports it as `require` would, subpath included.
      (cause.code === 'ERR_MODULE_NOT_FOUND' || cause.code === 'MODULE_NOT_FOUND') &&
      (cause.message.includes(`'${name}'`) || cause.message.includes(`'${name}/`));
    if (!isMissing) throw cause;
    const message = `This needs the package ${name}. Install it with: npm install ${name}`;
    throw new RunnerError('missing-package', message, { cause });
  }
}

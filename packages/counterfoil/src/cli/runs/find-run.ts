import { TraceError, verifyTrace, type Trace } from '@counterfoil/receipts';
import type { Counterfoil } from '../../counterfoil.js';
import { readBundleFile } from '../input/bundle-file.js';
import { isFile } from '../input/files.js';
import { MATCHES_SHOWN, onlyMatch } from '../input/ids.js';
import { withStore, type StoreOptions } from '../store.js';

/** The whole id of the only run whose id begins with `prefix`. */
export async function findRunId(counterfoil: Counterfoil, prefix: string): Promise<string> {
  const runs = await counterfoil.runs({ idPrefix: prefix, limit: MATCHES_SHOWN });
  return onlyMatch(
    'run',
    prefix,
    runs.map(({ runId }) => runId),
  );
}

export async function storedTrace(counterfoil: Counterfoil, prefix: string): Promise<Trace> {
  return counterfoil.trace(await findRunId(counterfoil, prefix));
}

/** Whether an argument names a file, even a missing one, and not a stored run. */
export function namesFile(argument: string): boolean {
  return isFile(argument) || /[./\\]/.test(argument);
}

/** The trace of a stored run or of a file, finished or not. One that was edited is refused. */
export async function readTrace(argument: string, options: StoreOptions): Promise<Trace> {
  const trace = namesFile(argument)
    ? (await readBundleFile(argument)).trace
    : await withStore(options, (counterfoil) => storedTrace(counterfoil, argument));
  try {
    verifyTrace(trace);
  } catch (cause) {
    if (!(cause instanceof TraceError)) throw cause;
    const { code, message, path } = cause;
    if (code !== 'unfinished')
      throw new TraceError(code, `${argument}: ${message}`, { path, cause });
  }
  return trace;
}

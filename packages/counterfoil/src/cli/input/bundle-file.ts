import { readBundle, TRACE_LIMITS, TraceError, type Bundle } from '@counterfoil/receipts';
import { UsageError } from '../usage-error.js';
import { readText } from './files.js';

/** Reads an exported bundle or a bare trace. Only its layout is checked. */
export async function readBundleFile(path: string): Promise<Bundle> {
  const { name, text } = await readText(path, TRACE_LIMITS.fileSize);
  try {
    return readBundle(text);
  } catch (cause) {
    if (!(cause instanceof TraceError)) throw cause;
    throw new UsageError(cause.code, `${name}: ${cause.message}`, { cause, path: cause.path });
  }
}

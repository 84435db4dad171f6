import { createReadStream, existsSync, statSync } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../../errors.js';
import { UsageError } from '../usage-error.js';

const MIB = 2 ** 20;

/** The most that an input, a key or a plan may hold. Bundles have a limit of their own. */
const MAX_INPUT_BYTES = 16 * MIB;

/** Text from a file or an argument, and what to call it in a message. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** Whether an argument stands for a file: one that exists, or `-` for standard input. */
export function isFile(argument: string): boolean {
  return argument === '-' || existsSync(argument);
}

/** Whether `--out` names a file. Without it, or with `-`, the result goes to standard output. */
export function isOutFile(out: string | undefined): out is string {
  return out !== undefined && out !== '-';
}

/** Whether a path is that of a folder, or is written as one. */
export function isFolder(path: string): boolean {
  return /[/\\]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());
}

/** The text of a UTF-8 file, or of standard input for `-`. */
export async function readText(path: string, maxBytes = MAX_INPUT_BYTES): Promise<Source> {
  const name = path === '-' ? 'Standard input' : path;
  const bytes = await readBytes(path, maxBytes).catch((cause: unknown) => {
    throw fileError('read', name, cause);
  });
  if (!bytes)
    throw new UsageError('too-large', `${name} is over the limit of ${maxBytes / MIB} MiB.`);
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch (cause) {
    const advice =
      "Save it as UTF-8. Windows PowerShell's > writes UTF-16: use --out <file> in its place.";
    throw new UsageError('not-utf-8', `${name} is not UTF-8 text. ${advice}`, { cause });
  }
}

export async function writeText(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch((cause: unknown) => {
    throw fileError('write', path, cause);
  });
}

export function fileError(verb: 'read' | 'write', name: string, cause: unknown): UsageError {
  const { errno = 0 } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? messageOf(cause);
  const code = verb === 'read' ? 'unreadable-file' : 'unwritable-file';
  return new UsageError(code, `Cannot ${verb} ${name}: ${reason}. Check the path.`, { cause });
}

/** `undefined` if there are more than `maxBytes`. A pipe has no size, so the bytes are counted too. */
async function readBytes(path: string, maxBytes: number): Promise<Buffer | undefined> {
  if (path !== '-' && (await stat(path)).size > maxBytes) return undefined;
  const stream = path === '-' ? process.stdin : createReadStream(path, { highWaterMark: MIB });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

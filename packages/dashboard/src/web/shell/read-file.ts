import { CounterfoilError } from '@counterfoil/canonical-json';

/** A file's text. One that is too large is refused unread, since it could crash the tab. */
export async function readFile(file: File, maxBytes: number): Promise<string> {
  if (file.size <= maxBytes) return file.text();
  throw new CounterfoilError(
    'too-large',
    `The file is over the limit of ${maxBytes / 2 ** 20} MiB.`,
  );
}

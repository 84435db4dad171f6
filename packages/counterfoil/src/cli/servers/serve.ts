import { note, print, printJson } from '../terminal/streams.js';
import { cyan, dim } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';

/** Prints a server's address, and resolves when the process is asked to stop. */
export function serveUntilStopped(what: string, url: string, asJson = false): Promise<unknown> {
  const stopped = new Promise((resolve) =>
    process.once('SIGINT', resolve).once('SIGTERM', resolve),
  );
  note(dim(`Serving ${what}. Press Ctrl-C to stop.`));
  if (asJson) printJson({ url }, 0);
  else print([cyan(visible(url))]);
  return stopped;
}

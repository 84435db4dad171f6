import { once } from 'node:events';
import { userInfo } from 'node:os';
import { createInterface } from 'node:readline/promises';
import { CounterfoilError } from '@counterfoil/canonical-json';
import { note } from '../terminal/streams.js';
import { UsageError } from '../usage-error.js';

/** The name to record for whoever gives the command. */
export function operatorName(by: string | undefined): string {
  try {
    return by ?? userInfo().username;
  } catch (cause) {
    throw new UsageError('bad-usage', 'This user has no name. Give --by <name>.', { cause });
  }
}

/** Asks on the terminal, and throws unless the answer is yes. */
export async function confirm(question: string): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = once(terminal, 'close').then(() => undefined);
  const asked = terminal.question(`\n${question} [y/N] `).catch(() => undefined);
  const answer = await Promise.race([asked, closed]);
  terminal.close();
  // Ctrl-C and Ctrl-D leave the cursor on the question's line.
  if (answer === undefined) note('');
  if (/^y(es)?$/i.test(answer?.trim() ?? '')) return;
  throw new CounterfoilError('declined', 'Nothing was changed.');
}

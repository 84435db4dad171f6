import { userInfo } from 'node:os';
import { createInterface } from 'node:readline/promises';
import { CounterfoilError } from '@counterfoil/canonical-json';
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
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const answer = await Promise.race([
    terminal.question(`\n${question} [y/N] `).catch(() => ''),
    closed,
  ]);
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim()))
    throw new CounterfoilError('declined', 'Nothing was changed.');
}

#!/usr/bin/env node
import { CounterfoilError } from '@counterfoil/canonical-json';
import { CommanderError } from 'commander';
import { createProgram } from './program.js';
import { EXIT } from './report.js';
import { exit, printJson } from './terminal/streams.js';

process.on('uncaughtException', (error) => void fail(error));
process.once('beforeExit', stall);

createProgram()
  .parseAsync()
  // Only a server gets here, and it ends when it has nothing left to serve.
  .then(() => process.off('beforeExit', stall))
  .catch(fail);

function stall(): void {
  void fail(
    new CounterfoilError('stalled', 'The module awaits a promise that nothing will settle.'),
  );
}

async function fail(error: unknown): Promise<never> {
  const asJson = process.argv.includes('--json');
  // The parser has already printed the help, the version or the mistake.
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return exit(EXIT.done);
    const isHelp = error.code === 'commander.help';
    const message = isHelp ? 'Name a command.' : error.message.replace(/^error: /, '');
    if (asJson) printJson({ error: { code: 'bad-usage', message } });
    return exit(EXIT.usage);
  }
  const { reportFailure } = await import('./failure.js');
  return exit(reportFailure(error, asJson));
}

#!/usr/bin/env node
import { CounterfoilError } from '@counterfoil/canonical-json';
import { CommanderError } from 'commander';
import { createProgram } from './program.js';
import { EXIT } from './report.js';
import { exit } from './terminal/streams.js';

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
  // The parser has already printed the help, the version or the mistake.
  if (error instanceof CommanderError) return exit(error.exitCode === 0 ? EXIT.done : EXIT.usage);
  const { reportFailure } = await import('./failure.js');
  return exit(reportFailure(error, process.argv.includes('--json')));
}

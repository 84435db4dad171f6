import { Command } from 'commander';
import { createRequire } from 'node:module';
import { declareOperations } from './operations/commands.js';
import { declarePlans } from './plans/commands.js';
import { declareProof } from './proof/commands.js';
import { declareRuns } from './runs/commands.js';
import { declareServers } from './servers/commands.js';
import { bold, cyan } from './terminal/style.js';

const FOOTER = `
${bold('Example:')}
  counterfoil run refund.ts --input '{"orderId":"A-17"}'

Ids may be shortened while they are unambiguous.
Exit codes: 0 done, 1 failed or not verified, 2 bad usage or input, 3 suspended.`;

/** The whole command line. Declaring a command loads none of its code. */
export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('counterfoil/package.json') as {
    version: string;
  };
  const program = new Command('counterfoil')
    .description('Run agents, gate their actions, and prove what they did.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the options and an example.')
    .configureHelp({
      styleTitle: bold,
      styleSubcommandText: cyan,
      styleOptionText: cyan,
      subcommandTerm: (command) =>
        `${command.name()} ${command.usage().replace('[options]', '').trim()}`,
    })
    .addHelpText('after', FOOTER);

  declareRuns(program.commandsGroup('Runs:'));
  declareProof(program.commandsGroup('Proof:'));
  declareOperations(program.commandsGroup('Operations:'));
  declarePlans(program.commandsGroup('Plans:'));
  declareServers(program.commandsGroup('Servers:'));
  return program;
}

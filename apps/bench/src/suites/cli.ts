import { match } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Contender, Peer, Start, Suite } from '../harness/suite.js';
import { openRefunds } from '../inputs/refunds.js';

export const CLI = fileURLToPath(
  new URL('bin.js', import.meta.resolve('counterfoil/package.json')),
);

const NODE: Peer = { name: '`node -e 0`', start: () => node(['-e', '0'], /^$/) };
const START_UP = [{ ...NODE, target: { within: 4 } }];
const VERIFY = ['verify', 'run.json', '--key', 'key.json'];

export const cliSuite: Suite = {
  name: 'cli',
  warmUpMs: 0,
  workloads: [
    { name: '`--help`', ours: () => node([CLI, '--help'], /verify/), peers: START_UP },
    { name: '`verify`, 3 turns', ours: onExport(3, VERIFY, /Verified/), peers: START_UP },
    { name: '`verify`, 2,000 turns', ours: onExport(2000, VERIFY, /Verified/), peers: [NODE] },
    {
      name: '`show`, 2,000 turns',
      ours: onExport(2000, ['show', 'run.json'], /model\.chat/),
      peers: [NODE],
    },
    {
      name: '`qdl run` of a thought',
      ours: () => node([CLI, 'qdl', 'run', '[20,400,6000] L | sum'], /6,?420/),
      peers: [NODE],
    },
  ],
};

function onExport(turns: number, args: readonly string[], expected: RegExp): Start {
  return async (fixtures) => {
    const { counterfoil, record } = await openRefunds(fixtures, turns);
    writeFileSync('run.json', JSON.stringify(await counterfoil.export((await record()).runId)));
    writeFileSync('key.json', JSON.stringify(counterfoil.publicKeys()[0]));
    return node([CLI, ...args], expected);
  };
}

function node(args: readonly string[], expected: RegExp): Contender {
  return {
    isRemote: true,
    run: () => execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }),
    check: (output: string) => match(output, expected),
  };
}

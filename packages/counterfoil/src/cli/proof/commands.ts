import type { Command } from 'commander';
import {
  DATABASE_OPTION,
  declare,
  JSON_OPTION,
  option,
  repeated,
  STORE_OPTIONS,
} from '../declare.js';

export function declareProof(program: Command): void {
  declare(program, 'replay <module> <runs...>', {
    summary: 'Replay runs, files or folders against your code',
    details: 'Every result comes from the recording, and no action is taken.',
    examples: ['replay refund.ts 3f9a1c2e', 'replay refund.ts traces/'],
    options: STORE_OPTIONS,
    load: async () => (await import('./replay.js')).replay,
  });
  declare(program, 'verify <file>', {
    summary: 'Check an exported run and its signature',
    details: 'It exits with 0 only if a key that you trust signed this very run.',
    examples: ['verify run.json --key public-key.json', 'verify run.json --module refund.ts'],
    options: [
      option('--key <json or file>', 'a public key to trust (default: your own)').argParser(
        repeated,
      ),
      option('--module <module>', 'also replay the run against this code'),
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./verify.js')).verify,
  });
  declare(program, 'keys', {
    summary: 'Print the public key that verifies your receipts',
    examples: ['keys --out public-key.json', 'keys --generate'],
    options: [
      option('-o, --out <file>', 'write it to a file').conflicts('generate'),
      option('--generate', 'print a new private key, for COUNTERFOIL_SIGNING_KEY'),
      DATABASE_OPTION,
      JSON_OPTION,
    ],
    load: async () => (await import('./keys.js')).keys,
  });
}

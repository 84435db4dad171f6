import type { Command } from 'commander';
import {
  declare,
  limitOption,
  oneOf,
  option,
  repeated,
  STORE_OPTIONS,
  wholeNumber,
} from '../declare.js';

const STATUSES = ['running', 'suspended', 'completed', 'failed'];

export function declareRuns(program: Command): void {
  declare(program, 'run <module>', {
    summary: "Run a module's default export, and record it",
    details: 'The module may be TypeScript or JavaScript. What it prints goes to stderr.',
    examples: [
      `run refund.ts --input '{"orderId":"A-17"}'`,
      'run refund.ts --input order.json --key hook-42',
    ],
    options: [
      option('-i, --input <json or file>', "the run's input; - reads stdin"),
      option('--key <key>', 'start only one run for this key, however often it is given'),
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./run.js')).run,
  });
  declare(program, 'resume <module> <run>', {
    summary: 'Continue a run that was suspended or crashed',
    details: 'No finished call is repeated.',
    examples: ['resume refund.ts 3f9a1c2e'],
    options: STORE_OPTIONS,
    load: async () => (await import('./run.js')).resume,
  });
  declare(program, 'runs', {
    summary: 'List runs, newest first',
    examples: ['runs --status failed', 'runs --resumable --json'],
    options: [
      option('--status <status>', `only one of ${STATUSES.join(', ')}`).argParser(oneOf(STATUSES)),
      option('--runner <name>', "only this runner's"),
      option('--resumable', 'only those that crashed, or whose wait is over'),
      limitOption('runs', 20),
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./list.js')).list,
  });
  declareReading(program);
}

function declareReading(program: Command): void {
  declare(program, 'show <run>', {
    summary: 'Show a run or an exported file, call by call',
    examples: ['show 3f9a1c2e', 'show run.json --call 2'],
    options: [
      option('--call <n>', "show one call's arguments and response").argParser(wholeNumber(0)),
      limitOption('calls', 100),
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./show.js')).show,
  });
  declare(program, 'export [runs...]', {
    summary: "Write a run's trace, receipt and actions as JSON",
    details: 'One run goes to stdout or a file; many go to a folder, as <run>.json.',
    examples: [
      'export 3f9a1c2e --out run.json',
      'export 3f9a1c2e --withhold input,0',
      'export --all --out traces',
    ],
    options: [
      option('-o, --out <file or folder>', 'where to write'),
      option('--all', 'every finished run'),
      option('--runner <name>', "with --all: only this runner's"),
      option('--withhold <bodies>', 'leave out input, output or calls by number').argParser(
        repeated,
      ),
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./export.js')).exportRuns,
  });
  declare(program, 'diff <a> <b>', {
    summary: 'Compare two runs or exported files',
    details: 'It exits with 1 if they differ. Times and ids are not compared.',
    examples: ['diff 3f9a1c2e yesterday.json'],
    options: [limitOption('differences', 20), ...STORE_OPTIONS],
    load: async () => (await import('./diff.js')).diff,
  });
}

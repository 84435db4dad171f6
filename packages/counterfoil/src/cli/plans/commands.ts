import { InvalidArgumentError, type Command } from 'commander';
import { declare, JSON_OPTION, option, wholeNumber } from '../declare.js';

const PLAN = 'A plan is a thought, or a file (- for stdin) with a thought, an intent or a program.';

const COMPILE_OPTIONS = [
  option('--seed <n>', 'vary the body').argParser(wholeNumber(0, 2 ** 32 - 1)),
  option('--repeats <n>', 'cycles in a run').argParser(wholeNumber(1)),
];

const EMIT_OPTIONS = [
  option('--emit <form>', 'print the source or a genome').choices([
    'source',
    'harmonics',
    'colors',
  ]),
  option('-o, --out <file>', 'write that form, or else the source, to a file'),
];

export function declarePlans(program: Command): void {
  const qdl = program
    .command('qdl')
    .usage('<command>')
    .summary('Parse, compile, run, recover or render a plan')
    .description(`Work with QDL plans. ${PLAN}`)
    .addHelpText('after', '\nExample:\n  counterfoil qdl run "[2,4,6] L | filter gt 2 | sum"');

  declare(qdl, 'parse <thought>', {
    summary: 'Show how a thought is read, or where it is wrong',
    details: 'Give the thought itself, a file, or - for stdin.',
    examples: ['qdl parse "[2,4,6] L | filter gt 2 | sum"'],
    options: [JSON_OPTION],
    load: async () => (await import('./parse.js')).parse,
  });
  declare(qdl, 'compile <plan>', {
    summary: 'Check a plan and build its program',
    details: PLAN,
    examples: ['qdl compile intent.json --out plan.qdl', 'qdl compile "sum [1,2]" --emit colors'],
    options: [...COMPILE_OPTIONS, ...EMIT_OPTIONS, JSON_OPTION],
    load: async () => (await import('./compile.js')).compile,
  });
  declare(qdl, 'run <plan>', {
    summary: 'Run a plan, with its actions only simulated',
    details: PLAN,
    examples: ['qdl run "budget 20 for 12 USD"', 'qdl run plan.qdl --json'],
    options: [...COMPILE_OPTIONS, JSON_OPTION],
    load: async () => (await import('./run.js')).run,
  });
  declare(qdl, 'recover <file>', {
    summary: 'Rebuild a program from its source or a genome',
    examples: ['qdl recover colors.json --out plan.qdl'],
    options: [...EMIT_OPTIONS, JSON_OPTION],
    load: async () => (await import('./compile.js')).recover,
  });
  declare(qdl, 'render <plan>', {
    summary: "Draw a plan's body as SVG",
    details: PLAN,
    examples: ['qdl render "sum [1,2]" --out body.svg'],
    options: [
      ...COMPILE_OPTIONS,
      option('--width <pixels>', 'of the picture (default: 640)').argParser(wholeNumber(1)),
      option('--height <pixels>', 'of the picture (default: 640)').argParser(wholeNumber(1)),
      option('--phase <radians>', 'the moment of its motion').argParser(angle),
      option('--yaw <radians>', 'turn it').argParser(angle),
      option('--pitch <radians>', 'tilt it').argParser(angle),
      option('--selected <node>', "light up a node's tissue"),
      option('-o, --out <file>', 'write to a file instead of stdout'),
      JSON_OPTION,
    ],
    load: async () => (await import('./render.js')).render,
  });
}

function angle(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number, such as 1.57.');
}

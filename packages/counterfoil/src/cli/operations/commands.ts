import type { Command } from 'commander';
import { declare, limitOption, option, repeated, STORE_OPTIONS, wholeNumber } from '../declare.js';

const BY = option('--by <name>', 'who decides, for the record (default: your user name)');
const REASON = option('--reason <text>', 'why, for the record');
const YES = option('-y, --yes', 'do not ask for confirmation');
const MODULE = option('--module <module>', "use this runner's gate settings and anchor");

export function declareOperations(program: Command): void {
  declare(program, 'ops [id]', {
    summary: 'List operations, or show one with its history',
    examples: ['ops --waiting', 'ops --status unknown,failed', 'ops refund:A-17'],
    options: [
      option('--status <statuses>', 'only these, such as awaiting_approval').argParser(repeated),
      option('--waiting', 'only those that need a person'),
      limitOption('operations', 50),
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./ops.js')).ops,
  });
  declareDecisions(program);
  declareOversight(program);
}

function declareDecisions(program: Command): void {
  declare(program, 'approve <id>', {
    summary: "Show an operation's input, and approve it",
    details: 'The approval holds for that input alone. Nothing runs until its run is resumed.',
    examples: ['approve refund:A-17 --by on-call'],
    options: [
      BY,
      option('--commitment <digest>', 'approve only if the input has this commitment'),
      YES,
      MODULE,
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./decide.js')).approve,
  });
  declare(program, 'reject <id>', {
    summary: 'Reject an operation, or withdraw its approval',
    examples: ['reject refund:A-17 --reason "already refunded"'],
    options: [BY, REASON, YES, ...STORE_OPTIONS],
    load: async () => (await import('./decide.js')).reject,
  });
  declare(program, 'resolve <id> [outcome]', {
    summary: 'Say what became of an attempt that is in doubt',
    details: 'Check with the receiver first: failed and not_executed both let it run again.',
    examples: [
      `resolve refund:A-17 --as confirmed --result '{"paymentId":"p_9"}'`,
      'resolve refund:A-17 --as not_executed --attempt 1',
    ],
    options: [
      option('--as <outcome>', 'what the receiver says: confirmed, failed or not_executed'),
      option('--attempt <n>', 'the attempt that you checked; needed after the first').argParser(
        wholeNumber(1),
      ),
      option('--result <json or file>', 'what a confirmed action gives its run'),
      option('--transaction <reference>', "the receiver's reference for a confirmed action"),
      ...[REASON, BY, YES, MODULE],
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./decide.js')).resolve,
  });
}

function declareOversight(program: Command): void {
  declare(program, 'reconcile <module>', {
    summary: 'Ask the reconcilers about unknown operations',
    details: 'It starts no attempt, and exits with 1 if any is still unknown.',
    examples: ['reconcile refund.ts'],
    options: STORE_OPTIONS,
    load: async () => (await import('./reconcile.js')).reconcile,
  });
  declare(program, 'halt [reason]', {
    summary: 'Block every new attempt, for all workers',
    examples: ['halt --reason "refunds look wrong"'],
    options: [REASON, BY, ...STORE_OPTIONS],
    load: async () => (await import('./halt.js')).halt,
  });
  declare(program, 'unhalt [reason]', {
    summary: 'Lift the halt',
    examples: ['unhalt --reason "reviewed"'],
    options: [REASON, BY, ...STORE_OPTIONS],
    load: async () => (await import('./halt.js')).unhalt,
  });
  declare(program, 'audit', {
    summary: "Check the journal's hash chains",
    details: 'Only an anchor or an earlier report can show that no entry was cut off the end.',
    examples: ['audit --json > audit.json', 'audit --heads audit.json'],
    options: [
      option('--heads <json or file>', 'an earlier report, kept outside the store'),
      MODULE,
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./audit.js')).audit,
  });
}

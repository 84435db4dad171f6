import type { Codec } from '@counterfoil/canonical-json';
import type { Approver } from './action/approver.js';
import type { Reconciler } from './action/reconcile.js';
import type { Validator } from './action/validators.js';
import type { Anchor } from './anchor/anchor.js';
import { Anchoring } from './anchor/anchoring.js';
import { checkDuration, fieldsOf, invalid } from './arguments.js';
import type { Clock } from './clock.js';
import { Halts } from './halt/halts.js';
import type { Journal } from './journal/journal.js';
import { Ledger, type View } from './operation/ledger.js';

/** How an agent's actions are gated. Only `journal` is required. */
export interface AgentOptions {
  readonly journal: Journal;
  readonly validators?: readonly Validator[] | undefined;
  /** Decides on high-risk actions. Without it, each waits for `gate.approve`. */
  readonly approve?: Approver | undefined;
  /** By operation type. Without one, an uncertain operation waits for `gate.resolve`. */
  readonly reconcilers?: Readonly<Record<string, Reconciler>> | undefined;
  /** Where a high-risk action's checkpoint must also be committed before it runs. */
  readonly anchor?: Anchor | undefined;
  /** For your own classes in inputs and results. */
  readonly codecs?: readonly Codec[] | undefined;
  /** How long a silent worker is still taken to be running. 30 seconds by default. */
  readonly leaseMs?: number | undefined;
  /** How long after an attempt is over its request may still land. 2 seconds by default. */
  readonly settleMs?: number | undefined;
  /** How long an approval lasts, if this agent gives it or acts on it. 24 hours by default. */
  readonly approvalTtlMs?: number | undefined;
}

/** An agent's checked options, and the parts that are built on them. */
export interface Context {
  readonly journal: Journal;
  readonly clock: Clock;
  readonly ledger: Ledger;
  readonly halts: Halts;
  readonly anchoring: Anchoring | undefined;
  readonly validators: readonly Validator[];
  readonly approve: Approver | undefined;
  readonly reconcilers: ReadonlyMap<string, Reconciler>;
  readonly codecs: readonly Codec[];
  readonly leaseMs: number;
  readonly settleMs: number;
  readonly approvalTtlMs: number;
  /** Stores the request of an approver who is being asked right now, by operation id. */
  readonly unstoredRequests: Map<string, () => Promise<unknown>>;
  /** Loads an operation, once any request for its approval in this process has been stored. */
  load(operationId: string): Promise<View>;
}

const unstoredRequestsByJournal = new WeakMap<Journal, Context['unstoredRequests']>();

export function createContext(options: AgentOptions, clock: Clock): Context {
  checkShapes(options);
  const { journal, anchor, approve, validators = [], reconcilers = {}, codecs = [] } = options;
  const { leaseMs = 30_000, settleMs = 2000, approvalTtlMs = 86_400_000 } = options;
  const code = 'INVALID_OPTIONS';
  const anchoring = anchor && new Anchoring(journal, anchor);
  const ledger = new Ledger(journal, clock, (workflow) => anchoring?.catchUpLater(workflow));
  const unstoredRequests: Context['unstoredRequests'] =
    unstoredRequestsByJournal.get(journal) ?? new Map<string, never>();
  unstoredRequestsByJournal.set(journal, unstoredRequests);
  return {
    journal,
    clock,
    ledger,
    halts: new Halts(journal),
    anchoring,
    validators: [...validators],
    approve,
    reconcilers: new Map(Object.entries(reconcilers)),
    codecs: [...codecs],
    leaseMs: checkDuration(leaseMs, 'leaseMs', { code }),
    settleMs: checkDuration(settleMs, 'settleMs', { code, min: 0 }),
    approvalTtlMs: checkDuration(approvalTtlMs, 'approvalTtlMs', { code, max: 2 ** 48 }),
    unstoredRequests,
    load(operationId) {
      const storing = unstoredRequests.get(operationId)?.();
      return storing ? storing.then(() => ledger.load(operationId)) : ledger.load(operationId);
    },
  };
}

function checkShapes(options: unknown): void {
  const { journal, anchor, approve, validators = [], reconcilers, codecs = [] } = fieldsOf(options);
  const isFunction = (value: unknown): boolean => typeof value === 'function';
  const isValidator = (value: unknown): boolean =>
    typeof fieldsOf(value).name === 'string' && isFunction(fieldsOf(value).check);
  const need = (holds: boolean, field: string, expected: string): void => {
    if (!holds) throw invalid(field, expected, 'INVALID_OPTIONS');
  };
  need(
    isFunction(fieldsOf(journal).commit),
    'journal',
    "a journal: a store's `.journal`, or memoryJournal() in tests",
  );
  need(anchor === undefined || isFunction(fieldsOf(anchor).extend), 'anchor', 'an Anchor');
  need(approve === undefined || isFunction(approve), 'approve', 'a function');
  need(
    Array.isArray(validators) && validators.every(isValidator),
    'validators',
    'an array of validators, such as validators.bound(name, test)',
  );
  need(
    !isFunction(reconcilers) && Object.values(fieldsOf(reconcilers)).every(isFunction),
    'reconcilers',
    'an object with a function for each operation type',
  );
  need(Array.isArray(codecs), 'codecs', 'an array of codecs');
}

import type { Anchor } from '../anchor/anchor.js';
import { checkName, fieldsOf, invalid } from '../arguments.js';
import { reasonOf } from '../errors.js';
import { GENESIS } from '../journal/chain.js';
import type { ChainHead, Journal, WorkflowHead } from '../journal/journal.js';
import { auditCheckpoints, type Waypoint } from './audit-checkpoints.js';
import { auditHalts } from './audit-halts.js';
import { auditOperations } from './audit-operations.js';
import { finding, type Finding } from './finding.js';

/** What an audit holds the journal against, besides the agent's anchor. */
export interface AuditOptions {
  /** The `heads` of an earlier report, kept outside the journal. It must list every workflow. */
  readonly expectedHeads?: readonly WorkflowHead[] | undefined;
  /** Every workflow of this journal, for when its anchor also serves other journals. */
  readonly workflows?: readonly string[] | undefined;
}

/** What an audit found. */
export interface AuditReport {
  /**
   * `valid`: sound, and every chain ends where the anchor or `expectedHeads` says.
   * `tail-unverified`: sound, but entries may have been cut off the end. `invalid`: see `finding`.
   */
  readonly verdict: 'valid' | 'tail-unverified' | 'invalid';
  /** The verdict and its cause, in a sentence or two. */
  readonly message: string;
  /** The first entry that is edited, missing or out of order. */
  readonly finding?: Finding;
  /** How many entries were checked. */
  readonly operations: number;
  readonly events: number;
  readonly checkpoints: number;
  /**
   * Where each sound chain ends; the halt log, if it has entries, is the workflow `''`. Keep these
   * elsewhere, for the next audit's `expectedHeads`.
   */
  readonly heads: WorkflowHead[];
}

/** The name under which `heads` lists the halt log. No workflow can have it. */
const HALT_LOG = '';

/** Its memory grows with the number of workflows, and not with that of operations. */
export async function audit(
  journal: Journal,
  anchor: Anchor | undefined,
  sessions: Iterable<string>,
  options: AuditOptions,
): Promise<AuditReport> {
  checkOptions(options);
  const { operations, events, checkpointsDue, haltLog, ...pass } = await auditOperations(journal);
  const witnesses = new Witnesses(anchor, options);
  const chains = pass.finding
    ? { heads: [], finding: pass.finding }
    : await auditChains(journal, witnesses, checkpointsDue, sessions);
  const halts = await auditHalts(journal, witnesses.haltWaypoints(haltLog));
  const found = chains.finding ?? ('problem' in halts ? halts : undefined);

  const { heads } = chains;
  const checkpoints = heads.reduce((sum, { sequence }) => sum + sequence, 0);
  if (!('problem' in halts) && halts.sequence > 0) {
    heads.push({ workflow: HALT_LOG, ...halts });
    witnesses.compareHalts(halts);
  }
  const counts = { operations, events, checkpoints, heads };
  if (found) return { verdict: 'invalid', message: found.message, finding: found, ...counts };
  const doubt = await witnesses.doubt();
  if (doubt === undefined) {
    const message = anchor
      ? 'Every entry is sound, and no checkpoint is missing. The anchor does not witness halts ' +
        'made since the last attempt.'
      : 'Every entry is sound, and none is missing.';
    return { verdict: 'valid', message, ...counts };
  }
  const message = `Every entry is sound, but a cut-off tail cannot be ruled out: ${doubt}.`;
  return { verdict: 'tail-unverified', message, ...counts };
}

async function auditChains(
  journal: Journal,
  witnesses: Witnesses,
  checkpointsDue: ReadonlyMap<string, number>,
  sessions: Iterable<string>,
): Promise<{ heads: WorkflowHead[]; finding?: Finding | undefined }> {
  const stored = byWorkflow(await journal.heads());
  const names = new Set([
    ...stored.keys(),
    ...checkpointsDue.keys(),
    ...witnesses.workflows,
    ...sessions,
  ]);
  const heads: WorkflowHead[] = [];
  for (const workflow of [...names].sort()) {
    // Witnesses are asked first, so that a busy journal can only be ahead of them.
    const outside = await witnesses.waypoints(workflow);
    const own = { ...(stored.get(workflow) ?? GENESIS), witness: "the journal's own head" };
    const end = await auditCheckpoints(journal, workflow, [...outside, own]);
    if ('problem' in end) return { heads, finding: end };
    if (end.sequence < (checkpointsDue.get(workflow) ?? 0)) {
      const place = { entry: 'checkpoint', workflow, sequence: end.sequence + 1 } as const;
      return { heads, finding: finding('missing', place, 'an event calls for it') };
    }
    witnesses.compare(workflow, end, outside);
    if (end.sequence > 0) heads.push({ workflow, ...end });
  }

  const latest = byWorkflow(await journal.heads());
  const behind = heads.find(
    ({ workflow, sequence }) => (latest.get(workflow)?.sequence ?? 0) < sequence,
  );
  if (!behind) return { heads };
  const place = {
    entry: 'checkpoint',
    workflow: behind.workflow,
    sequence: behind.sequence,
  } as const;
  return { heads, finding: finding('edited', place, "the journal's own head is behind it") };
}

/** What is known, outside the journal, of where its chains should end. */
class Witnesses {
  readonly workflows: readonly string[];
  readonly #anchor: Anchor | undefined;
  readonly #expected: ReadonlyMap<string, ChainHead>;
  readonly #expectedHalts: ChainHead | undefined;
  readonly #knowsEveryWorkflow: boolean;
  #anchoredWorkflows = 0;
  #doubt: string | undefined;

  constructor(anchor: Anchor | undefined, { expectedHeads, workflows }: AuditOptions) {
    this.#anchor = anchor;
    this.#expected = byWorkflow(expectedHeads ?? []);
    const names = [...this.#expected.keys(), ...(workflows ?? [])];
    this.workflows = names.filter((name) => name !== HALT_LOG);
    this.#expectedHalts = expectedHeads && (this.#expected.get(HALT_LOG) ?? GENESIS);
    this.#knowsEveryWorkflow = (expectedHeads ?? workflows) !== undefined;
    if (!anchor && !expectedHeads) this.#doubt = 'that takes an anchor or expected heads';
  }

  async waypoints(workflow: string): Promise<Waypoint[]> {
    const expected = this.#expected.get(workflow);
    const anchored = await this.#askAnchor((anchor) => anchor.head(workflow));
    if (anchored && anchored.sequence > 0) this.#anchoredWorkflows++;
    return [
      ...(anchored ? [{ ...anchored, witness: 'the anchor' }] : []),
      ...(expected ? [{ ...expected, witness: 'the expected head' }] : []),
    ];
  }

  /** Notes a chain that runs on past all that its witnesses have seen. */
  compare(workflow: string, end: ChainHead, waypoints: readonly Waypoint[]): void {
    const seen = Math.max(0, ...waypoints.map(({ sequence }) => sequence));
    if (seen === end.sequence) return;
    this.#doubt ??= `${JSON.stringify(workflow)} has ${end.sequence} checkpoints, and only ${seen} are witnessed`;
  }

  haltWaypoints(claimed: ChainHead | undefined): Waypoint[] {
    return [
      ...(claimed ? [{ ...claimed, witness: "an attempt's claim" }] : []),
      ...(this.#expectedHalts ? [{ ...this.#expectedHalts, witness: 'the expected head' }] : []),
    ];
  }

  /** Notes a halt log that runs on past its expected head, where no anchor speaks for the rest. */
  compareHalts(end: ChainHead): void {
    const seen = this.#expectedHalts?.sequence ?? 0;
    if (this.#anchor || seen === end.sequence) return;
    this.#doubt ??= `the halt log has ${end.sequence} entries, and only ${seen} are witnessed`;
  }

  /** Why entries may have been cut off unseen, if they may. */
  async doubt(): Promise<string | undefined> {
    if (this.#doubt !== undefined || this.#knowsEveryWorkflow) return this.#doubt;
    const count = await this.#askAnchor((anchor) => anchor.workflowCount());
    if (count === undefined || count <= this.#anchoredWorkflows) return this.#doubt;
    const strangers = count - this.#anchoredWorkflows;
    return `the anchor has ${strangers} more workflows than the journal; name the journal's own in \`workflows\``;
  }

  async #askAnchor<Answer>(ask: (anchor: Anchor) => Promise<Answer>): Promise<Answer | undefined> {
    try {
      return this.#anchor && (await ask(this.#anchor));
    } catch (error) {
      this.#doubt ??= `the anchor could not be read (${reasonOf(error)})`;
      return undefined;
    }
  }
}

function byWorkflow(heads: readonly WorkflowHead[]): Map<string, ChainHead> {
  return new Map(heads.map((head) => [head.workflow, head]));
}

function checkOptions(options: AuditOptions): void {
  const { expectedHeads = [], workflows = [] } = fieldsOf(options);
  if (!Array.isArray(workflows)) throw invalid('workflows', 'an array of names');
  for (const workflow of workflows) checkName(workflow, 'workflows');
  if (!Array.isArray(expectedHeads)) throw invalid('expectedHeads', "an earlier report's `heads`");
  for (const [index, head] of expectedHeads.entries()) {
    const { workflow, sequence, hash } = fieldsOf(head);
    if (workflow !== HALT_LOG) checkName(workflow, `expectedHeads[${index}].workflow`);
    if (!Number.isInteger(sequence) || Number(sequence) < 0 || typeof hash !== 'string') {
      throw invalid(`expectedHeads[${index}]`, 'a head: { workflow, sequence, hash }');
    }
  }
}

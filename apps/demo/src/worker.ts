// A worker process: it runs or resumes the agent for each job, and sends back the outcome.
import { open, type ParseResult, type PlanResult, type RunOutcome } from 'counterfoil';
import agent, { type Ticket } from './agent/refund-agent.js';

export type Job = { readonly ticket: Ticket; readonly key: string } | { readonly runId: string };

export interface JobReport {
  readonly outcome: RunOutcome<PlanResult>;
  /** The compiler's verdict on each plan that the model proposed. */
  readonly drafts: readonly ParseResult[];
}

// Short, so that nobody watches a dead worker's leases run out. Keep the defaults in production.
const LEASE_MS = 1500;
const opening = open({ leaseMs: LEASE_MS, gate: { leaseMs: LEASE_MS } });

async function perform(job: Job): Promise<JobReport> {
  const counterfoil = await opening;
  const drafts: ParseResult[] = [];
  const onChunk = (draft: unknown) => void drafts.push(draft as ParseResult);
  const outcome = await ('runId' in job
    ? counterfoil.resume(agent, job.runId, { onChunk })
    : counterfoil.run(agent, job.ticket, { key: job.key, onChunk }));
  return { outcome, drafts };
}

process.on('message', (job: Job) => void perform(job).then((report) => process.send?.(report)));
// The channel closes however the demo ends, even by SIGKILL.
process.on('disconnect', () => process.exit());

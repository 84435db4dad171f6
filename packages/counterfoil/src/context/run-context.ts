import type { Action, ActionResult } from '@counterfoil/action-gates';
import type { RunHost } from '@counterfoil/receipts';
import type { Intent } from '@counterfoil/runtime';
import { ACTION_CAPABILITY } from '../actions/action-crossings.js';
import { RunnerError } from '../errors.js';
import { runPlan, type PlanOptions, type PlanResult } from './plan.js';
import { wrapTools, type ToolsOptions } from './tools.js';

type Boundary = Pick<RunHost, 'call' | 'stream' | 'fetch' | 'now' | 'random' | 'uuid' | 'sleep'>;

/** A program's only way to the world. Its members work when destructured. */
export interface RunContext extends Boundary {
  readonly runId: string;
  /**
   * Takes an action through the gate, as the crossing `action.<operationType>`. Throws an
   * `ActionError` if it is invalid, conflicting, blocked, denied or failed. Any other refusal
   * suspends the run, and the program goes on from here when the run is resumed.
   */
  readonly action: <Input, Result>(
    action: Omit<Action<Input, Result>, 'runId'>,
  ) => Promise<ActionResult<Result>>;
  /** Wraps Vercel AI SDK tools: each becomes the call `tool.<name>`, or an action if it is gated. */
  readonly tools: <Tools extends Record<string, object>>(
    tools: Tools,
    options?: ToolsOptions<Tools>,
  ) => Tools;
  /** Compiles and runs a QDL plan, and offers each of its effects to the gate, in order. */
  readonly plan: (thoughtOrIntent: string | Intent, options?: PlanOptions) => Promise<PlanResult>;
  /** Hands a chunk to the caller's `onChunk`. It is not recorded, and does nothing in a replay. */
  readonly emit: (chunk: unknown) => void;
}

export function createContext(
  host: RunHost,
  { action, emit }: Pick<RunContext, 'action' | 'emit'>,
): RunContext {
  const context: RunContext = {
    runId: host.runId,
    call: (capability, ...rest) => host.call(unreserved(capability), ...rest),
    stream: (capability, ...rest) => host.stream(unreserved(capability), ...rest),
    fetch: (capability, options) => host.fetch(unreserved(capability), options),
    now: () => host.now(),
    random: () => host.random(),
    uuid: () => host.uuid(),
    sleep: (ms) => host.sleep(ms),
    action,
    tools: (tools, options) => wrapTools(context, tools, options),
    plan: (plan, options) => runPlan({ host, action }, plan, options),
    emit,
  };
  return context;
}

/** A plain call under this capability would read as a gated action, and be none. */
function unreserved(capability: string): string {
  if (capability !== ACTION_CAPABILITY) return capability;
  throw new RunnerError(
    'reserved-capability',
    `The capability "${capability}" belongs to the gate. Use ctx.action, or another name.`,
  );
}

import { snapshot, type Action, type ActionResult } from './action/action.js';
import { perform } from './action/perform.js';
import { checkName } from './arguments.js';
import { systemClock, type Clock } from './clock.js';
import { createContext, type AgentOptions } from './context.js';
import { createGate } from './gate/create-gate.js';
import type { Gate } from './gate/gate.js';

/** A journal with one set of validators, approver and reconcilers. */
export interface Agent {
  /** A workflow: its actions share one chain of checkpoints. Operation ids span all workflows. */
  session(workflow: string): Session;
  readonly gate: Gate;
}

/** Where a workflow's actions are taken. */
export interface Session {
  readonly workflow: string;
  /**
   * Makes at most one attempt at an action, and none unless every earlier attempt is known to have
   * had no effect. Resolves once the operation is confirmed; rejects with an `ActionError`.
   */
  action<Input, Result>(action: Action<Input, Result>): Promise<ActionResult<Result>>;
}

/**
 * Makes an agent. It does no I/O and holds nothing open, and agents on one journal share running
 * attempts and halts. Throws `INVALID_OPTIONS`.
 */
export function createAgent(options: AgentOptions): Agent {
  return createAgentOn(systemClock, options);
}

/** How many opened workflows an agent remembers for its audits. */
const MAX_REMEMBERED_SESSIONS = 10_000;

export function createAgentOn(clock: Clock, options: AgentOptions): Agent {
  const context = createContext(options, clock);
  const sessions = new Set<string>();
  return {
    gate: createGate(context, sessions),
    session(workflow) {
      checkName(workflow, 'workflow');
      if (sessions.size < MAX_REMEMBERED_SESSIONS) sessions.add(workflow);
      return {
        workflow,
        action: async (action) => perform(context, snapshot(action, workflow, context)),
      };
    },
  };
}

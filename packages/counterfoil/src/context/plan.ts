import type { Action, ActionResult, AttemptContext, RunOutput } from '@counterfoil/action-gates';
import type { Json } from '@counterfoil/canonical-json';
import type { Crossing, RunHost } from '@counterfoil/receipts';
import {
  QuinelingError,
  Runtime,
  type Artifact,
  type CompileOptions,
  type Effect,
  type Intent,
} from '@counterfoil/runtime';
import { assertClosed } from '../closed-options.js';
import { RunnerError } from '../errors.js';
import type { RunContext } from './run-context.js';

/** How a plan is compiled, and what carries out its effects. */
export interface PlanOptions extends CompileOptions {
  /** By the name of the plan's action, which is also the type of the operation. */
  readonly actions?: Readonly<Record<string, EffectHandler>> | undefined;
}

/** Turns an effect of a plan into an action. Annotate `payload` with the type that you expect. */
export interface EffectHandler extends Pick<Action, 'risk' | 'timeoutMs'> {
  /** The operation's id. */
  id(payload: unknown): string;
  run(payload: unknown, attempt: AttemptContext): RunOutput | PromiseLike<RunOutput>;
}

/** What a plan computed, and what became of its effects. */
export interface PlanResult extends Simulation {
  /** One for each effect. */
  readonly actions: ActionResult[];
}

interface Simulation {
  readonly artifactId: string;
  /** The values of the plan's outputs, in order. */
  readonly outputs: Json[];
  readonly effects: Effect[];
}

const PLAN = { capability: 'plan', name: 'run' };

export function isPlanCrossing({ capability, name }: Crossing): boolean {
  return capability === PLAN.capability && name === PLAN.name;
}

export async function runPlan(
  { host, action }: { readonly host: RunHost; readonly action: RunContext['action'] },
  plan: string | Intent,
  options: PlanOptions = {},
): Promise<PlanResult> {
  assertClosed(options, ['actions', 'seed', 'repeats', 'lens'], 'ctx.plan');
  const { actions: handlers = {}, ...compile } = options;
  // Recorded, not recomputed, so that a trace outlives a change in how bodies are grown.
  const simulation = await host.call(PLAN.capability, PLAN.name, { plan, compile }, simulate, {
    pure: true,
  });
  // All are prepared before any is taken, so that an effect with no handler stops them all.
  const prepared = simulation.effects.map((effect) => actionFor(effect, handlers));
  const actions: ActionResult[] = [];
  for (const next of prepared) actions.push(await action(next));
  return { ...simulation, actions };
}

function simulate({
  plan,
  compile,
}: {
  plan: string | Intent;
  compile: CompileOptions;
}): Simulation {
  const runtime = new Runtime();
  const { id } =
    typeof plan === 'string' ? create(runtime, plan, compile) : runtime.compile(plan, compile);
  // Every cycle of a plan computes the same, so its repeats add no effect.
  const [cycle] = runtime.run(id).result.tasks;
  return { artifactId: id, outputs: cycle?.output ?? [], effects: cycle?.effects ?? [] };
}

function create(runtime: Runtime, thought: string, options: CompileOptions): Artifact {
  const { artifact, status, diagnostics } = runtime.create(thought, options);
  if (artifact) return artifact;
  const reasons = diagnostics.map(({ message }) => message).join(' ');
  throw new QuinelingError('invalid-intent', `The thought is not a plan (${status}). ${reasons}`, {
    diagnostics,
  });
}

function actionFor(
  { action: name, payload }: Effect,
  handlers: Readonly<Record<string, EffectHandler>>,
): Action {
  const handler = Object.hasOwn(handlers, name) ? handlers[name] : undefined;
  if (handler === undefined) {
    throw new RunnerError(
      'unhandled-effect',
      `The plan asks for the action ${JSON.stringify(name)}, which has no handler in \`actions\`. ` +
        'None of its actions was taken.',
    );
  }
  return {
    operationId: handler.id(payload),
    operationType: name,
    input: payload,
    risk: handler.risk,
    timeoutMs: handler.timeoutMs,
    run: (input, attempt) => handler.run(input, attempt),
  };
}

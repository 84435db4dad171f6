import type { Action, Run } from '@counterfoil/action-gates';
import { assertClosed } from '../closed-options.js';
import { RunnerError } from '../errors.js';
import type { RunContext } from './run-context.js';

/** Which tools are actions, by name. */
export interface ToolsOptions<Tools> {
  readonly gated?: { readonly [Name in keyof Tools]?: GatedTool<InputOf<Tools[Name]>> } | undefined;
}

/** A tool that goes through the gate, as an action whose type is the tool's name. */
export interface GatedTool<Input = unknown> extends Pick<Action, 'risk' | 'timeoutMs'> {
  /** The operation's id. Derive it from what is being done, never from the model's call id. */
  id(input: Input): string;
  /** Takes the effect, in place of the tool's `execute`. The model gets its `result`. */
  readonly run?: Run<Input> | undefined;
}

type InputOf<Tool> = FirstParameter<Tool['execute' & keyof Tool]>;

type FirstParameter<Maybe> = Maybe extends (input: infer Input, options: never) => unknown
  ? Input
  : never;

type Execute = (input: unknown, options?: object) => unknown;

const TOOL_CAPABILITY = 'tool';

export function wrapTools<Tools extends Record<string, object>>(
  context: RunContext,
  tools: Tools,
  options: ToolsOptions<Tools> = {},
): Tools {
  assertClosed(options, ['gated'], 'ctx.tools');
  // A misspelt name would leave its tool ungated.
  assertClosed(options.gated, Object.keys(tools), '`gated`');
  const gated = new Map(Object.entries(options.gated ?? {}) as [string, GatedTool | undefined][]);
  const wrapped = Object.entries(tools).map(([name, tool]) => {
    const own = (tool as { execute?: Execute }).execute?.bind(tool);
    const execute = gated.has(name)
      ? asAction(context, name, own, gated.get(name))
      : own && asCall(context, name, own);
    return [name, execute ? { ...tool, execute } : tool];
  });
  return Object.fromEntries(wrapped) as Tools;
}

function asCall(context: RunContext, name: string, execute: Execute): Execute {
  const isGenerator = Object.prototype.toString.call(execute) === '[object AsyncGeneratorFunction]';
  return (input, options) =>
    isGenerator
      ? context.stream(
          TOOL_CAPABILITY,
          name,
          input,
          (held) => execute(held, options) as AsyncIterable<unknown>,
        )
      : context.call(TOOL_CAPABILITY, name, input, (held) => finalResult(execute(held, options)));
}

function asAction(
  context: RunContext,
  name: string,
  execute: Execute | undefined,
  gated: GatedTool | undefined,
): Execute {
  if (typeof gated?.id !== 'function' || !(gated.run ?? execute)) {
    throw new RunnerError(
      'invalid-option',
      `The gated tool ${JSON.stringify(name)} needs an \`id\` function, and a \`run\` or an \`execute\`.`,
    );
  }
  const { risk, timeoutMs } = gated;
  return async (input, options) => {
    const executeTool: Run = async (approved, { signal }) => ({
      result: await finalResult(execute?.(approved, { ...options, abortSignal: signal })),
    });
    const run = gated.run ?? executeTool;
    const action = {
      operationId: gated.id(input),
      operationType: name,
      input,
      risk,
      timeoutMs,
      run,
    };
    return (await context.action(action)).result;
  };
}

/** A tool may give a series of results, of which the last is the one that counts. */
async function finalResult(given: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(given))) return given;
  let last: unknown;
  for await (const result of given as AsyncIterable<unknown>) last = result;
  return last;
}

import { Artifact, Message, TaskState, type Task } from '@a2a-js/sdk';
import { TaskNotCancelableError } from '@a2a-js/sdk/errors';
import { AgentEvent, type AgentExecutor, type RequestContext } from '@a2a-js/sdk/server';
import { QuinelingError, type Request, type Runtime } from '@counterfoil/runtime';
import { randomUUID } from 'node:crypto';

/** Answers each message with a finished task: completed with its result, or failed with its error. */
export function runtimeExecutor(runtime: Runtime): AgentExecutor {
  return {
    // eslint-disable-next-line @typescript-eslint/require-await -- the SDK needs a rejection, not a throw
    async execute(context, events) {
      events.publish(AgentEvent.task(finishedTask(runtime, context)));
    },
    cancelTask: () => Promise.reject(new TaskNotCancelableError('Every task ends in one step.')),
  };
}

function finishedTask(runtime: Runtime, { taskId, contextId, userMessage }: RequestContext): Task {
  const task = (state: TaskState, artifacts: Artifact[], message?: Message): Task => ({
    id: taskId,
    contextId,
    status: { state, message, timestamp: new Date().toISOString() },
    artifacts,
    history: [userMessage],
    metadata: undefined,
  });
  const partsOf = (data: unknown): unknown[] => [{ data, mediaType: 'application/json' }];
  try {
    const response = runtime.exchange(requestIn(userMessage));
    const artifact = { artifactId: 'result', name: response.operation, parts: partsOf(response) };
    return task(TaskState.TASK_STATE_COMPLETED, [Artifact.fromJSON(artifact)]);
  } catch (error) {
    if (!(error instanceof QuinelingError)) throw error;
    const parts = partsOf({ error: error.toJSON() });
    const message = { messageId: randomUUID(), taskId, contextId, role: 'ROLE_AGENT', parts };
    return task(TaskState.TASK_STATE_FAILED, [], Message.fromJSON(message));
  }
}

function requestIn({ parts }: Message): Request {
  const content = parts.length === 1 ? parts[0]?.content : undefined;
  // Text is only ever a thought, even if it spells a request, so that words alone never run anything.
  if (content?.$case === 'text') return { operation: 'create', thought: content.value };
  // The runtime checks it.
  if (content?.$case === 'data') return content.value as Request;
  throw new QuinelingError(
    'invalid-input',
    'Send exactly one part: JSON data that holds a request, or text that holds a thought.',
    { path: '$.message.parts' },
  );
}

import type { FinishedRun, RunHost } from '@counterfoil/receipts';
import { ActionDesk, type Submit } from '../actions/action-desk.js';
import { createContext } from '../context/run-context.js';
import type { Runner } from '../runner/define-runner.js';

/** Hears each chunk that a program emits. `repeated`: an earlier process had already emitted it. */
export type ChunkListener = (chunk: unknown, about: { readonly repeated: boolean }) => unknown;

/** A finished run, with the program's own output or error. */
export interface Ending extends FinishedRun {
  readonly value: unknown;
}

interface Drive<Input> {
  readonly runner: Runner<Input>;
  readonly input: Input;
  readonly submit: Submit;
  readonly onChunk?: ChunkListener | undefined;
}

/**
 * Runs a program on a host, in any mode. If the host halts first, throws what halted it without
 * waiting for the program, which may be suspended for good, or deep in an SDK's retries.
 */
export async function drive<Input>(host: RunHost, parts: Drive<Input>): Promise<Ending> {
  const { runner, input, submit } = parts;
  let listener = parts.onChunk;
  const emit = (chunk: unknown): void => {
    void (async () => await listener?.(chunk, { repeated: host.serving }))().catch(
      (error: unknown) => {
        // A reader that has gone away must not change what the program does.
        listener = undefined;
        process.emitWarning(
          `onChunk threw, and gets no more of run ${host.runId}: ${String(error)}`,
        );
      },
    );
  };
  const desk = new ActionDesk(host, submit);
  const context = createContext(host, { action: (action) => desk.take(action), emit });

  const runToEnd = async (): Promise<Ending> => {
    const [result] = await Promise.allSettled([(async () => await runner.run(context, input))()]);
    await desk.close();
    return result.status === 'fulfilled'
      ? { ...(await host.finish(result.value)), value: result.value }
      : { ...(await host.fail(result.reason)), value: result.reason };
  };
  try {
    return await Promise.race([runToEnd(), host.halted.then((error) => Promise.reject(error))]);
  } finally {
    listener = undefined;
  }
}

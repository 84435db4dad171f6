import type { Boundary } from '../peers/plain-recorder.js';
import { completion, message, toolArguments } from './agent.js';
import { times } from './random.js';

/** A program for any host, with the output that it must give. */
export interface Script {
  readonly calls: number;
  readonly program: (host: Boundary) => Promise<unknown>;
  readonly output: unknown;
}

/** Calls of 100 B in and 2 KB out, one after another. It ends with the last response. */
export function smallCalls(calls: number): Script {
  const exchanges = times(200, (seed) => [toolArguments(seed), completion(seed)] as const);
  const script = times(calls / exchanges.length, () => exchanges).flat();
  return {
    calls,
    output: exchanges.at(-1)?.[1],
    async program(host) {
      let last: unknown;
      for (const [args, answer] of script)
        last = await host.call('model', 'ask', args, () => answer);
      return last;
    },
  };
}

/** A chat that sends its whole history on every turn, in messages of `length` characters. */
export function growingHistory(calls: number, length: number): Script {
  const turns = times(
    calls,
    (turn) => [message(2 * turn, length), message(2 * turn + 1, length)] as const,
  );
  return {
    calls,
    output: turns.at(-1)?.[1],
    async program(host) {
      const messages: object[] = [];
      for (const [question, answer] of turns) {
        messages.push(question);
        messages.push(
          await host.call('model', 'chat', { model: 'stand-in', messages }, () => answer),
        );
      }
      return messages.at(-1);
    },
  };
}

import type { Definition } from 'nock';
import { createRequire } from 'node:module';

/** A program that makes HTTP calls with the `fetch` that it is given. */
export type Client = (send: typeof fetch) => Promise<unknown>;

/** What a client gave while it was recorded, and a way to replay it from the cassette's text. */
export interface Cassette {
  readonly recorded: unknown;
  replay(): Promise<unknown>;
}

export async function recordWithNock(client: Client): Promise<Cassette> {
  const { default: nock } = await import('nock');
  nock.recorder.rec({ output_objects: true, dont_print: true });
  const recorded = await client(fetch);
  const text = JSON.stringify(nock.recorder.play());
  nock.restore();
  nock.activate();
  nock.disableNetConnect();
  return {
    recorded,
    replay() {
      nock.cleanAll();
      nock.define(JSON.parse(text) as Definition[]);
      return client(fetch);
    },
  };
}

export async function recordWithPolly(client: Client): Promise<Cassette> {
  const { Polly } = await import('@pollyjs/core');
  // Their types describe default exports, which their CommonJS builds do not have.
  const load = createRequire(import.meta.url);
  const FetchAdapter = load(
    '@pollyjs/adapter-fetch',
  ) as typeof import('@pollyjs/adapter-fetch').default;
  const Persister = load('@pollyjs/persister') as typeof import('@pollyjs/persister').default;

  let text = 'null';
  class TextPersister extends Persister {
    static override readonly id = 'text';
    override onFindRecording(): Promise<never> {
      return Promise.resolve(JSON.parse(text) as never);
    }
    override onSaveRecording(_id: string, har: unknown): Promise<void> {
      text = JSON.stringify(har);
      return Promise.resolve();
    }
  }

  const play = async (mode: 'record' | 'replay'): Promise<unknown> => {
    const options = { adapters: [FetchAdapter], persister: TextPersister, recordIfMissing: false };
    const polly = new Polly('bench', { ...options, mode, logLevel: 'silent' });
    const output = await client(fetch);
    await polly.stop();
    return output;
  };
  return { recorded: await play('record'), replay: () => play('replay') };
}

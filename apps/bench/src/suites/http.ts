import type { Trace } from '@counterfoil/receipts';
import { deepEqual, equal } from 'node:assert/strict';
import type { Start, Suite } from '../harness/suite.js';
import { toolArguments } from '../inputs/agent.js';
import { times } from '../inputs/random.js';
import { recordWithNock, recordWithPolly, type Cassette, type Client } from '../peers/cassettes.js';

const CALLS = 200;

export const httpSuite: Suite = {
  name: 'http',
  warmUpMs: 1200,
  workloads: [
    {
      name: 'Replay 200 calls',
      ours: replaying(recordWithCounterfoil),
      peers: [
        { name: 'Polly.js', start: replaying(recordWithPolly), target: { faster: 3 } },
        { name: 'nock', start: replaying(recordWithNock), target: { faster: 3 } },
      ],
    },
    {
      name: 'Record 200 calls',
      ours: live(async (client) => (await record(client)).output),
      peers: [
        {
          name: 'bare fetch on loopback',
          start: live((client) => client(fetch)),
          target: { within: 1.25 },
        },
      ],
    },
  ],
};

/** Posts as an SDK does, and gives the id of each answer. */
function clientOf(origin: string): Client {
  const headers = {
    'content-type': 'application/json',
    authorization: 'Bearer sk-bench-0123456789',
  };
  const bodies = times(CALLS, (seed) => JSON.stringify(toolArguments(seed)));
  return async (send) => {
    const ids: string[] = [];
    for (const body of bodies) {
      const response = await send(`${origin}/v1/chat/completions`, {
        method: 'POST',
        headers,
        body,
      });
      ids.push(((await response.json()) as { id: string }).id);
    }
    return ids;
  };
}

function replaying(recordWith: (client: Client) => Promise<Cassette>): Start {
  return async ({ modelUrl }) => {
    const cassette = await recordWith(clientOf(modelUrl));
    return {
      items: CALLS,
      run: () => cassette.replay(),
      check: (ids) => deepEqual(ids, cassette.recorded),
    };
  };
}

function live(play: (client: Client) => Promise<unknown>): Start {
  return ({ modelUrl }) => {
    const client = clientOf(modelUrl);
    return {
      items: CALLS,
      run: () => play(client),
      check: (ids) => equal(new Set(ids as string[]).size, CALLS),
    };
  };
}

async function record(client: Client): Promise<{ output: unknown; trace: Trace }> {
  const { RunHost } = await import('@counterfoil/receipts');
  const host = new RunHost({ mode: 'record', runner: 'bench', grants: ['model'] });
  const output = await client(host.fetch('model'));
  return { output, trace: (await host.finish(output)).trace };
}

async function recordWithCounterfoil(client: Client): Promise<Cassette> {
  const { RunHost } = await import('@counterfoil/receipts');
  const { output: recorded, trace } = await record(client);
  const text = JSON.stringify(trace);
  return {
    recorded,
    async replay() {
      const host = new RunHost({ mode: 'replay', trace: JSON.parse(text) as Trace });
      const output = await client(host.fetch('model'));
      await host.finish(output);
      return output;
    },
  };
}

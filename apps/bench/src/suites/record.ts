import { deepEqual } from 'node:assert/strict';
import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { Contender, Peer, Suite } from '../harness/suite.js';
import { growingHistory, smallCalls, type Script } from '../inputs/programs.js';
import { recordAndReplayPlainly, webCryptoDigest } from '../peers/plain-recorder.js';

export const recordSuite: Suite = {
  name: 'record',
  warmUpMs: 1000,
  workloads: [
    {
      name: '200 calls of 100 B in, 2 KB out',
      ours: () => ours(smallCalls(200)),
      peers: [
        {
          name: 'sorted stringify, WebCrypto',
          start: () => plain(smallCalls(200), webCryptoDigest),
          target: { faster: 4 },
        },
        tunedPeer(() => smallCalls(200)),
      ],
    },
    {
      name: '200 turns that resend their history',
      ours: () => ours(growingHistory(200, 300)),
      peers: [{ ...tunedPeer(() => growingHistory(200, 300)), target: { faster: 3 } }],
    },
    {
      name: '100,000 calls',
      coldRounds: 3,
      ours: () => ours(smallCalls(100_000)),
      peers: [
        { name: '10,000 calls', start: () => ours(smallCalls(10_000)), target: { within: 1.5 } },
      ],
    },
  ],
};

async function ours(script: Script): Promise<Contender> {
  const { RunHost } = await import('@counterfoil/receipts');
  return contender(script, async () => {
    const recorder = new RunHost({ mode: 'record', runner: 'bench', grants: ['model'] });
    const { trace } = await recorder.finish(await script.program(recorder));
    const replayer = new RunHost({ mode: 'replay', trace });
    const output = await script.program(replayer);
    await replayer.finish(output);
    return output;
  });
}

function tunedPeer(script: () => Script): Peer {
  return {
    name: 'safe-stable-stringify, crypto.hash',
    start: () => plain(script(), (value) => hash('sha256', stringify(value) ?? '')),
  };
}

function plain(script: Script, digest: (value: unknown) => string | Promise<string>): Contender {
  return contender(script, () => recordAndReplayPlainly(script.program, digest));
}

function contender({ calls, output }: Script, run: () => Promise<unknown>): Contender {
  return { items: calls, run, check: (replayed) => deepEqual(replayed, output) };
}

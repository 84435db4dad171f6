import type { WorldCommand } from '@counterfoil/runtime';
import { equal, ok } from 'node:assert/strict';
import type { Contender, Suite } from '../harness/suite.js';

const TICKS = 2000;

export const ranchSuite: Suite = {
  name: 'ranch',
  workloads: [1, 4].map((ticks) => ({
    name: `A tick of a world of 32, ${ticks} a command`,
    ours: () => advancing(ticks),
    peers: [],
    mostMs: 1,
  })),
};

async function advancing(ticks: number): Promise<Contender> {
  const { Runtime } = await import('@counterfoil/runtime');
  const runtime = new Runtime();
  const { id: worldId, ...start } = runtime.worldCreate({ worldKey: 'bench', seed: 7 });
  let sent = 0;
  const send = (command: WorldCommand): string | undefined => {
    const order = { expectedRevision: start.revision + sent, sequence: start.nextSequence + sent };
    sent++;
    return runtime.worldCommand({ worldId, ...order, command }).residentId;
  };
  for (let index = 0; index < 32; index++) {
    const thought = index % 3 ? `[${index},20,30] L | mean` : `budget ${index} for 12 L`;
    const residentId = send({
      kind: 'import',
      artifactId: runtime.create(thought).artifact?.id ?? '',
    });
    send({ kind: 'participate', residentId: residentId ?? '', enabled: true });
  }

  let expectedTick = 0;
  return {
    items: TICKS,
    run() {
      for (let tick = 0; tick < TICKS; tick += ticks) send({ kind: 'advance', ticks });
      expectedTick += TICKS;
    },
    check() {
      const world = runtime.worldInspect(worldId);
      equal(world.tick, expectedTick);
      ok(world.residents.length === 32 && world.totalProposals > 0);
    },
  };
}

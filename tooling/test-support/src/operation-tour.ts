import { deepStrictEqual, strictEqual } from 'node:assert';

/** Makes one request of a runtime, over some transport, and resolves to its result. */
export type Call = <Result>(operation: string, fields: object) => Promise<Result>;

interface Artifact {
  id: string;
  source: string;
  intent: object;
}
interface Run {
  id: string;
  result: { tasks: { output: unknown }[] };
}
interface World {
  id: string;
  proposals: {
    id: string;
    parentResidents: string[];
    epochs: number[];
    artifactIds: string[];
    intentHashes: string[];
  }[];
}

/** Uses all sixteen operations as a client would, checks each answer, and returns their names. */
export async function tourOperations(send: Call): Promise<string[]> {
  const used = new Set<string>();
  const call: Call = (operation, fields) => {
    used.add(operation);
    return send(operation, fields);
  };
  await tourRanch(call, await tourCore(call));
  return [...used].sort();
}

async function tourCore(call: Call): Promise<Artifact[]> {
  const { intent } = await call<Artifact>('parse', { thought: '[10,20,30] L | mean' });
  const mean = await call<Artifact>('compile', { intent });
  const artifactId = mean.id;
  const { artifact: budget } = await call<{ artifact: Artifact }>('create', {
    thought: 'budget 5 for 12 L',
  });
  strictEqual((await call<Artifact>('inspect', { artifactId })).source, mean.source);
  strictEqual(
    (await call<Artifact>('recover', { recovery: { source: mean.source } })).id,
    artifactId,
  );
  deepStrictEqual((await call<Artifact>('annotate', { artifactId, intent })).intent, intent);

  const run = await call<Run>('run', { artifactId });
  deepStrictEqual(run.result.tasks[0]?.output, [20]);
  const { record } = await call<{ record: { parentRecordId: string } }>('reproduce', {
    artifactId,
    recordId: run.id,
  });
  strictEqual(record.parentRecordId, run.id);
  const frame = await call<{ nodeRoles: string[] }>('frame', {
    artifactId,
    phase: 0,
    options: { budget: 4000 },
  });
  deepStrictEqual(frame.nodeRoles, ['input', 'process']);
  return [mean, budget];
}

async function tourRanch(call: Call, parents: Artifact[]): Promise<void> {
  const { id: worldId } = await call<World>('worldCreate', { worldKey: 'tour', seed: 1 });
  let revision = 0;
  const command = (body: object): Promise<{ residentId: string }> =>
    call('worldCommand', {
      worldId,
      expectedRevision: revision,
      sequence: ++revision,
      command: body,
    });
  for (const { id } of parents) {
    const { residentId } = await command({ kind: 'import', artifactId: id });
    await command({ kind: 'participate', residentId, enabled: true });
  }
  for (let tick = 0; tick < 80; tick += 4) await command({ kind: 'advance', ticks: 4 });
  const [proposal] = (await call<World>('worldInspect', { worldId })).proposals;
  if (!proposal) throw new Error('The two residents made no proposal.');

  const { id: proposalId, parentResidents, epochs, artifactIds, intentHashes } = proposal;
  const input = {
    parents: artifactIds.map((artifactId, at) => ({ artifactId, intentHash: intentHashes[at] })),
    recipe: { kind: 'merge' },
    nonce: 1,
    style: { mutation: 'gentle' },
    origin: { kind: 'pairing', worldId, proposalId, parentResidents, epochs },
  };
  const { candidate } = await call<{ candidate: Record<string, unknown> }>('offspringPreview', {
    input,
  });
  const previewed = {
    input,
    candidateId: candidate.candidateId,
    childSourceHash: candidate.childSourceHash,
  };
  const { frame } = await call<{ frame: { nodeRoles: string[] } }>('offspringFrame', {
    ...previewed,
    phase: 0,
    options: { budget: 4000 },
  });
  strictEqual(frame.nodeRoles.at(-1), 'report');

  const target = { kind: 'world', worldId, expectedRevision: revision };
  const { artifactId } = await call<{ artifactId: string }>('offspringAdmit', {
    ...previewed,
    target,
    requestId: 'tour',
  });
  deepStrictEqual(await call('lineage', { artifactId }), { derivations: [candidate.lineage] });
  const { result } = await call<Run>('run', { artifactId });
  deepStrictEqual(result.tasks[0]?.output, [{ a0: 20, b0: { allocated: 5, remaining: 0 } }]);
}

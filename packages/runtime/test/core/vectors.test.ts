import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithVectors } from '@counterfoil/test-support/vectors';
import { expect, test } from 'vitest';
import { Runtime, runTask } from '../../src/index.js';
import { outputsOf, refusalOf } from './plans.js';

describeWithVectors('the Quinelings vectors', 'qdl', (directory) => {
  const read = (file) => readFileSync(join(directory, file), 'utf8');
  const lines = (file) =>
    read(file)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test.each(lines('thoughts.jsonl'))('thought $thought', (vector) => {
    const runtime = new Runtime();
    const { status, diagnostics, artifact } = runtime.create(vector.thought);
    expect(status).toBe(vector.status);
    if (!artifact) return expect(diagnostics[0].code).toBe(vector.diagnosticCode);
    expect(outputsOf(runtime.run(artifact.id))).toEqual([vector.outputs]);
    expect(artifact.graph.outputs.map((id) => artifact.contract.types[id])).toEqual(
      vector.outputTypes,
    );
  });

  test.each(lines('intents.jsonl'))('intent $name', ({ intent, options, error, ...vector }) => {
    const runtime = new Runtime();
    const compile = () => runtime.dispatch({ operation: 'compile', intent, options });
    if (error) return expect(refusalOf(compile).code).toBe(error.code);
    const artifact = compile();
    const [task] = runtime.run(artifact.id).result.tasks;
    expect(task.output).toEqual(vector.outputs);
    expect(task.effects).toEqual(vector.effects);
    expect(artifact.contract.types).toEqual(vector.types);
  });

  test.each(lines('programs.jsonl'))('program $id', ({ graph, fixtures }) => {
    for (const { overrides, expected } of fixtures) {
      expect(runTask(graph, overrides).output).toEqual(expected);
    }
  });

  test.each(lines('sources.jsonl'))('source $name', (vector) => {
    const runtime = new Runtime();
    const artifact = runtime.recover({ source: vector.source });
    const run = runtime.run(artifact.id);
    const { nodeRoles, nodeColors } = runtime.frame(artifact.id, 0, { budget: 4000 });
    const checksum = artifact.harmonics.bands.flat().filter(Boolean).slice(-4);
    expect({
      name: vector.name,
      source: artifact.source,
      id: artifact.id,
      outputs: outputsOf(run),
      effects: run.result.tasks.map((task) => task.effects),
      steps: run.result.steps,
      nodeRoles,
      nodeColors,
      checksum: checksum.reduce((sum, cell) => sum * 256 + cell - 1, 0),
      ...(vector.colors && { harmonics: artifact.harmonics, colors: artifact.colors }),
    }).toEqual(vector);
    for (const kind of vector.colors ? ['harmonics', 'colors'] : []) {
      expect(new Runtime().recover({ [kind]: vector[kind] }).id).toBe(vector.id);
    }
  });

  test('a record matches field for field', () => {
    const example = JSON.parse(read('record-example.json'));
    const runtime = new Runtime();
    const run = runtime.run(runtime.recover({ source: example.source }).id);
    expect({ ...run, id: example.id }).toEqual(example);
  });
});

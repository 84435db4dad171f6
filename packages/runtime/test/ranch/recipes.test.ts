import { describe, expect, test } from 'vitest';
import { Runtime } from '../../src/index.js';
import {
  admissionOf,
  BUDGET,
  candidateFor,
  codeOf,
  COMPOSE,
  inputFor,
  intent,
  meanOf,
  quantity,
  step,
  VALVE,
} from './programs.js';

const mate = (donorNode, replaceNode) => ({ kind: 'mate', donorNode, replaceNode });
const MERGE = { kind: 'merge' };

function cross(a, b, recipe, options = {}) {
  const runtime = new Runtime();
  const parents = [runtime.compile(a, options), runtime.compile(b, options)];
  return { runtime, parents, input: inputFor(parents, recipe) };
}

function childOf(a, b, recipe, options = {}) {
  const { runtime, input } = cross(a, b, recipe, options);
  const candidate = candidateFor(runtime, input);
  const { artifactId } = runtime.offspringAdmit(admissionOf(runtime, input));
  return { ...candidate, cycles: runtime.run(artifactId).result.tasks };
}

function faultsOf(a, b, recipe) {
  const { runtime, input } = cross(a, b, recipe);
  const preview = runtime.offspringPreview(input);
  expect(preview.status).toBe('rejected');
  return preview.diagnostics.map(({ code }) => code);
}

describe('compose', () => {
  test('a mean feeds a budget, also after recovery in a fresh runtime', () => {
    const { child, cycles } = childOf(meanOf(), BUDGET, COMPOSE);
    expect(cycles.map(({ output }) => output)).toEqual([[{ allocated: 12, remaining: 8 }]]);

    for (const recovery of [
      { source: child.source },
      { harmonics: child.harmonics },
      { colors: child.colors },
    ]) {
      const fresh = new Runtime();
      const recovered = fresh.recover(recovery);
      expect(recovered.id).toBe(child.id);
      expect(recovered.design.heredity).toEqual(child.design.heredity);
      expect(fresh.run(child.id).result.tasks[0].output).toEqual([{ allocated: 12, remaining: 8 }]);
    }
  });

  test('nodes are renamed, typed afresh, and traced to their parents', () => {
    const { child, lineage, changes, classification } = childOf(meanOf(), BUDGET, COMPOSE);
    expect(lineage.nodes.map(({ nodeId }) => nodeId)).toEqual(
      child.graph.nodes.map(({ id }) => id),
    );
    expect(lineage.nodes.toSorted((a, b) => a.nodeId.localeCompare(b.nodeId))).toEqual([
      { nodeId: 'p0n0', parent: 0, parentNodeId: 'samples' },
      { nodeId: 'p0n1', parent: 0, parentNodeId: 'average' },
      { nodeId: 'p1n1', parent: 1, parentNodeId: 'desired' },
      { nodeId: 'p1n2', parent: 1, parentNodeId: 'share' },
    ]);
    expect(child.contract.types.p0n1).toEqual({ kind: 'number', unit: 'L' });
    expect(changes).toEqual({ sourceChanged: true, taskSyntaxChanged: true, bodyChanged: true });
    expect(classification).toBe('new-task');
  });

  test('the child runs once however often its parents repeat, and says so', () => {
    const { cycles, diagnostics } = childOf(meanOf(), BUDGET, COMPOSE, { repeats: 3 });
    expect(cycles).toHaveLength(1);
    expect(diagnostics.map(({ code }) => code)).toEqual(['repeats-reset', 'repeats-reset']);
  });

  test.each([
    ['a donor node that is no output', { donorOutput: 'samples' }, ['reference']],
    ['a recipient node that is no input', { recipientInput: 'share' }, ['reference']],
    [
      'two unknown names',
      { donorOutput: 'constructor', recipientInput: 'y' },
      ['reference', 'reference'],
    ],
  ])('rejects %s', (_, names, codes) => {
    expect(faultsOf(meanOf(), BUDGET, { ...COMPOSE, ...names })).toEqual(codes);
  });

  test('rejects unlike units, but not another spelling of one unit', () => {
    expect(faultsOf(meanOf([1], 'mL'), BUDGET, COMPOSE)).toEqual(['type']);
    expect(childOf(meanOf([20], 's*L*s^-1'), BUDGET, COMPOSE).cycles[0].output).toEqual([
      { allocated: 12, remaining: 8 },
    ]);
  });

  test('rejects a donated value that the recipient cannot run on', () => {
    expect(faultsOf(meanOf([-1]), BUDGET, COMPOSE)).toEqual(['refinement']);
  });

  test("may replace an action's payload, but not its guard", () => {
    const { cycles } = childOf(meanOf(), VALVE, { ...COMPOSE, recipientInput: 'amount' });
    expect(cycles[0].effects).toEqual([{ status: 'simulated', action: 'release', payload: 20 }]);
    expect(faultsOf(meanOf(), VALVE, { ...COMPOSE, recipientInput: 'level' })).toEqual([
      'replaced-guard',
    ]);
  });
});

describe('mate', () => {
  const CAPPED = intent(
    'Capped total',
    [quantity('parts', [1, 2])],
    [step('total', 'sum', ['parts']), step('capped', 'clamp', ['total'], { min: 0, max: 15 })],
  );
  const AFTER_VALVE = intent('After valve', VALVE.inputs, [
    ...VALVE.steps,
    step('released', 'get', ['release'], { path: 'payload' }),
    step('capped', 'clamp', ['released'], { min: 0, max: 15 }),
  ]);

  test('replaces an inner node, and drops what fed only that', () => {
    const { cycles, lineage } = childOf(meanOf(), CAPPED, mate('average', 'total'));
    expect(cycles[0].output).toEqual([15]);
    expect(lineage.nodes.map(({ parentNodeId }) => parentNodeId).sort()).toEqual([
      'average',
      'capped',
      'samples',
    ]);
  });

  test('takes only what feeds the donated node', () => {
    const { cycles } = childOf(VALVE, CAPPED, mate('amount', 'total'));
    expect(cycles[0]).toMatchObject({ output: [7], effects: [] });
  });

  test('an output that named the replaced node names the donated one', () => {
    const both = { ...CAPPED, outputs: ['capped', 'total'] };
    expect(childOf(meanOf(), both, mate('average', 'total')).cycles[0].output).toEqual([15, 20]);
  });

  test("keeps the order of the recipient's actions", () => {
    const act = (id, payload) => step(id, 'action', ['go', payload], { allowed: true, action: id });
    const twoActions = intent(
      'Two actions',
      [{ id: 'go', value: true, type: { kind: 'boolean' } }, quantity('parts', [1, 2])],
      [act('second', 'total'), act('first', 'parts'), step('total', 'sum', ['parts'])],
      ['first', 'second'],
    );
    const { runtime, parents } = cross(meanOf(), twoActions, MERGE);
    const order = ({ effects }) => effects.map(({ action }) => action);
    expect(order(runtime.run(parents[1].id).result.tasks[0])).toEqual(['first', 'second']);
    expect(order(childOf(meanOf(), twoActions, mate('average', 'total')).cycles[0])).toEqual([
      'first',
      'second',
    ]);
  });

  const reported = intent(
    'Reported',
    [quantity('level', 1)],
    [step('note', 'report', ['level'], { labels: ['level'] })],
  );
  const flag = intent('Flag', [{ id: 'on', value: true, type: { kind: 'boolean' } }], [], ['on']);
  test.each([
    ['unlike types', meanOf(), CAPPED, mate('samples', 'total'), ['type']],
    ['an unknown node', meanOf(), CAPPED, mate('average', 'missing'), ['reference']],
    ['a donated action', AFTER_VALVE, CAPPED, mate('released', 'total'), ['donated-action']],
    ['a replaced guard', flag, VALVE, mate('on', 'high'), ['replaced-guard']],
    ['a dropped action', meanOf(), AFTER_VALVE, mate('average', 'released'), ['dropped-action']],
    [
      'a value that is only output',
      meanOf(),
      CAPPED,
      mate('average', 'capped'),
      ['unused-donation'],
    ],
    [
      'a value that is only reported',
      meanOf(),
      reported,
      mate('average', 'level'),
      ['unused-donation'],
    ],
    [
      'several faults at once',
      AFTER_VALVE,
      VALVE,
      mate('release', 'release'),
      ['donated-action', 'dropped-action', 'unused-donation'],
    ],
  ])('rejects %s', (_, donor, recipient, recipe, codes) => {
    expect(faultsOf(donor, recipient, recipe)).toEqual(codes);
  });

  test('a graft of an equal value changes the body alone', () => {
    const five = intent('Five', [quantity('five', 5)], [], ['five']);
    const { changes, classification } = childOf(five, BUDGET, mate('five', 'available'));
    expect(changes).toEqual({ sourceChanged: true, taskSyntaxChanged: false, bodyChanged: true });
    expect(classification).toBe('new-body');
  });
});

describe('merge', () => {
  const constants = (name, count) => {
    const inputs = Array.from({ length: count }, (_, index) => quantity(`n${index}`, index));
    return intent(
      name,
      inputs,
      [],
      inputs.map(({ id }) => id),
    );
  };

  test('reports the outputs of both, and keeps their actions', () => {
    const { cycles, lineage } = childOf(
      { ...meanOf(), outputs: ['average', 'samples'] },
      VALVE,
      MERGE,
    );
    const effect = { status: 'simulated', action: 'release', payload: 7 };
    expect(cycles[0].output).toEqual([{ a0: 20, a1: [10, 20, 30], b0: effect }]);
    expect(cycles[0].effects).toEqual([effect]);
    expect(lineage.nodes.filter(({ parent }) => parent === null)).toHaveLength(1);
  });

  test('takes 16 outputs and no more', () => {
    expect(childOf(constants('A', 8), constants('B', 8), MERGE).cycles[0].output[0].b7).toBe(7);
    expect(faultsOf(constants('A', 8), constants('B', 9), MERGE)).toContain('ports');
  });

  test('rejects a child over the source budget', () => {
    const text = (name) =>
      intent(
        name,
        [{ id: 'text', value: 'x'.repeat(16_000), type: { kind: 'string' } }],
        [],
        ['text'],
      );
    expect(faultsOf(text('A'), text('B'), MERGE)).toEqual(['source-budget']);
  });

  test('rejects a candidate over 2 MiB, which types alone can make it', () => {
    const names = Array.from({ length: 400 }, (_, index) => `field${index}`.padEnd(100, '_'));
    const fields = Object.fromEntries(names.map((name) => [name, { kind: 'string' }]));
    const rows = {
      id: 'n0',
      value: [],
      type: { kind: 'array', element: { kind: 'record', fields } },
    };
    const steps = Array.from({ length: 19 }, (_, at) => step(`n${at + 1}`, 'dedupe', [`n${at}`]));
    expect(faultsOf(intent('A', [rows], steps), intent('B', [rows], steps), MERGE)).toEqual([
      'resource-limit',
    ]);
  });

  test("shortens long names between characters, and keeps both parents' assumptions", () => {
    const [a, b] = [
      { ...meanOf(), name: '🐟'.repeat(60), assumptions: ['Fresh water.', 'Daily.'] },
      { ...BUDGET, name: 'b'.repeat(120), assumptions: ['Daily.', 'No leaks.'] },
    ];
    const { child } = childOf(a, b, MERGE);
    expect(child.graph.name).toMatch(/^(🐟)+… × b+…$/u);
    expect(child.contract.assumptions).toEqual(['Fresh water.', 'Daily.', 'No leaks.']);
  });
});

describe.each([COMPOSE, mate('average', 'available'), MERGE])('$kind', (recipe) => {
  test('needs two different sources', () => {
    expect(faultsOf(BUDGET, BUDGET, recipe)).toEqual(['same-source']);
  });

  test('needs both companions', () => {
    const runtime = new Runtime();
    const bare = runtime.recover({ source: new Runtime().compile(BUDGET).source });
    expect(
      runtime.offspringPreview(inputFor([runtime.compile(meanOf()), bare], recipe)),
    ).toMatchObject({
      status: 'rejected',
      diagnostics: [{ code: 'missing-companion', path: '$.input.parents[1]' }],
    });
  });
});

describe('body', () => {
  test.each([0, 1])('keeps the task, repeats and companion of parent %i', (base) => {
    const { parents } = cross(meanOf(), BUDGET, MERGE, { repeats: 3 });
    const { child, cycles, changes } = childOf(
      meanOf(),
      BUDGET,
      { kind: 'body', base },
      { repeats: 3 },
    );
    expect({ ...child.graph, design: null }).toEqual({ ...parents[base].graph, design: null });
    expect(child.intent).toEqual(parents[base].intent);
    expect(child.contract).toEqual({
      ...parents[base].contract,
      sourceBytes: Buffer.byteLength(child.source),
    });
    expect(child.design.anatomy.components).not.toEqual(parents[base].design.anatomy.components);
    expect(cycles).toHaveLength(3);
    expect(changes).toEqual({ sourceChanged: true, taskSyntaxChanged: false, bodyChanged: true });
  });

  test('needs no companion and no second program, and keeps a lens', () => {
    const lens = {
      kind: 'scalar',
      id: 'flow',
      label: 'Flow',
      unit: 'L',
      domain: [0, 50],
      bindings: [{ node: 'average', path: [] }],
    };
    const runtime = new Runtime();
    const bare = runtime.recover({ source: new Runtime().compile(meanOf(), { lens }).source });
    const { child } = candidateFor(runtime, inputFor([bare, bare], { kind: 'body', base: 0 }));
    expect(child.intent).toBeUndefined();
    expect(child.design.chroma.lens).toEqual(lens);
  });

  test('rejects a child with the task and the body of its base', () => {
    const { runtime, input } = cross(meanOf(), BUDGET, { kind: 'body', base: 0 });
    const request = admissionOf(runtime, input);
    const child = runtime.inspect(runtime.offspringAdmit(request).artifactId);
    const again = inputFor([child, child], input.recipe);
    expect(runtime.offspringPreview(again).diagnostics).toMatchObject([{ code: 'unchanged' }]);
    expect(
      codeOf(() => runtime.offspringAdmit({ ...request, input: again, requestId: 'again' })),
    ).toBe('invalid-offspring');
    expect(runtime.offspringPreview({ ...again, nonce: 2 }).status).toBe('ready');
  });
});

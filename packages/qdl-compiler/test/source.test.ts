import { canonicalize } from '@counterfoil/canonical-json';
import { describe, expect, test } from 'vitest';
import {
  compileIntent,
  encodeHarmonics,
  invertWave,
  recoverProgram,
  runTask,
  sampleWave,
} from '../src/index.js';
import { frameSource, unframeSource } from '../src/genome/frame.js';
import { amounts, faultsOf, intentOf } from './plans.js';

const { id, source, graph } = compileIntent(
  intentOf({ x: amounts([1, 2]) }, { r: ['mean', ['x']] }),
).program;
const recovering = (recovery) => faultsOf(() => recoverProgram(recovery));

function recoverEdited(edit) {
  const edited = structuredClone(graph);
  edit(edited, edited.design);
  return recovering({ source: source.replaceAll(canonicalize(graph), JSON.stringify(edited)) });
}

/** Gives the design a body of chambers, from each one's parent index and hinge. */
function growTree({ anatomy }, parents, hinge = 0) {
  anatomy.components = [null, ...parents].map((parent, index) => ({
    id: `c${index}`,
    kind: 'chamber',
    axes: [0.1, 0.1, 0.1],
    parent:
      parent === null ? null : { component: `c${parent}`, socket: { u: 1, v: 0 }, angle: 0, hinge },
  }));
  anatomy.owners = anatomy.components.flatMap(({ id: component }) => [
    { node: 'r', component, u: [0.5, 1] },
    { node: 'x', component, u: [0, 0.5] },
  ]);
  return anatomy;
}

const lens = {
  kind: 'scalar',
  id: 'a',
  label: 'A',
  unit: '',
  domain: [0, 1],
  bindings: [{ node: 'r', path: [] }],
};

test('a source as an editor saves it has the same id', () => {
  const saved = `\uFEFF${JSON.stringify(JSON.parse(source), null, 8).replaceAll('\n', '\r\n')}\r\n`;
  expect(recoverProgram({ source: saved }).id).toBe(id);
});

test('a source with a key given twice is refused, not read as its last value', () => {
  const edited = source.replaceAll('"value":', '"value":[9],"value":');
  expect(() => recoverProgram({ source: edited })).toThrow(
    expect.objectContaining({
      code: 'invalid-source',
      message: expect.stringContaining('"value"'),
    }),
  );
});

test.each([
  ['text', 'source-budget', 'x'.repeat(65_537)],
  ['JSON, counted in bytes', 'source-budget', JSON.stringify('漢'.repeat(30_000))],
  ['indentation', 'invalid-source', `[${' '.repeat(70_000)}"apply"`],
])('over 64 KiB of %s is %s', (_, code, text) => {
  expect(() => recoverProgram({ source: text })).toThrow(expect.objectContaining({ code }));
});

test.each([
  ['an unknown field', 'unknown-field', (g) => (g.note = 1)],
  ['an unknown field in a node', 'unknown-field', (g) => (g.nodes[1].note = 1)],
  ['an unknown parameter', 'parameter', (g) => (g.nodes[1].params.key = 'a')],
  ['a graph that cannot run', 'refinement', (g) => (g.nodes[0].params.value = [])],
  ['a value of the wrong kind', 'type', (g) => (g.nodes[0].params.value = ['a'])],
  ['a cycle', 'cycle', (g) => (g.nodes[1].inputs = ['r'])],
  ['an unknown output', 'reference', (g) => (g.outputs = ['y'])],
  ['inks out of order', 'schema', (_, d) => (d.ink.ghostAlpha = 0.42)],
  ['ticks that miss 1000', 'schema', (_, d) => (d.motion.gesture.ticks = [250, 250, 250, 251])],
  ['an empty domain', 'schema', (_, d) => (d.chroma.lens = { ...lens, domain: [1, 1] })],
  [
    'a threshold outside the domain',
    'schema',
    (_, d) => (d.chroma.lens = { ...lens, threshold: 2 }),
  ],
  ['a later parent', 'schema', (_, d) => growTree(d, [2, 0])],
  ['a second root', 'schema', (_, d) => growTree(d, [null])],
  ['five children', 'schema', (_, d) => growTree(d, [0, 0, 0, 0, 0])],
  ['five joints', 'schema', (_, d) => growTree(d, [0, 1, 2, 3, 4])],
  ['hinges past 0.35', 'schema', (_, d) => growTree(d, [0, 1, 2], -0.12)],
  ['a gap in the tiling', 'schema', (_, d) => (growTree(d, []).owners[0].u[0] = 0.6)],
  ['an overlap in the tiling', 'schema', (_, d) => (growTree(d, []).owners[0].u[0] = 0.4)],
  ['a node with no tissue', 'missing', (_, d) => (growTree(d, []).owners[0].node = 'x')],
  ['tissue with no node', 'reference', (_, d) => (growTree(d, [0]).owners[0].node = 'y')],
])('recovery refuses %s', (_, code, edit) => {
  expect(recoverEdited(edit)).toEqual(['invalid-source', expect.stringMatching(`^${code} `)]);
});

test('recovery admits a design at its limits', () => {
  expect(recoverEdited((_, design) => growTree(design, [0, 1, 2, 3, 0, 0, 0], 0.0875))).toEqual([]);
});

test.each([
  ['invalid-source', source.slice(0, -1)],
  ['invalid-source', source.replace('[1,2]', '[1,3]')],
  ['invalid-source', source.replaceAll('"repeat",1', '"repeat",9')],
  ['invalid-source', source.replaceAll('"emit"', '"run"')],
  ['invalid-source', source.replaceAll('[1,2]', '[1e999]')],
  ['invalid-source', '['.repeat(100_000) + ']'.repeat(100_000)],
  ['source-budget', JSON.stringify(['x'.repeat(70_000)])],
])('recovery refuses another text with %s (%#)', (code, text) => {
  expect(recovering({ source: text })[0]).toBe(code);
});

describe('genomes', () => {
  const harmonics = encodeHarmonics(source);

  test('refuse a source that is not canonical, a spare row, and text that is not UTF-8', () => {
    expect(recovering({ harmonics: encodeHarmonics(`${source} `) })).toEqual(['invalid-source']);
    const bands = [...harmonics.bands, Array(32).fill(0)];
    expect(recovering({ harmonics: { ...harmonics, bands } })).toEqual(['invalid-source']);
    const frame = Buffer.from(frameSource('a'));
    frame[8] = 0xff;
    frame.writeUInt32BE(Math.imul(0x811c9dc5 ^ 0xff, 0x01000193) >>> 0, 9);
    expect(() => unframeSource(frame)).toThrow('UTF-8');
  });

  test('every band comes back exactly from its wave, and a disturbed wave is refused', () => {
    expect(harmonics.bands.map((band) => invertWave(sampleWave(band)))).toEqual(harmonics.bands);
    const wave = sampleWave(harmonics.bands[0]);
    expect(wave[0]).toBe(harmonics.bands[0].reduce((a, b) => a + b));
    expect(faultsOf(() => invertWave(wave.with(3, wave[3] + 0.01)))).toEqual(['invalid-source']);
    expect(faultsOf(() => invertWave([1]))).toEqual(['invalid-input']);
  });
});

describe('runTask', () => {
  const { design, ...bare } = graph;

  test('reports the graph that ran, and leaves the given one alone', () => {
    const task = runTask(bare, { x: [4, 6] });
    expect([task.output, task.graph.nodes[0].params.value, bare.nodes[0].params.value]).toEqual([
      [5],
      [4, 6],
      [1, 2],
    ]);
  });

  test('refuses an override of anything but a literal, and a value that cannot run', () => {
    expect(faultsOf(() => runTask(bare, { r: 1 }))).toEqual([
      'invalid-input',
      'reference $.overrides.r',
    ]);
    expect(faultsOf(() => runTask(bare, { x: [] }))).toEqual([
      'execution-failed',
      'refinement $.nodes[1]',
    ]);
  });
});

import { fileURLToPath } from 'node:url';
import { designSchema } from '@counterfoil/schemas';
import { describeWithChromium, openBundle } from '@counterfoil/test-support/chromium';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { growAnatomy } from '../../src/body/grow-anatomy.js';
import { defaultDesign } from '../../src/compile/default-design.js';

const chain = (...ops) => ({
  nodes: ['literal', ...ops].map((op, i) => ({ id: `n${i}`, op, inputs: i ? [`n${i - 1}`] : [] })),
});
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const planOf = ({ anatomy }) =>
  anatomy.components
    .slice(0, 2)
    .map(({ id }) => id)
    .join();

const graphs = fc
  .array(
    fc.tuple(
      fc.constantFrom('sum', 'compare', 'action', 'report'),
      fc.array(fc.nat(), { maxLength: 16 }),
    ),
    {
      minLength: 1,
      maxLength: 64,
      size: 'max',
    },
  )
  .map((rows) => ({
    nodes: rows.map(([op, picks], i) => {
      const inputs = i === 0 ? [] : picks.map((pick) => `n${pick % i}`);
      return { id: `n${i}`, op: inputs.length > 0 ? op : 'literal', inputs };
    }),
  }));

function expectValid(graph, seed) {
  const design = defaultDesign(graph, seed);
  expect(designSchema.safeParse(design).error?.issues, `seed ${seed}`).toBeUndefined();
  const owning = new Set(design.anatomy.owners.map(({ node }) => node));
  expect([...owning].sort()).toEqual(graph.nodes.map(({ id }) => id).sort());
}

test('any graph and seed grow a valid body in which every node owns tissue', () => {
  const numRuns = Number(process.env.BODY_RUNS ?? 600);
  fc.assert(fc.property(graphs, fc.nat({ max: 0xffff_ffff }), expectValid), { seed: 1, numRuns });
});

test('the smallest and the largest graph are valid in every plan', () => {
  for (const seed of seeds(300)) {
    expectValid(chain(), seed);
    expectValid(chain(...Array(63).fill('sum')), seed);
  }
});

test('a body is compact, and survives JSON unchanged', () => {
  for (const seed of seeds(200)) {
    const small = growAnatomy(chain('sum'), seed);
    expect(JSON.parse(JSON.stringify(small))).toEqual(small);
    expect(JSON.stringify(small).length).toBeLessThan(4000);
    expect(JSON.stringify(growAnatomy(chain(...Array(63).fill('sum')), seed)).length).toBeLessThan(
      6500,
    );
  }
});

test('a two-node program can take any of sixteen plans, and no two seeds grow one body', () => {
  const bodies = seeds(200).map((seed) => growAnatomy(chain('sum'), seed));
  expect(new Set(bodies.map(planOf)).size).toBe(16);
  expect(new Set(bodies.map(({ anatomy }) => JSON.stringify(anatomy.components))).size).toBe(200);
});

test('under one seed, other operations grow other plans', () => {
  const ops = ['sum', 'mean', 'min', 'max', 'length', 'sort', 'dedupe', 'map', 'clamp', 'get'];
  expect(new Set(ops.map((op) => planOf(growAnatomy(chain(op), 42)))).size).toBeGreaterThan(5);
});

test('the order in which nodes are listed does not change the shape', () => {
  fc.assert(
    fc.property(graphs, (graph) => {
      const reversed = growAnatomy({ nodes: graph.nodes.toReversed() }, 7);
      expect(reversed.anatomy.components).toEqual(growAnatomy(graph, 7).anatomy.components);
    }),
    { seed: 2, numRuns: 50 },
  );
});

test('roles and merges choose the gesture', () => {
  const merged = chain('sum');
  merged.nodes.push(
    { id: 'b', op: 'literal', inputs: [] },
    { id: 'c', op: 'budget', inputs: ['n1', 'b'] },
  );
  const kinds = [chain('sum'), chain('compare'), chain('compare', 'action'), merged].map(
    (graph) => growAnatomy(graph, 1).gesture.kind,
  );
  expect(kinds).toEqual(['glide', 'hover', 'unfurl', 'gather']);
});

test('growing calls no function whose rounding is left to the engine', () => {
  const exact = ['abs', 'floor', 'imul', 'max', 'min', 'round', 'sign'];
  const spies = Object.getOwnPropertyNames(Math)
    .filter((name) => typeof Math[name] === 'function' && !exact.includes(name))
    .map((name) => [name, vi.spyOn(Math, name)]);
  for (const seed of seeds(200)) growAnatomy(chain('sum'), seed);
  const called = spies.filter(([, spy]) => spy.mock.calls.length > 0).map(([name]) => name);
  vi.restoreAllMocks();
  expect(called).toEqual([]);
});

describeWithChromium('in Chromium', (browser) => {
  test('the same bodies grow as in Node', async () => {
    const entry = fileURLToPath(new URL('../../src/body/grow-anatomy.ts', import.meta.url));
    const page = await openBundle(browser(), entry);
    const graph = chain('map', 'sum', 'compare');
    const grown = await page.evaluate(
      ([graph, seeds]) => JSON.stringify(seeds.map((seed) => bundle.growAnatomy(graph, seed))),
      [graph, seeds(200)],
    );
    expect(grown).toBe(JSON.stringify(seeds(200).map((seed) => growAnatomy(graph, seed))));
  });
});

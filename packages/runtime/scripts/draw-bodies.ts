// Draws docs/images/bodies.png with the Chromium named by CHROMIUM, or found on the PATH.
// From the repository's root: tsx --conditions=@counterfoil/source packages/runtime/scripts/draw-bodies.ts
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileIntent } from '@counterfoil/qdl-compiler';
import { GROUND, renderSvg } from '../src/render/index.js';

const PARAMS = {
  map: { kind: 'square' },
  clamp: { min: 0, max: 50 },
  compare: { operator: 'lte', value: 100 },
  filter: { operator: 'gt', value: 2 },
  report: { labels: ['result'] },
  action: { allowed: true, action: 'pay' },
};

/** Each is a list of numbers, then the operations that it passes through. */
const PROGRAMS: [number[], ...string[]][] = [
  [[4, 6, 6], 'sum'],
  [[3, 5, 6], 'sum', 'compare', 'action'],
  [[5, 10, 6], 'map', 'mean', 'report'],
  [[3, 4, 6], 'max', 'compare'],
  [[3, 10, 6], 'filter', 'sum', 'compare', 'action'],
  [[5, 5, 6], 'sort'],
  [[3, 6, 6], 'min', 'compare', 'report'],
  [[2, 4, 6], 'dedupe', 'length'],
  [[8, 4, 6], 'sum', 'clamp', 'report'],
  [[4, 5, 6], 'mean', 'compare', 'action'],
];
const [COLUMNS, SIDE, CAPTION] = [5, 300, 40];

const figures = PROGRAMS.map(([value, ...ops]) => {
  const thought = [JSON.stringify(value), ...ops].join(' → ');
  const { graph } = compileIntent({
    format: 'quineling-intent',
    name: thought,
    thought,
    inputs: [
      { id: 'n0', value, type: { kind: 'array', element: { kind: 'number', unit: 'one' } } },
    ],
    steps: ops.map((op, index) => ({
      id: `n${index + 1}`,
      op,
      inputs: op === 'action' ? [`n${index}`, 'n0'] : [`n${index}`],
      params: PARAMS[op] ?? {},
    })),
    outputs: [`n${ops.length}`],
  }).program;
  const svg = renderSvg({ graph, design: graph.design }, { width: SIDE, height: SIDE, phase: 2 });
  return `<div>${svg}<p>${thought}</div>`;
});

const folder = mkdtempSync(join(tmpdir(), 'bodies-'));
try {
  const page = join(folder, 'bodies.html');
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><style>
      body { margin: 0; display: grid; grid: auto-flow / repeat(${COLUMNS}, ${SIDE}px); background: ${GROUND} }
      svg { display: block; overflow: visible }
      p { margin: 0; height: ${CAPTION}px; font: 12px monospace; color: #8fa3c0; text-align: center }
    </style>${figures.join('')}`,
  );
  execFileSync(
    process.env.CHROMIUM ?? 'chromium',
    [
      '--headless',
      // The sandbox refuses to start as root, and the page holds only what this script wrote.
      '--no-sandbox',
      '--hide-scrollbars',
      `--user-data-dir=${folder}`,
      `--window-size=${COLUMNS * SIDE},${(PROGRAMS.length / COLUMNS) * (SIDE + CAPTION)}`,
      `--screenshot=${fileURLToPath(new URL('../../../docs/images/bodies.png', import.meta.url))}`,
      page,
    ],
    { stdio: 'pipe' },
  );
} finally {
  rmSync(folder, { recursive: true });
}

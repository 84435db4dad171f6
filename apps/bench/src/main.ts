import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { measure, type Measured } from './harness/measure.js';
import { describeMachine, replaceSection } from './harness/page.js';
import { Stage } from './harness/stage.js';
import type { Suite, Workload } from './harness/suite.js';
import { formatTable } from './harness/table.js';
import { SUITES } from './suites/all.js';
import { measureSizes } from './suites/sizes.js';

const PAGE = new URL('../../../docs/performance.md', import.meta.url);

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' } },
});
const filters = positionals.map((filter) => filter.toLowerCase());
const chosen = SUITES.filter((suite) => workloadsOf(suite).length > 0);
const wantsSizes = filters.length === 0 || filters.includes('sizes');
if (chosen.length === 0 && !wantsSizes) {
  const names = SUITES.map(({ name }) => name).join(', ');
  console.error(`Nothing matches. Give a suite (${names}, sizes) or part of a row's name.`);
  process.exit(2);
}

const stage = new Stage();
try {
  for (const suite of chosen) {
    const results = await runSuite(suite);
    const isWhole = results.length === suite.workloads.length;
    if (results.length > 0) report(suite.name, formatTable(suite, results), isWhole);
  }
  if (wantsSizes) report('sizes', await measureSizes(), true);
  report('machine', describeMachine(), filters.length === 0);
} finally {
  await stage.close();
}

/** A filter is a suite's name, or else part of `suite: workload`. */
function workloadsOf(suite: Suite): readonly Workload[] {
  if (filters.includes(suite.name)) return suite.workloads;
  if (suite.isLong) return [];
  if (filters.length === 0) return suite.workloads;
  const parts = filters.filter((filter) => !SUITES.some(({ name }) => name === filter));
  return suite.workloads.filter(({ name }) =>
    parts.some((part) => `${suite.name}: ${name}`.toLowerCase().includes(part)),
  );
}

async function runSuite(suite: Suite): Promise<Measured[]> {
  const results: Measured[] = [];
  const lacks = new Set<string>();
  for (const workload of workloadsOf(suite)) {
    const lack = stage.lacks(workload);
    if (lack) lacks.add(lack);
    else results.push(await measure(suite, workload, await stage.prepare(workload)));
  }
  for (const lack of lacks) console.log(`Rows of ${suite.name} were skipped: ${lack}.\n`);
  return results;
}

function report(section: string, content: string, isWhole: boolean): void {
  console.log(`## ${section}\n\n${content}\n`);
  if (!values.write || !isWhole) return;
  writeFileSync(PAGE, replaceSection(readFileSync(PAGE, 'utf8'), section, content));
}

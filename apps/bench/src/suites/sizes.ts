import { equal } from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { formatGoal, formatRows } from '../harness/table.js';
import { growingHistory } from '../inputs/programs.js';

const TURNS = 200;

/** The targets that are sizes, as a Markdown table. */
export async function measureSizes(): Promise<string> {
  const rows = [];
  for (const length of [150, 1000]) {
    const ratio = await traceOverContent(length);
    rows.push([
      `\`keepArgs\` trace of ${TURNS} turns, ${length.toLocaleString('en')} B messages`,
      `${ratio.toFixed(2)}× its unique content`,
      formatGoal('under 3×', ratio < 3),
    ]);
  }
  for (const names of ['*', '{ RunHost }', '{ readBundle, verifyBundle }']) {
    const kb = await gzippedKb(`export ${names} from '@counterfoil/receipts';`);
    const goal = names === '*' ? formatGoal('under 20 KB', kb < 20) : '';
    rows.push([`Receipts in a browser: \`${names}\``, `${kb.toFixed(1)} KB gzipped`, goal]);
  }
  return formatRows(['What', 'Size', 'Target'], rows);
}

async function traceOverContent(length: number): Promise<number> {
  const { argsOf, RunHost } = await import('@counterfoil/receipts');
  const host = new RunHost({ mode: 'record', runner: 'bench', grants: ['model'], keepArgs: true });
  const answer = await growingHistory(TURNS, length).program(host);
  const { trace } = await host.finish();
  const { messages } = argsOf(trace, TURNS - 1) as { messages: unknown[] };
  equal(messages.length, 2 * TURNS - 1);
  return JSON.stringify(trace).length / JSON.stringify([...messages, answer]).length;
}

async function gzippedKb(contents: string): Promise<number> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles.map(({ text }) => text).join('')).length / 1000;
}

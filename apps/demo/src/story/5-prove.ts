import { readFileSync, writeFileSync } from 'node:fs';
import { readBundle, replay, verifyBundle, type Bundle } from 'counterfoil';
import agent from '../agent/refund-agent.js';
import { FOLDER, type Stage } from '../stage.js';
import type { Completed } from './evidence.js';
import { claim, heading, short, type Fact } from './narrator.js';

export const RUN_FILE = `${FOLDER}/run.json`;

/** Exports the run, and proves it from the file alone. */
export async function prove(stage: Stage, { runId, receipt }: Completed): Promise<Bundle> {
  heading('5', 'The run is proved offline');
  const { counterfoil, model, payments } = stage;
  await stage.stop();
  const servers = [await probe('model', model.url), await probe('payments', payments.url)];
  claim(
    servers.every(([, state]) => state === 'unreachable'),
    'Both servers are stopped',
    ...servers,
  );

  writeFileSync(RUN_FILE, JSON.stringify(await counterfoil.export(runId), undefined, 2));
  const bundle = readBundle(readFileSync(RUN_FILE, 'utf8'));
  const fingerprint = await replay(agent, bundle);
  claim(
    fingerprint === receipt.fp,
    `The agent replays its ${bundle.trace.calls.length} crossings to the same fingerprint`,
    ['recorded', short(receipt.fp)],
    ['replayed', short(fingerprint)],
  );

  const verdict = await verifyBundle(bundle, { publicKeys: counterfoil.publicKeys() });
  const checks = ['signature', 'integrity', 'actions'] as const;
  claim(
    checks.every((check) => verdict[check] === 'passed'),
    'The signed receipt verifies',
    ['checks', checks.map((check) => `${check} ${verdict[check]}`).join(', ')],
  );
  return bundle;
}

async function probe(name: string, url: string): Promise<Fact> {
  const response = await fetch(url).catch(() => undefined);
  return [name, response ? 'still answers' : 'unreachable'];
}

// Saves what this version writes, for every later version to open. Needs Postgres installed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, startCluster } from '@counterfoil/test-support/postgres-cluster';
import manifest from '../../package.json' with { type: 'json' };
import { generateKeyPair, open, Runtime } from '../../src/index.js';
import { refund } from './runner.js';

const version = process.argv[2] ?? manifest.version;
const folder = join(import.meta.dirname, 'fixtures', version);
assert(!existsSync(folder), `${version} already has its fixtures, and they must never change.`);

// The private key lives only as long as this process.
const { privateKey, publicKey } = await generateKeyPair();

const postgres = await startCluster();
await fill(postgres.url);
const flags = ['--schema=counterfoil', '--inserts', '--no-owner', '--no-privileges', postgres.url];
const dump = execFileSync(join(findPostgres(), 'pg_dump'), flags, { encoding: 'utf8' });
await postgres.stop();

const scratch = mkdtempSync(join(tmpdir(), 'counterfoil-'));
const bundle = await fill(join(scratch, 'store.db'));

const runtime = new Runtime();
const { artifact } = runtime.create('[3, 1, 2] | sum');

mkdirSync(folder, { recursive: true });
copyFileSync(join(scratch, 'store.db'), join(folder, 'sqlite.db'));
rmSync(scratch, { recursive: true });
// Without psql's own commands, any client can load it.
save('postgres.sql', dump.replace(/^\\(un)?restrict .*\n/gm, ''));
save('public-key.json', publicKey);
save('bundle.json', bundle);
save('trace.json', bundle.trace);
save('receipt.jws', bundle.signedReceipt);
save('source.json', artifact.source);
save('harmonics.json', artifact.harmonics);
save('colors.json', artifact.colors);
save('artifact-id.txt', artifact.id);

function save(name: string, content: unknown) {
  writeFileSync(
    join(folder, name),
    typeof content === 'string' ? content : JSON.stringify(content),
  );
}

/** Leaves a finished run and a suspended one in `database`, and exports the first. */
async function fill(database: string) {
  const counterfoil = await open({ database, signingKey: privateKey });
  const { runId } = await counterfoil.run(refund, 'A-17', { key: 'finished' });
  const { inputCommitment } = await counterfoil.gate.get('refund:A-17');
  await counterfoil.gate.approve('refund:A-17', { inputCommitment, by: 'on-call' });
  assert.equal((await counterfoil.resume(refund, runId)).status, 'completed');
  assert.equal((await counterfoil.run(refund, 'B-2')).status, 'suspended');
  const exported = await counterfoil.export(runId);
  await counterfoil.close();
  return exported;
}

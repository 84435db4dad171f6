import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const SCHEDULES = Number(process.env.GATE_SCHEDULES ?? 1000);

/** The simulation, bundled with the gate's source, in which one piece may have been replaced. */
async function load(file, rule, replacement) {
  const target = file && join(import.meta.dirname, '../../src', file);
  const source = file && (await readFile(target, 'utf8'));
  if (file) expect(source).toContain(rule);
  const mutate = ({ path }) =>
    path === target ? { contents: source.replace(rule, replacement), loader: 'ts' } : undefined;
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'simulate.ts')],
    bundle: true,
    write: false,
    platform: 'node',
    conditions: ['@counterfoil/source'],
    plugins: [{ name: 'mutate', setup: (plugin) => plugin.onLoad({ filter: /\.ts$/ }, mutate) }],
  });
  const module = { exports: {} };
  new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

test(`${SCHEDULES} schedules break no promise`, { timeout: 3_600_000 }, async ({ annotate }) => {
  const { failure, totals } = await (await load()).search(1, SCHEDULES);
  await annotate(JSON.stringify(totals));
  expect(failure).toBeUndefined();
  expect(totals.paid).toBeGreaterThan(SCHEDULES / 2);
  expect(totals.retried).toBeGreaterThan(SCHEDULES / 5);
  expect(totals.repeats).toBe(0);
});

test('an unguarded payment is repeated only by a worker that froze past its lease', async () => {
  const { failure, totals } = await (await load()).search(1, 1000, { habits: ['unguarded'] });
  expect(failure).toBeUndefined();
  expect(totals.repeats).toBeGreaterThan(0);
});

// prettier-ignore
test.each([
  ['renewing the lease', 'action/lease.ts', 'renewing ??= this.#renew()', 'Promise.resolve()', 'a healthy worker keeps its lease'],
  ['holding the lease past a timeout', 'operation/state.ts', "reason: 'it timed out'", 'lease: undefined', 'a healthy worker keeps its lease'],
  ['asking only after the attempt is over', 'action/reconcile.ts', '&& isSettled', '', 'a healthy worker keeps its lease'],
  ['waiting for requests to settle', 'operation/rules.ts', '+ settleMs -', '-', 'no double effect'],
  ['taking a throw as unknown', 'action/attempt.ts', "? 'FAILED' : 'UNKNOWN'", "? 'FAILED' : 'FAILED'", 'no double effect'],
  ['fencing writes by attempt', 'operation/state.ts', 'return attempt === state.attempt &&', 'return', 'a late worker overwrites nothing'],
  ['knowing its own claim', 'action/claim.ts', 'state?.lease?.claim === token', 'Boolean(state?.lease)', 'one run an attempt'],
  ['counting the lease down', 'action/lease.ts', 'return this.#sentAtMs + leaseMs - clock.elapsedMs()', 'return leaseMs', 'no run on a lost claim'],
  ['checking the lease after a note', 'action/attempt.ts', 'if (!lease.isHeld) throw', 'if (false) throw', 'a note resolves under the lease'],
  ['aborting on a lost lease', 'action/lease.ts', 'if (!this.isHeld) onLost();', '', 'a lost lease aborts the signal'],
  ['keeping the key through doubt', 'action/attempt.ts', 'idempotencyKeyOf(state),', 'String(state.attempt),', 'no double effect'],
  ['accepting a late success', 'operation/state.ts', 'fact.attempt <= state.attempt &&', 'isOpen(state, fact.attempt) &&', 'no lost confirmation'],
  ['flagging a late success', 'operation/state.ts', 'isLatest ? undefined : true', 'undefined', 'a late success is flagged'],
  ['retrying the outcome', 'clock.ts', '[25, 100, 400, 1000]', '[]', 'no lost confirmation'],
  ['guarding the claim against a halt', 'operation/ledger.ts', "last?.type === 'STARTED'", 'false', 'nothing starts after a halt'],
  ['looking for a halt after the claim', 'action/call.ts', 'if (haltSinceClaim)', 'if (false)', 'nothing starts after a halt'],
  ['binding an id to its input', 'operation/state.ts', 'return isBound(state) &&', 'return false &&', 'an id is bound to its input'],
  ['expiring approvals', 'operation/rules.ts', 'nowMs < expiresAtMs', 'true', 'no unapproved effect'],
  ['obeying a rejection', 'operation/rules.ts', "return 'rejected'", "return 'cleared'", 'no unapproved effect'],
  ['taking only true for approval', 'action/approver.ts', 'approved === true', 'approved !== false', 'approved by an approver'],
  ['validating', 'action/validators.ts', 'verdict !== true', 'false', 'no blocked effect'],
  ['anchoring before the claim', 'action/call.ts', 'await anchoring.admit(terms.workflow, operationId);', '', 'anchored before the claim'],
])('without %s, the simulation fails', async (_name, file, rule, replacement, promise) => {
  const { failure } = await (await load(file, rule, replacement)).search(1, 5000, { promise });
  expect(failure?.broken).toContain(promise);
});

import { expect, test } from 'vitest';
import { DefinitiveFailure, readBundle, replay, validators, verifyBundle } from '../src/index.js';
import { approving, opened, payer, refundOf, runnerOf } from './support/desk.js';

const twoTries = runnerOf(
  async (ctx) => {
    await ctx.action(refundOf('A', payer(), { cents: 9000 })).catch(() => {});
    return (await ctx.action(refundOf('A', payer()))).reused;
  },
  { gate: { validators: [validators.bound('cap', ({ cents }) => cents <= 500)] } },
);

async function exported(runner, options) {
  const counterfoil = await opened(approving);
  const { runId } = await counterfoil.run(runner, null);
  const bundle = readBundle(JSON.stringify(await counterfoil.export(runId, options)));
  return { counterfoil, bundle, publicKeys: counterfoil.publicKeys() };
}

/** Each copy of `value` in which one member is changed, removed or added. */
function* edits(value) {
  if (typeof value !== 'object' || value === null) {
    return yield typeof value === 'string'
      ? `${value}0`
      : typeof value === 'number'
        ? value + 1
        : !value;
  }
  const isArray = Array.isArray(value);
  yield isArray ? [...value, value[0] ?? 0] : { ...value, added: 1 };
  for (const [key, member] of Object.entries(value)) {
    const { [key]: _removed, ...rest } = value;
    yield isArray ? value.toSpliced(Number(key), 1) : rest;
    for (const edited of edits(member))
      yield isArray ? value.with(Number(key), edited) : { ...value, [key]: edited };
  }
}

test("an export carries each action's input, approver and events, and passes every check", async () => {
  const { bundle, publicKeys } = await exported(twoTries);
  expect(bundle.actions).toMatchObject([
    { status: 'BLOCKED', input: { cents: 9000 } },
    { status: 'CONFIRMED', input: { cents: 500 }, approval: { by: 'policy' } },
  ]);
  expect(
    await verifyBundle(bundle, { publicKeys, replay: (trace) => replay(twoTries, trace) }),
  ).toMatchObject({
    integrity: 'passed',
    signature: 'passed',
    replay: 'passed',
    actions: 'passed',
    reasons: [],
  });
});

test('an edit to any field of an export fails, with a reason', async () => {
  const { bundle, publicKeys } = await exported(twoTries);
  const all = [...edits(bundle)];
  expect(all.length).toBeGreaterThan(300);
  for (const edited of all) {
    const { integrity, signature, reasons } = await verifyBundle(edited, { publicKeys });
    expect([integrity, signature], JSON.stringify(edited)).toContain('failed');
    expect(reasons.length).toBeGreaterThan(1);
  }
});

test('sound evidence from another journal does not pass for this run', async () => {
  const [own, other] = [await exported(twoTries), await exported(twoTries)];
  const verdict = await verifyBundle({ ...own.bundle, actions: other.bundle.actions });
  expect(verdict).toMatchObject({ integrity: 'failed', actions: 'failed' });
  expect((await verifyBundle({ trace: own.bundle.trace })).actions).toBe('not-checked');
});

test('withholding an action withholds its evidence', async () => {
  const { bundle, publicKeys } = await exported(twoTries, { withhold: [1] });
  expect(JSON.stringify(bundle)).not.toContain('"cents":500');
  expect(await verifyBundle(bundle, { publicKeys })).toMatchObject({
    signature: 'passed',
    actions: 'passed',
    withheld: [0, 1],
  });
});

const SECRET = 'correct-horse-battery';

test.each([
  ['its input', refundOf('A', payer(), { cents: 1, password: SECRET }), {}],
  ['its result', refundOf('A', () => ({ result: { access_token: SECRET } })), {}],
  [
    'its failure',
    refundOf('A', () => Promise.reject(new DefinitiveFailure(`bad key ${SECRET}`))),
    { secrets: [SECRET] },
  ],
])('a secret in %s stays out of the export', async (_, action, options) => {
  const { bundle } = await exported(runnerOf((ctx) => ctx.action(action), options));
  expect(JSON.stringify(bundle)).not.toContain(SECRET);
  expect(await verifyBundle(bundle)).toMatchObject({ integrity: 'passed', actions: 'not-checked' });
});

test("a secret in an attempt's error stays out of the journal", async () => {
  const counterfoil = await opened(approving);
  const action = refundOf('A', () => Promise.reject(new Error(`bad key ${SECRET}`)));
  const outcome = await counterfoil.run(
    runnerOf((ctx) => ctx.action(action), { secrets: [SECRET] }),
    null,
  );
  expect(outcome.actions[0].status).toBe('UNKNOWN');
  expect(JSON.stringify([outcome, await counterfoil.gate.history('refund:A')])).not.toContain(
    SECRET,
  );
  await expect(counterfoil.export(outcome.runId)).rejects.toMatchObject({ code: 'unfinished' });
});

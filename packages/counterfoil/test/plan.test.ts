import { expect, test, vi } from 'vitest';
import { QuinelingError, Runtime } from '../src/index.js';
import { approve, approving, opened, runnerOf } from './support/desk.js';

const intentOf = (actions, guard = true) => ({
  format: 'quineling-intent',
  name: 'Refund',
  thought: 'Refund the lines.',
  inputs: [
    {
      id: 'lines',
      value: [300, 200],
      type: { kind: 'array', element: { kind: 'number', unit: 'cent' } },
    },
    { id: 'guard', value: guard, type: { kind: 'boolean' } },
  ],
  steps: [
    { id: 'total', op: 'sum', inputs: ['lines'], params: {} },
    ...actions.map((action, index) => ({
      id: `act${index}`,
      op: 'action',
      inputs: ['guard', 'total'],
      params: { allowed: true, action },
    })),
  ],
  outputs: ['total', ...actions.map((_, index) => `act${index}`)],
});

function planning(plan, options) {
  const pay = vi.fn((cents) => ({ result: cents }));
  const actions = { refund: { id: (cents) => `refund:${cents}`, run: pay } };
  return { pay, runner: runnerOf((ctx) => ctx.plan(plan, { actions, ...options })) };
}

test("a plan's effect waits at the gate, and is paid once however often the plan repeats", async () => {
  const counterfoil = await opened();
  const { pay, runner } = planning(intentOf(['refund']), { repeats: 3 });
  const { runId } = await counterfoil.run(runner, null);
  await approve(counterfoil, 'refund:500');
  const { output, receipt } = await counterfoil.resume(runner, runId);
  expect(output.artifactId).toBe(new Runtime().compile(intentOf(['refund']), { repeats: 3 }).id);
  expect([output.outputs[0], output.actions]).toMatchObject([500, [{ result: 500 }]]);
  expect(await counterfoil.replay(runner, runId)).toBe(receipt.fp);
  expect(pay).toHaveBeenCalledOnce();

  const changed = planning(intentOf(['refund'], false), { repeats: 3 }).runner;
  await expect(counterfoil.replay(changed, runId)).rejects.toMatchObject({
    reason: 'call-mismatch',
    seq: 0,
  });
});

test.each(['wire', 'toString'])(
  'the effect %s has no handler, which stops them all',
  async (name) => {
    const { pay, runner } = planning(intentOf(['refund', name]));
    expect((await (await opened(approving)).run(runner, null)).error.code).toBe('unhandled-effect');
    expect(pay).not.toHaveBeenCalled();
  },
);

test('a skipped action reaches no gate, and a plan grants nothing', async () => {
  const counterfoil = await opened(approving);
  expect(
    (await counterfoil.run(planning(intentOf(['refund'], false)).runner, null)).actions,
  ).toEqual([]);
  const ungranted = { ...planning(intentOf(['refund'])).runner, grants: [] };
  expect((await counterfoil.run(ungranted, null)).error.code).toBe('capability-denied');
});

test('a thought is a plan, and one that is not understood throws its diagnostics', async () => {
  const counterfoil = await opened();
  expect((await counterfoil.run(planning('[2,4,6] L | sum').runner, null)).output.outputs).toEqual([
    12,
  ]);
  const { runner } = planning('do the right thing');
  const { error, runId, receipt, lossy } = await counterfoil.run(runner, null);
  expect(error).toBeInstanceOf(QuinelingError);
  expect([error.code, error.diagnostics.length > 0, lossy]).toEqual(['invalid-intent', true, []]);
  expect(await counterfoil.replay(runner, runId)).toBe(receipt.fp);
});

import { createAgent } from '@counterfoil/action-gates';
import { expect, test } from 'vitest';
import { startPayee } from './payee.js';

export function faultScenarios(kit) {
  for (const [name, { code, apply }] of Object.entries(kit.faults)) {
    test(`a database that is ${name} blocks the action, and nothing is lost`, async () => {
      const [location, payee] = await Promise.all([kit.createLocation(), startPayee()]);
      const pay = (worker, id, timeoutMs?) =>
        worker.call('pay', {
          payee: payee.url,
          id,
          input: { memo: 'x'.repeat(50_000) },
          timeoutMs,
        });
      const before = await kit.startWorker(location);
      await pay(before, 'before');
      await before.call('close');
      await before.release();

      const fault = await apply(location);
      const during = await kit.startWorker(location, fault);
      const { error } = await pay(during, 'during', code === 'STORE_LOCKED' ? 2000 : undefined);
      expect(error).toMatchObject({ code: 'JOURNAL_UNAVAILABLE', cause: code });
      expect(payee.ledger).toEqual(['before']);
      await during.kill();

      await fault.repair();
      const after = await kit.startWorker(location);
      expect((await pay(after, 'before')).value).toMatchObject({ reused: true });
      expect((await pay(after, 'during')).value).toMatchObject({ reused: false, attempt: 1 });
      expect(payee.ledger).toEqual(['before', 'during']);
      const report = await createAgent({ journal: kit.open(location).journal }).gate.audit();
      expect(report).toMatchObject({ verdict: 'tail-unverified', operations: 2 });
    });
  }
}

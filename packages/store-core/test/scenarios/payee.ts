import { serve } from '@counterfoil/test-support/loopback';
import { onTestFinished } from 'vitest';

/**
 * A payment service with its own ledger. It pays as often as it is asked, so a repeat shows. Its one
 * courtesy is to keep its word: an attempt that it has reported as never seen is refused afterwards.
 */
export async function startPayee(onPayment = (_count: number) => {}) {
  const ledger: string[] = [];
  const receipts = new Map();
  const closed = new Set();
  const lookups = { confirmed: 0, not_executed: 0 };

  const server = await serve((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://payee');
    const id = searchParams.get('id');
    const attempt = `${id}#${searchParams.get('attempt')}`;
    if (pathname === '/lookup') {
      const status = receipts.has(attempt) ? 'confirmed' : 'not_executed';
      lookups[status]++;
      closed.add(attempt);
      response.end(JSON.stringify({ status, result: receipts.get(attempt) }));
    } else if (closed.has(attempt) && !receipts.has(attempt)) {
      response.writeHead(410).end();
    } else {
      receipts.set(attempt, { line: ledger.push(id) });
      onPayment(ledger.length);
      response.end(JSON.stringify(receipts.get(attempt)));
    }
  });
  onTestFinished(() => server.close());
  return { url: server.url, ledger, lookups };
}

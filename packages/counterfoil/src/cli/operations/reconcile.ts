import { EXIT, type Report } from '../report.js';
import { withGate, type StoreOptions } from '../store.js';
import { count, nextSteps } from '../terminal/format.js';
import { status } from '../terminal/style.js';
import { table } from '../terminal/table.js';
import { visible } from '../terminal/visible.js';

export async function reconcile(module: string, { database }: StoreOptions): Promise<Report> {
  const results = await withGate({ database, module }, (gate) => gate.reconcileAll());
  if (results.length === 0) return { json: results, text: () => ['No operation is unknown.'] };

  const unknown = results.filter((result) => result.status === 'UNKNOWN').length;
  const rows = results.map((result) => [
    visible(result.operationId),
    String(result.attempt),
    status(result.status),
    visible(result.reason ?? ''),
  ]);
  return {
    json: results,
    exitCode: unknown > 0 ? EXIT.failed : EXIT.done,
    text: () => [
      table(['OPERATION', 'ATTEMPT', 'STATUS', 'WHY'], rows),
      `\n${results.length - unknown} of ${count(results.length, 'operation')} settled.`,
      nextSteps([unknown > 0 ? 'resolve <id> --as <outcome>' : 'runs --resumable'], { database }),
    ],
  };
}

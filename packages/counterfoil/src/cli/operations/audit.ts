import type { AuditOptions, AuditReport } from '@counterfoil/action-gates';
import { isJsonObject, type Json } from '@counterfoil/canonical-json';
import { readJson } from '../input/json.js';
import { EXIT, type Report } from '../report.js';
import { withGate, type StoreOptions } from '../store.js';
import { count, nextSteps } from '../terminal/format.js';
import { bold, dim, FAILED, PASSED, WAITING } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';
import { UsageError } from '../usage-error.js';

const HEADLINES: Record<AuditReport['verdict'], string> = {
  valid: `${PASSED} ${bold('Valid')}`,
  'tail-unverified': `${WAITING} ${bold('Sound, but its end is unverified')}`,
  invalid: `${FAILED} ${bold('Invalid')}`,
};

export async function audit(
  options: StoreOptions & { heads?: string; module?: string },
): Promise<Report> {
  const expectedHeads = options.heads === undefined ? undefined : await readHeads(options.heads);
  const report = await withGate(options, (gate) => gate.audit({ expectedHeads }));
  const { verdict, message, operations, events, checkpoints } = report;
  const checked = [
    count(operations, 'operation'),
    count(events, 'event'),
    count(checkpoints, 'checkpoint'),
  ];
  return {
    json: report,
    exitCode: verdict === 'invalid' ? EXIT.failed : EXIT.done,
    text: () => [
      `${HEADLINES[verdict]}  ${dim(checked.join(', '))}`,
      `  ${visible(message)}`,
      verdict === 'tail-unverified' &&
        nextSteps(['audit --json > audit.json', 'audit --heads audit.json'], options),
    ],
  };
}

async function readHeads(argument: string): Promise<AuditOptions['expectedHeads']> {
  const given = (await readJson(argument, '--heads')) as Json;
  const heads = isJsonObject(given) ? given.heads : given;
  // The gate checks each head.
  if (Array.isArray(heads)) return heads as unknown as AuditOptions['expectedHeads'];
  throw new UsageError('bad-usage', '--heads takes what `counterfoil audit --json` printed.');
}

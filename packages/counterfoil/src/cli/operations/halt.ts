import type { Halt, Review } from '@counterfoil/action-gates';
import type { Report } from '../report.js';
import { withGate, type StoreOptions } from '../store.js';
import { moment, nextSteps } from '../terminal/format.js';
import { bold, PASSED, red } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';
import { operatorName } from './operator.js';

export function halt(options: StoreOptions & Review): Promise<Report> {
  return withGate(options, async (gate) => {
    await gate.halt({ reason: options.reason, by: operatorName(options.by) });
    const current = await gate.currentHalt();
    return {
      json: { halted: true, ...current },
      text: () => [
        current && describeHalt(current),
        'No new attempt will start. Attempts that have started go on.',
        nextSteps(['unhalt'], options),
      ],
    };
  });
}

export function unhalt(options: StoreOptions & Review): Promise<Report> {
  return withGate(options, async (gate) => {
    const lifted = await gate.currentHalt();
    if (!lifted) return { json: { halted: false }, text: () => ['The gate is not halted.'] };
    await gate.resumeAfterReview({ reason: options.reason, by: operatorName(options.by) });
    return {
      json: { halted: false, lifted },
      text: () => [
        `${PASSED} Lifted the halt that was raised ${statement(lifted)}`,
        nextSteps(['runs --resumable'], options),
      ],
    };
  });
}

export function describeHalt(halt: Halt): string {
  return `${red(bold('■ Halted'))} ${statement(halt)}`;
}

function statement({ by, atMs, reason }: Halt): string {
  return visible(`${by ? `by ${by} ` : ''}at ${moment(atMs)}${reason ? `: ${reason}` : ''}`);
}

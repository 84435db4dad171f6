import type { Halt, Review } from '@counterfoil/action-gates';
import type { Report } from '../report.js';
import { withGate, type StoreOptions } from '../store.js';
import { moment, nextSteps } from '../terminal/format.js';
import { bold, PASSED, red } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';
import { operatorName } from './operator.js';

export function halt(reason: string | undefined, options: StoreOptions & Review): Promise<Report> {
  return withGate(options, async (gate) => {
    await gate.halt(reviewOf(reason, options));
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

export function unhalt(
  reason: string | undefined,
  options: StoreOptions & Review,
): Promise<Report> {
  return withGate(options, async (gate) => {
    const lifted = await gate.currentHalt();
    if (!lifted) return { json: { halted: false }, text: () => ['The gate is not halted.'] };
    await gate.resumeAfterReview(reviewOf(reason, options));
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

/** A halt is urgent, so its reason is taken with or without `--reason`. */
function reviewOf(reason: string | undefined, options: Review): Review {
  const reasons = [options.reason, reason].filter(Boolean);
  return { reason: reasons.join(' ') || undefined, by: operatorName(options.by) };
}

function statement({ by, atMs, reason }: Halt): string {
  return visible(`${by ? `by ${by} ` : ''}at ${moment(atMs)}${reason ? `: ${reason}` : ''}`);
}

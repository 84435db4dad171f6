import { deepEqual, equal } from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { Fixtures, Start } from '../harness/suite.js';
import { times } from './random.js';

export interface Payment {
  readonly id: string;
  readonly cents: number;
}

export type Pay = (payment: Payment) => Promise<{ paid: number }>;

/** Wraps an effect so that it happens at most once for each id, durably. */
export type Guard = (pay: Pay, fixtures: Fixtures) => Promise<Pay>;

/** How payments arrive. */
export interface Traffic {
  readonly callers: number;
  /** How many one timed run makes. */
  readonly count: number;
  /** Whether each effect takes 1 to 5 ms. Otherwise it is instant. */
  readonly isSlow?: boolean;
}

/** Makes new payments through `guard`, and checks that it ran each once and refuses a repeat. */
export function paying(guard: Guard, { callers, count, isSlow }: Traffic): Start {
  return async (fixtures) => {
    const prefix = crypto.randomUUID();
    const paymentAt = (index: number): Payment => ({
      id: `${prefix}:${index}`,
      cents: 100 + index,
    });
    let issued = 0;
    let effects = 0;
    const pay = await guard(async ({ cents }) => {
      effects++;
      if (isSlow) await setTimeout(1 + (cents % 5));
      return { paid: cents };
    }, fixtures);

    const callUntil = async (end: number): Promise<void> => {
      while (issued < end) await pay(paymentAt(issued++));
    };
    return {
      items: count,
      run() {
        const end = issued + count;
        return Promise.all(times(callers, () => callUntil(end)));
      },
      async check() {
        const last = paymentAt(issued - 1);
        deepEqual(await pay(last), { paid: last.cents });
        equal(effects, issued);
      },
    };
  };
}

import { CounterfoilError } from '@counterfoil/canonical-json';
import type { Commands, Failure } from '../../server/messages.js';
import { queryOf, type Query } from './route.js';

/** Reads from the server. Rejects with an error that says what to do. */
export function get<Answer>(path: string, query: Query = {}): Promise<Answer> {
  return ask(`${path}${queryOf(query)}`);
}

export function post<Answer>(path: string, body: string): Promise<Answer> {
  return ask(path, { method: 'POST', body });
}

/** Sends an operator's decision, then has every live view read again. */
export async function command<Name extends keyof Commands>(
  name: Name,
  body: Commands[Name],
): Promise<void> {
  try {
    await post(name, JSON.stringify(body));
  } finally {
    dispatchEvent(new Event(CHANGED));
  }
}

export const CHANGED = 'counterfoil:changed';

async function ask<Answer>(address: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`api/${address}`, init).catch((cause: unknown) => {
    const advice = 'Run "counterfoil dashboard" again, and open the address that it prints.';
    throw new CounterfoilError('offline', `The dashboard has stopped. ${advice}`, { cause });
  });
  if (response.ok) return (await response.json()) as Answer;
  if (!response.headers.get('content-type')?.includes('json')) {
    throw new CounterfoilError('refused', await response.text());
  }
  const { code, message } = (await response.json()) as Failure;
  throw new CounterfoilError(code, message);
}

import type { Gate } from '@counterfoil/action-gates';
import { CounterfoilError } from '@counterfoil/canonical-json';
import type { Counterfoil } from '../counterfoil.js';
import { loadRunner } from './input/runner-module.js';

/** The option of every command that opens the store. */
export interface StoreOptions {
  readonly database?: string | undefined;
}

/** Opens the store for the length of `use`. Unless `create` is set, it makes nothing on disk. */
export async function withStore<Result>(
  { database, create = false }: StoreOptions & { readonly create?: boolean },
  use: (counterfoil: Counterfoil) => Promise<Result>,
): Promise<Result> {
  // Loaded here, since some commands need a store only for some arguments.
  const { open } = await import('../open.js');
  const counterfoil = await open({ database, create });
  try {
    return await use(counterfoil);
  } catch (error) {
    // The gate calls a missing store an outage, but here it is a wrong folder or path.
    const { cause } = Object(error) as Partial<Error>;
    throw cause instanceof CounterfoilError && cause.code === 'STORE_NOT_FOUND' ? cause : error;
  } finally {
    await counterfoil.close();
  }
}

/** As `withStore`, for the gate: that of the runner in `module`, if one is named. */
export async function withGate<Result>(
  options: StoreOptions & { readonly module?: string | undefined },
  use: (gate: Gate) => Promise<Result>,
): Promise<Result> {
  const runner = options.module === undefined ? undefined : await loadRunner(options.module);
  return withStore(options, (counterfoil) =>
    use(runner ? counterfoil.gateOf(runner) : counterfoil.gate),
  );
}

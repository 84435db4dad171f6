import type { CounterfoilError } from '@counterfoil/canonical-json';

/** The one error that stops a run. The first cause sticks. */
export class Halt {
  #error: CounterfoilError | undefined;
  #announce: (error: CounterfoilError) => void = () => undefined;
  readonly #listeners: ((error: CounterfoilError) => unknown)[] = [];

  /** Settles once every listener has wound down. */
  readonly done = new Promise<CounterfoilError>((resolve) => (this.#announce = resolve));

  get error(): CounterfoilError | undefined {
    return this.#error;
  }

  listen(listener: (error: CounterfoilError) => unknown): void {
    this.#listeners.push(listener);
  }

  /** Gives the error that stopped the run, which may be an earlier one. */
  raise(error: CounterfoilError): CounterfoilError {
    if (this.#error) return this.#error;
    this.#error = error;
    const windingDown = this.#listeners.map((listener) => listener(error));
    void Promise.allSettled(windingDown).then(() => this.#announce(error));
    return error;
  }

  assertRunning(): void {
    if (this.#error) throw this.#error;
  }
}

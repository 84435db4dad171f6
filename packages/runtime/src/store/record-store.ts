import { QuinelingError } from '@counterfoil/qdl-compiler';
import { jsonBytes } from '@counterfoil/qdl-compiler/internal';
import type { ExecutionRecord } from '@counterfoil/schemas';

const MAX_RECORD_BYTES = 2 * 1024 * 1024;
const MAX_BYTES = 64 * 1024 * 1024;

/** The runs of one runtime. When it is full it refuses; it never evicts. */
export class RecordStore {
  readonly #records = new Map<string, ExecutionRecord>();
  readonly #maxCount: number;
  #bytes = 0;

  constructor(maxCount: number) {
    this.#maxCount = maxCount;
  }

  /** The stored record itself, which must not be changed or handed out. */
  get(id: string): ExecutionRecord {
    const record = this.#records.get(id);
    if (record) return record;
    throw new QuinelingError(
      'unknown-record',
      'This runtime has no record with that id; run the artifact here first.',
      { path: '$.recordId' },
    );
  }

  /** Keeps a record, or refuses it and changes nothing. */
  add(record: ExecutionRecord): void {
    if (this.#records.size >= this.#maxCount) {
      throw full(
        `The runtime holds its ${this.#maxCount} records; raise maxRecords or use a new runtime.`,
      );
    }
    const bytes = jsonBytes(record);
    if (bytes > MAX_RECORD_BYTES) {
      throw full(`The record is ${bytes} bytes, over 2 MiB; use fewer repeats or smaller values.`);
    }
    if (this.#bytes + bytes > MAX_BYTES)
      throw full('The records would pass 64 MiB; use a new runtime.');
    this.#records.set(record.id, record);
    this.#bytes += bytes;
  }
}

const full = (message: string): QuinelingError => new QuinelingError('resource-limit', message);

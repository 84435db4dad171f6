import { digest } from '@counterfoil/canonical-json';
import { QuinelingError, type Compiled } from '@counterfoil/qdl-compiler';
import { snapshotBytes } from './snapshot.js';

const MAX_BYTES = 32 * 1024 * 1024;

/** An admission that has passed every check. Commit it before staging another. */
export interface Staged {
  /** What the store will hold: an earlier entry, if it has the same source and needs no change. */
  readonly entry: Compiled;
  /** Cannot fail. */
  readonly commit: () => void;
}

/** Called when a stored program is about to gain its companion. Its result runs at the commit. */
export type FirstCompanionHook = (entry: Compiled) => () => void;

/** The programs of one runtime. When it is full it refuses; it never evicts. */
export class ArtifactStore {
  readonly #entries = new Map<string, { entry: Compiled; bytes: number }>();
  readonly #maxCount: number;
  readonly #onFirstCompanion: FirstCompanionHook;
  #bytes = 0;

  constructor(maxCount: number, onFirstCompanion: FirstCompanionHook) {
    this.#maxCount = maxCount;
    this.#onFirstCompanion = onFirstCompanion;
  }

  /** The stored entry itself, which must not be changed or handed out. */
  get(id: string, path = '$.artifactId'): Compiled {
    const stored = this.#entries.get(id);
    if (stored) return stored.entry;
    throw new QuinelingError(
      'unknown-artifact',
      'This runtime has no artifact with that id; compile or recover it here first.',
      { path },
    );
  }

  /** Makes every check of an admission, and changes nothing until `commit`. */
  stage({ program, companion }: Compiled): Staged {
    const stored = this.#entries.get(program.id);
    if (stored && (stored.entry.companion || !companion)) {
      if (companion && digest(companion.intent) !== digest(stored.entry.companion?.intent)) {
        throw new QuinelingError(
          'metadata-conflict',
          'This source is already stored with another intent (its thought, units or assumptions differ). Use that artifact, another seed, or another runtime.',
        );
      }
      return { entry: stored.entry, commit: () => undefined };
    }
    if (!stored && this.#entries.size >= this.#maxCount) {
      throw new QuinelingError(
        'resource-limit',
        `The runtime holds its ${this.#maxCount} artifacts; raise maxArtifacts or use a new runtime.`,
      );
    }
    const entry = { program: stored?.entry.program ?? program, companion };
    const bytes = snapshotBytes(entry);
    const growth = bytes - (stored?.bytes ?? 0);
    if (this.#bytes + growth > MAX_BYTES) {
      throw new QuinelingError(
        'resource-limit',
        'The artifacts would pass 32 MiB; use a new runtime.',
      );
    }
    const commitHook = stored && this.#onFirstCompanion(entry);
    return {
      entry,
      commit: () => {
        this.#entries.set(program.id, { entry, bytes });
        this.#bytes += growth;
        commitHook?.();
      },
    };
  }
}

import { digest } from '@counterfoil/canonical-json';
import { QuinelingError } from '@counterfoil/qdl-compiler';
import type { LineageRequest, OffspringAdmitRequest } from '@counterfoil/schemas';
import type { Admission, Derivation, LineagePage } from '../offspring/types.js';

// Each admission adds one derivation at most, and a derivation names at most 64 nodes, in under
// 16 KiB. So this one limit also holds derivations to 128, to 32 KiB each, and to 4 MiB in all.
const MAX_ADMISSIONS = 128;
const DEFAULT_PAGE = 16;

/** Every admission's answer, by its request id, and the derivations that they stored. */
export class AdmissionLedger {
  readonly #answers = new Map<string, { requestDigest: string; answer: Admission }>();
  readonly #derivations: Derivation[] = [];

  /** The first answer to this request, if it has had one. */
  recall(request: OffspringAdmitRequest): Admission | undefined {
    const earlier = this.#answers.get(request.requestId);
    if (!earlier || earlier.requestDigest === digest(request)) return earlier?.answer;
    throw new QuinelingError(
      'metadata-conflict',
      'This requestId was used for another admission. Repeat that request exactly, or choose a new id.',
      { path: '$.requestId' },
    );
  }

  /** Throws if there is no room; the function that it returns records the admission, and cannot fail. */
  stage(request: OffspringAdmitRequest, derivation: Derivation, answer: Admission): () => void {
    if (this.#answers.size >= MAX_ADMISSIONS) {
      throw new QuinelingError(
        'resource-limit',
        `This runtime has made its ${MAX_ADMISSIONS} admissions. Recover the sources that you need in a new one.`,
      );
    }
    const requestDigest = digest(request);
    return () => {
      this.#answers.set(request.requestId, { requestDigest, answer });
      if (!this.#derivations.some(({ id }) => id === derivation.id))
        this.#derivations.push(derivation);
    };
  }

  /** A cursor is a position in the whole list, which only grows, so later admissions never move it. */
  page({ artifactId, cursor = 0, limit = DEFAULT_PAGE }: LineageRequest): LineagePage {
    const matches = this.#derivations
      .slice(cursor)
      .filter(({ childArtifactId }) => artifactId === undefined || childArtifactId === artifactId);
    const next = matches[limit];
    return {
      derivations: matches.slice(0, limit),
      ...(next && { nextCursor: this.#derivations.indexOf(next) }),
    };
  }
}

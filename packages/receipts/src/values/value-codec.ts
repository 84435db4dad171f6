import {
  classCodec,
  decode,
  encode,
  JsonError,
  type Codec,
  type EncodeOptions,
  type Json,
  type Loss,
} from '@counterfoil/canonical-json';
import { CapabilityDenied, RunError } from '../errors.js';
import { TRACE_LIMITS } from '../limits.js';
import { Masker } from '../secrets/masker.js';
import type { Secrets } from '../secrets/secrets.js';

/** What a child call can throw through its parent's executor. */
const OWN_CODECS: readonly Codec[] = /* @__PURE__ */ [CapabilityDenied, RunError, JsonError].map(
  (type) => classCodec<Error>(type),
);

const MAX_REMEMBERED_CALLS = 32;

/** A value that was never refused, and the first loss of each class in it. */
export interface Kept {
  readonly json: Json;
  readonly losses: readonly Loss[];
  readonly size: number;
}

/** Arguments as they are compared. */
export interface EncodedArgs {
  readonly json: Json;
  readonly hasSecrets: boolean;
  /** A placeholder that the program itself passed. */
  readonly placeholder: string | undefined;
}

/** The arguments of `now`, `random` and `uuid`. */
export const NO_ARGS: EncodedArgs = { json: null, hasSecrets: false, placeholder: undefined };

/** Takes the values of one run into and out of its trace, with its codecs and its secrets. */
export class ValueCodec {
  readonly secrets: Secrets;
  readonly codecs: readonly Codec[];
  readonly #sent: Masker;
  readonly #received: Masker;
  readonly #lastArgs = new Map<string, { json: Json; secretCount: number }>();

  constructor(secrets: Secrets, codecs: readonly Codec[] = []) {
    this.secrets = secrets;
    this.codecs = [...codecs, ...OWN_CODECS];
    this.#sent = new Masker(secrets, 'sent');
    this.#received = new Masker(secrets, 'received');
  }

  /**
   * Throws, with the path, on what cannot be captured. What the last arguments under the same
   * `callName` held is not encoded again, which is most of a history that is resent.
   */
  args(args: unknown, callName = ''): EncodedArgs {
    const { codecs, secrets } = this;
    const mask = this.#sent;
    const last = this.#lastArgs.get(callName);
    const previous = last?.secretCount === secrets.count ? last.json : undefined;
    const json = this.#masked(args, mask, { codecs, comparable: true, mask, previous });
    if (this.#lastArgs.size >= MAX_REMEMBERED_CALLS) this.#lastArgs.clear();
    // A part that holds a placeholder must be seen each time, to be reported.
    if (!mask.hasSecrets) this.#lastArgs.set(callName, { json, secretCount: secrets.count });
    if (mask.size > TRACE_LIMITS.bodySize) throw tooLarge('The arguments of a call');
    return { json, hasSecrets: mask.hasSecrets, placeholder: mask.placeholder };
  }

  /** An input, which a resume must get back exactly. Throws on what cannot be kept. */
  exact(value: unknown): Json {
    const mask = this.#received;
    const json = this.#masked(value, mask, { codecs: this.codecs, mask });
    if (mask.size > TRACE_LIMITS.bodySize) throw tooLarge('An input');
    return json;
  }

  response(value: unknown): Kept {
    return this.#lossy(value, this.#received);
  }

  output(value: unknown): Json {
    const { json, size } = this.#lossy(value, this.#sent);
    if (size > TRACE_LIMITS.bodySize) throw tooLarge('An output');
    return json;
  }

  decode(json: Json, onLoss?: (loss: Loss) => void): unknown {
    return decode(json, { codecs: this.codecs, onLoss });
  }

  #lossy(value: unknown, mask: Masker): Kept {
    const losses: Loss[] = [];
    const onLoss = (loss: Loss): void => noteLoss(losses, loss);
    const json = this.#masked(value, mask, { codecs: this.codecs, onLoss, mask });
    const { size } = mask;
    return size > TRACE_LIMITS.bodySize
      ? { json: null, losses: [{ path: '$' }], size }
      : { json, losses, size };
  }

  #masked(value: unknown, mask: Masker, options: EncodeOptions): Json {
    const known = this.secrets.count;
    mask.reset();
    const json = encode(value, options);
    if (this.secrets.count === known) return json;
    // A secret that was learned late in the value may stand earlier in it too.
    mask.reset();
    return encode(value, { ...options, previous: undefined });
  }
}

export function noteLoss(losses: Loss[], loss: Loss): void {
  if (!losses.some(({ className }) => className === loss.className)) losses.push(loss);
}

export function tooLarge(what: string): RunError {
  return new RunError(
    'too-large',
    `${what} may hold ${TRACE_LIMITS.bodySize / 2 ** 20} MiB at most; pass a reference to the data instead.`,
  );
}

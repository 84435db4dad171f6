import { digest, type Json } from '@counterfoil/canonical-json';
import { maskSites, sitesOf } from '../secrets/sites.js';
import type { Crossing } from '../trace/trace.js';
import { Packer } from '../values/packer.js';

/** What a program asked for, with its arguments encoded. */
export interface Asked extends Pick<Crossing, 'kind' | 'capability' | 'name'> {
  readonly args: Json;
}

/** Recorded crossings that the program has yet to issue. Identical ones match in order. */
export class Expectations {
  readonly #crossings: readonly Crossing[];
  readonly #calls: readonly Crossing[];
  readonly #taken = new Set<Crossing>();
  readonly #packer = new Packer();
  #cursor = 0;
  /** Latest first. Built when a call first comes out of order, which in most runs is never. */
  #byIdentity: Map<string, Crossing[]> | undefined;
  /** The latest crossing for each way that secrets stand in a call. Built as late. */
  #byLayout: Map<string, Crossing> | undefined;

  /** `crossings` are some of a trace's `calls`. */
  constructor(crossings: readonly Crossing[], calls: readonly Crossing[]) {
    this.#calls = calls;
    this.#crossings = crossings;
  }

  /** The earliest one. */
  get first(): Crossing | undefined {
    return this.#crossings[this.#cursor];
  }

  *[Symbol.iterator](): Generator<Crossing> {
    for (let index = this.#cursor; index < this.#crossings.length; index++) {
      const crossing = this.#crossings[index];
      if (crossing && !this.#taken.has(crossing)) yield crossing;
    }
  }

  /** Removes and gives the crossing that was asked for, if there is one. */
  take(asked: Asked): Crossing | undefined {
    if (!this.first) return undefined;
    const found = this.#find(asked, asked.args) ?? this.#findUnderOtherKeys(asked);
    if (found === this.first) this.#cursor++;
    else if (found) this.#taken.add(found);
    while (this.#taken.size > 0 && this.#taken.delete(this.first)) this.#cursor++;
    return found;
  }

  #find(asked: Asked, args: Json): Crossing | undefined {
    const argsDigest = digest(this.#packer.pack(args));
    const { first } = this;
    if (first?.argsDigest === argsDigest && isSameCall(first, asked)) return first;
    this.#byIdentity ??= this.#index();
    const identical = this.#byIdentity.get(identityOf(asked, argsDigest)) ?? [];
    for (let found; (found = identical.at(-1)); identical.pop()) {
      if (found.seq >= (first?.seq ?? Infinity) && !this.#taken.has(found)) return found;
    }
    return undefined;
  }

  /** Tries the places of the earliest one's secrets, and then each other way that they stand. */
  #findUnderOtherKeys(asked: Asked): Crossing | undefined {
    const findLike = (crossing: Crossing | undefined): Crossing | undefined =>
      crossing?.detail?.secrets && isSameCall(crossing, asked)
        ? this.#find(asked, maskSites(asked.args, sitesOf(crossing, this.#calls)))
        : undefined;
    const { first } = this;
    let found = findLike(first);
    if (found) return found;
    this.#byLayout ??= new Map([...this].map((crossing) => [layoutOf(crossing), crossing]));
    for (const [layout, latest] of this.#byLayout) {
      if (latest.seq < (first?.seq ?? 0)) this.#byLayout.delete(layout);
      else if ((found = findLike(latest))) break;
    }
    return found;
  }

  #index(): Map<string, Crossing[]> {
    const index = new Map<string, Crossing[]>();
    for (const crossing of [...this].reverse()) {
      const identity = identityOf(crossing, crossing.argsDigest);
      const identical = index.get(identity) ?? [];
      index.set(identity, identical);
      identical.push(crossing);
    }
    return index;
  }
}

type Call = Omit<Asked, 'args'>;

export function isSameCall(a: Call, b: Call): boolean {
  return a.name === b.name && a.capability === b.capability && a.kind === b.kind;
}

export function identityOf({ kind, capability, name }: Call, argsDigest = ''): string {
  return `${kind}\0${capability}\0${name}\0${argsDigest}`;
}

function layoutOf(crossing: Crossing): string {
  const { secrets, secretsFrom } = crossing.detail ?? {};
  return secrets ? identityOf(crossing, JSON.stringify([secrets, secretsFrom])) : '';
}

import { digest, type Json, type JsonObject } from '@counterfoil/canonical-json';
import { firstDifference } from './compare.js';
import type { Piece } from './piece-list.js';
import { referenceTo } from './pieces.js';

/** Fixed by the trace format: anything of this weight or more is cut into pieces. */
const PIECE_WEIGHT = 512;
const SCALAR_WEIGHT = 8;
const REFERENCE_WEIGHT = 80;
/** The memory of earlier values is dropped once it covers this much. */
const MAX_REMEMBERED_WEIGHT = 64 * 2 ** 20;

/** A full block that followed some piece, as it was before packing, and the piece that it made. */
interface Successor {
  readonly block: string | readonly Json[];
  readonly digest: string;
}

/**
 * Replaces the large parts of encoded arguments by references to pieces, which are known by their
 * digests. Long texts and lists become chains of blocks, so a history that is resent with one more
 * message is stored once, and its old part is compared with the last call's instead of hashed.
 */
export class Packer {
  readonly #keep: ((digest: string, piece: Piece) => void) | undefined;
  readonly #successors = new Map<string | null, Successor>();
  #rememberedWeight = 0;
  /** The weight of the value that `pack` returned last. */
  #weight = 0;

  /** `keep` hears of every piece at least once. */
  constructor(keep?: (digest: string, piece: Piece) => void) {
    this.#keep = keep;
  }

  /** Parts of `json` are remembered, so the caller must not change it afterwards. */
  pack(json: Json): Json {
    if (typeof json === 'string') return this.#text(json);
    if (Array.isArray(json)) return this.#list(json);
    if (typeof json === 'object' && json !== null) return this.#object(json);
    this.#weight = SCALAR_WEIGHT;
    return json;
  }

  #text(text: string): Json {
    let last: string | null = null;
    let start = 0;
    while (text.length >= PIECE_WEIGHT && start < text.length) {
      const splitsPair = (text.codePointAt(start + PIECE_WEIGHT - 1) ?? 0) > 0xffff;
      const slice = text.slice(start, start + PIECE_WEIGHT + Number(splitsPair));
      const known = this.#successors.get(last);
      start += slice.length;
      if (known?.block === slice) {
        last = known.digest;
      } else {
        // A slice would keep the whole of a long text alive, once for each time that it grew.
        const block = text.length > 8 * PIECE_WEIGHT ? structuredClone(slice) : slice;
        last = this.#piece(last, block, block.length, block);
      }
    }
    return this.#result(last, text, text.length + SCALAR_WEIGHT);
  }

  #list(items: Json[]): Json {
    let last: string | null = null;
    for (let start = 0; start < items.length;) {
      const known = this.#successors.get(last);
      if (known && continuesWith(items, start, known.block)) {
        last = known.digest;
        start += known.block.length;
        continue;
      }
      const block: Json[] = [];
      let weight = SCALAR_WEIGHT;
      while (weight < PIECE_WEIGHT && start + block.length < items.length) {
        block.push(this.pack(items[start + block.length] ?? null));
        weight += this.#weight;
      }
      const isFull = weight >= PIECE_WEIGHT;
      if (last === null && !isFull) return this.#result(null, block, weight);
      const original = isFull ? items.slice(start, start + block.length) : undefined;
      last = this.#piece(last, block, weight, original);
      start += block.length;
    }
    return this.#result(last, items, SCALAR_WEIGHT);
  }

  #object(object: JsonObject): Json {
    const packed = { ...object };
    let weight = SCALAR_WEIGHT;
    for (const key of Object.keys(object)) {
      packed[key] = this.pack(object[key] ?? null);
      weight += key.length + this.#weight;
    }
    const piece = weight < PIECE_WEIGHT ? null : this.#piece(null, packed, weight);
    return this.#result(piece, packed, weight);
  }

  #result(piece: string | null, inline: Json, inlineWeight: number): Json {
    this.#weight = piece === null ? inlineWeight : REFERENCE_WEIGHT;
    return piece === null ? inline : referenceTo(piece);
  }

  #piece(last: string | null, block: Json, weight: number, original?: Successor['block']): string {
    const piece: Piece = [last, block];
    const made = digest(piece);
    this.#keep?.(made, piece);
    this.#rememberedWeight += weight;
    if (this.#rememberedWeight > MAX_REMEMBERED_WEIGHT) {
      this.#successors.clear();
      this.#rememberedWeight = 0;
    }
    if (original !== undefined) this.#successors.set(last, { block: original, digest: made });
    return made;
  }
}

function continuesWith(items: Json[], start: number, block: Successor['block']): boolean {
  return (
    typeof block !== 'string' &&
    block.every(
      (item, index) =>
        item === items[start + index] || !firstDifference(item, items[start + index]),
    )
  );
}

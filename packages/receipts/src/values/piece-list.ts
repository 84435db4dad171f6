import { digest, type Json } from '@counterfoil/canonical-json';
import { firstDifference } from './compare.js';

/** The digest of the piece before it in its chain, and a block. */
export type Piece = [before: string | null, block: Json];

/** Pieces by their digests. Each comes after the one before it. */
export type PieceTable = ReadonlyMap<string, Piece>;

/** Fixed by the trace format. It keeps a small file from expanding without end. */
const MAX_SHARED_LENGTH = 4096;

/**
 * Pieces as a trace lists them. The piece before is given by its index. A block that only adds to
 * an earlier one, as the end of a growing history does, is `[that one's index, the addition, '+']`.
 * One that repeats an earlier one, as in a history whose beginning changes, is that one's index.
 */
export function listPieces(pieces: readonly (readonly [digest: string, piece: Piece])[]): Json[] {
  const indexes = new Map<string | null, number>(pieces.map(([made], index) => [made, index]));
  const latestAfter = new Map<string | null, { index: number; block: Json }>();
  const firstWith = new Map<string, number>();
  return pieces.map(([, [before, block]], index) => {
    const text = JSON.stringify(block);
    const repeated = firstWith.get(text);
    if (repeated === undefined && text.length <= MAX_SHARED_LENGTH) firstWith.set(text, index);
    const sibling = latestAfter.get(before);
    latestAfter.set(before, { index, block });
    const addition = repeated === undefined && sibling && additionTo(sibling.block, block);
    return addition
      ? [sibling.index, addition, '+']
      : [indexes.get(before) ?? null, repeated ?? block];
  });
}

/** Undoes `listPieces`. It leaves out an entry that makes no piece, for the caller to miss. */
export function pieceTable(list: readonly Json[] = []): Map<string, Piece> {
  const made: ([string, Piece] | undefined)[] = [];
  for (const entry of list) {
    const piece = Array.isArray(entry) ? pieceOf(entry, made) : undefined;
    made.push(piece && [digest(piece), piece]);
  }
  return new Map(made.filter((found) => found !== undefined));
}

function pieceOf(entry: Json[], made: readonly ([string, Piece] | undefined)[]): Piece | undefined {
  const [link, block = null, mark] = entry;
  const earlier = typeof link === 'number' ? made[link] : undefined;
  if (entry.length === 2) {
    const own = typeof block === 'number' ? made[block]?.[1][1] : block;
    if (own === undefined || (own !== block && !isShareable(own))) return undefined;
    return link === null ? [null, own] : earlier && [earlier[0], own];
  }
  if (entry.length !== 3 || mark !== '+' || !earlier) return undefined;
  const [before, start] = earlier[1];
  if (!isShareable(start)) return undefined;
  if (typeof start === 'string' && typeof block === 'string') return [before, start + block];
  return Array.isArray(start) && Array.isArray(block) ? [before, [...start, ...block]] : undefined;
}

function additionTo(start: Json, block: Json): Json | undefined {
  const isSameKind = typeof start === typeof block;
  if (!isSameKind || !isSequence(start) || !isSequence(block)) return undefined;
  const isPrefix = !firstDifference(start, block.slice(0, start.length));
  return isPrefix && isShareable(start) ? block.slice(start.length) : undefined;
}

function isSequence(block: Json): block is string | Json[] {
  return typeof block === 'string' || Array.isArray(block);
}

function isShareable(block: Json): boolean {
  return JSON.stringify(block).length <= MAX_SHARED_LENGTH;
}

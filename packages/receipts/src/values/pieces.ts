import { isJsonObject, MAX_DEPTH, type Json } from '@counterfoil/canonical-json';
import { TraceError } from '../errors.js';
import { TRACE_LIMITS } from '../limits.js';
import type { Crossing } from '../trace/trace.js';
import { listPieces, type Piece, type PieceTable } from './piece-list.js';

export function referenceTo(piece: string): Json {
  return { $cf: 'Piece', v: piece };
}

/** The pieces that the kept arguments of `calls` need, as a trace lists them. Throws if one is missing. */
export function piecesInUse(calls: readonly Crossing[], table: PieceTable): Json[] {
  const used = new Set<string>();
  for (const { seq, args } of calls) {
    const pending = [args];
    while (pending.length > 0) {
      const json = pending.pop();
      const target = targetOf(json);
      if (target === undefined) {
        if (typeof json !== 'object' || json === null) continue;
        for (const member of Object.values(json)) pending.push(member);
      } else if (!used.has(target)) {
        const piece = pieceAt(table, target, seq);
        used.add(target);
        pending.push(piece[1], piece[0] === null ? null : referenceTo(piece[0]));
      }
    }
  }
  return listPieces([...table].filter(([made]) => used.has(made)));
}

/** A crossing's kept arguments with every reference expanded. */
export function unpackArgs({ seq, args }: Crossing, table: PieceTable): Json | undefined {
  // Pieces can repeat one another, so a small file could expand without end.
  let room = 4 * TRACE_LIMITS.bodySize;
  const expand = (json: Json, depth: number): Json => {
    room -= typeof json === 'string' ? json.length + 1 : 16;
    if (room < 0 || depth > 2 * MAX_DEPTH) {
      throw new TraceError('too-large', `The arguments of crossing ${seq} are too large.`, { seq });
    }
    if (typeof json !== 'object' || json === null) return json;
    if (Array.isArray(json)) return json.map((item) => expand(item, depth + 1));
    const blocks: Json[] = [];
    for (let link = targetOf(json) ?? null; link !== null;) {
      const [before, block] = pieceAt(table, link, seq);
      blocks.push(expand(block, depth + 1));
      link = before;
    }
    const [first] = blocks.reverse();
    if (Array.isArray(first)) return blocks.flat();
    if (blocks.length > 1) return blocks.filter((block) => typeof block === 'string').join('');
    return (
      first ??
      Object.fromEntries(Object.entries(json).map(([key, item]) => [key, expand(item, depth + 1)]))
    );
  };
  return args === undefined ? undefined : expand(args, 0);
}

function targetOf(json: Json | undefined): string | undefined {
  const isReference = isJsonObject(json) && json.$cf === 'Piece';
  return isReference && typeof json.v === 'string' ? json.v : undefined;
}

function pieceAt(table: PieceTable, target: string, seq: number): Piece {
  const piece = table.get(target);
  if (piece) return piece;
  throw new TraceError(
    'digest-mismatch',
    `A piece of the arguments of crossing ${seq} was edited or removed.`,
    { path: '$.pieces', seq },
  );
}

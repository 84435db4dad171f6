import { invalidOption } from '../host/options.js';
import { checkTrace } from '../trace/check-trace.js';
import type { Crossing, Trace, Withheld } from '../trace/trace.js';
import { pieceTable } from '../values/piece-list.js';
import { piecesInUse } from '../values/pieces.js';

/**
 * A copy of `trace` without the arguments and responses of the given crossings, or without its
 * `'input'` or `'output'`. It still verifies, and cannot be replayed. This is not erasure: a short
 * body can be guessed from its digest, and other bodies may repeat what these held.
 */
export function withhold(trace: Trace, bodies: readonly Withheld[]): Trace {
  checkTrace(trace);
  const { input, output, pieces, withheld: before = [], ...rest } = trace;
  const chosen = new Set([...before, ...bodies]);
  const all: Withheld[] = ['input', ...trace.calls.keys(), 'output'];
  const withheld = all.filter((body) => chosen.has(body));
  if (withheld.length < chosen.size) {
    const last = trace.calls.length - 1;
    throw invalidOption(`\`withhold\` takes "input", "output" and this run's seqs, 0 to ${last}`);
  }
  const calls = trace.calls.map((crossing) =>
    chosen.has(crossing.seq) ? bare(crossing) : crossing,
  );
  const kept = piecesInUse(calls, pieceTable(pieces));
  return {
    ...rest,
    calls,
    ...(!chosen.has('input') && { input }),
    ...(!chosen.has('output') && { output }),
    ...(kept.length > 0 && { pieces: kept }),
    ...(withheld.length > 0 && { withheld }),
  };
}

function bare(crossing: Crossing): Crossing {
  const { args: _args, response: _response, detail: _detail, ...rest } = crossing;
  return rest;
}

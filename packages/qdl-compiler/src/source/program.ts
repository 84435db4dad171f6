import { canonicalize, sha256 } from '@counterfoil/canonical-json';
import { designSchema, QDL_LIMITS, type Graph, type Term } from '@counterfoil/schemas';
import { diagnosticAt, refusal, type QuinelingError } from '../errors.js';
import { designFaults } from '../graph/check-graph.js';
import { issuesOf, toDiagnostic } from '../json/issues.js';

/** A self-reproducing program. Its parts are shared, so treat it as read-only. */
export interface Program {
  /** `ql_` and the SHA-256 of `source`. */
  readonly id: string;
  /** `term` in canonical JSON. */
  readonly source: string;
  readonly sourceBytes: number;
  readonly term: Term;
  readonly graph: Graph;
  readonly repeats: number;
}

const utf8 = /* @__PURE__ */ new TextEncoder();

/** The program for a checked graph in a design of the caller's making, which is checked here. */
export function assemble(graph: Graph, repeats: number): Program {
  const issues = issuesOf(designSchema, graph.design).map((issue) =>
    toDiagnostic(issue, ['design']),
  );
  const faults = issues.length > 0 ? issues : designFaults(graph, graph.design);
  if (faults.length > 0) throw refusal('invalid-source', faults);
  return programOf(graph, repeats);
}

/** The program that runs a checked graph `repeats` times and then rebuilds its own source. */
export function programOf(graph: Graph, repeats: number): Program {
  // Given its own quotation as x, the constructor builds the application of itself to it.
  const quotedX: Term = ['makeQuote', ['var', 'x']];
  const constructor: Term = [
    'lambda',
    'x',
    [
      'seq',
      ['repeat', repeats, ['task', ['quote', graph]]],
      ['emit', ['makeApply', ['makeRun', quotedX], quotedX]],
    ],
  ];
  const term: Term = ['apply', ['run', ['quote', constructor]], ['quote', constructor]];
  const source = canonicalize(term);
  const bytes = utf8.encode(source);
  if (bytes.length > QDL_LIMITS.sourceBytes) throw overBudget('source', bytes.length);
  return { id: `ql_${sha256(bytes)}`, source, sourceBytes: bytes.length, term, graph, repeats };
}

/** The refusal of a graph or a source that is over 64 KiB. */
export function overBudget(what: 'graph' | 'source', bytes: number): QuinelingError {
  const message = `The ${what} is ${bytes} bytes, over the ${QDL_LIMITS.sourceBytes} allowed. A source holds its graph twice; use less data.`;
  return refusal('source-budget', [diagnosticAt([], 'source-budget', message)]);
}

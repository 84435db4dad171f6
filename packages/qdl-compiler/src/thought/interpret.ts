import {
  compileOptionsSchema,
  thoughtSchema,
  type CompileOptions,
  type ParseResult,
  type Unresolved,
} from '@counterfoil/schemas';
import { compileChecked, type Compiled } from '../compile/compile.js';
import { QuinelingError } from '../errors.js';
import { readInput, readOptions } from '../json/boundary.js';
import { copyJson } from '../json/copy.js';
import { askedOutside } from './outside.js';
import { Reading } from './reading.js';
import { Unclear } from './words.js';

/** What a thought was taken to mean and, if it is supported, its program. */
export type Interpreted =
  | { result: Extract<ParseResult, { status: 'supported' }>; compiled: Compiled }
  | { result: Unresolved; compiled?: undefined };

/** Reads a thought. It is `supported` only if it compiles; otherwise the diagnostics say why. */
export function parseThought(thought: string): ParseResult {
  return interpretThought(thought).result;
}

/** Reads and compiles a thought. It throws only for bad arguments, never for what the thought says. */
export function interpretThought(thought: string, options?: CompileOptions): Interpreted {
  const reading = new Reading(readInput(thoughtSchema, thought, { at: ['thought'] }));
  const chosen = readOptions(compileOptionsSchema, options);
  const { assumptions, sourceMap } = reading;
  try {
    const checked = reading.intent();
    const compiled = compileChecked(checked, chosen, sourceMap);
    const understood = copyJson({ intent: checked.intent, assumptions, sourceMap });
    return { result: { status: 'supported', diagnostics: [], ...understood }, compiled };
  } catch (caught) {
    const { status, diagnostics } = explain(caught, thought, reading);
    return { result: { status, diagnostics, assumptions, sourceMap: [] } };
  }
}

function explain(
  caught: unknown,
  thought: string,
  reading: Reading,
): Pick<Unresolved, 'status' | 'diagnostics'> {
  if (caught instanceof Unclear) {
    const outside = askedOutside(thought);
    if (outside) return { status: 'unsupported', diagnostics: [outside] };
    const { message, span } = caught;
    return {
      status: 'clarify',
      diagnostics: [{ code: 'syntax', path: '$.thought', message, span }],
    };
  }
  if (!(caught instanceof QuinelingError) || caught.code === 'invalid-input') throw caught;
  const diagnostics = caught.diagnostics.map((diagnostic) => {
    const located = reading.locate(diagnostic);
    // In `sort continuously`, the word that is not a key of the data was never meant as one.
    return (located.code === 'path' ? askedOutside(thought, located.span) : undefined) ?? located;
  });
  const isUnsupported = diagnostics.some(
    ({ code }) => code === 'unsupported' || code === 'unavailable-capability',
  );
  return { status: isUnsupported ? 'unsupported' : 'inconsistent', diagnostics };
}

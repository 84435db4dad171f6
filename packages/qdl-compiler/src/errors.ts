import {
  brandError,
  CounterfoilError,
  formatPath,
  type ErrorDetails,
  type PathSegment,
} from '@counterfoil/canonical-json';
import type { Diagnostic } from '@counterfoil/schemas';

/** Why a QDL request was refused. */
export type QuinelingErrorCode =
  | 'invalid-input'
  | 'invalid-intent'
  | 'source-budget'
  | 'invalid-source'
  | 'unknown-artifact'
  | 'unknown-record'
  | 'stale-record'
  | 'resource-limit'
  | 'execution-failed'
  | 'cancelled'
  | 'metadata-conflict'
  | 'invalid-offspring'
  | 'stale-state'
  | 'unknown-world';

/** A {@link QuinelingError} as plain data. */
export interface QuinelingErrorJson {
  code: QuinelingErrorCode;
  message: string;
  path: string;
  diagnostics: Diagnostic[];
}

/** Every refusal of the compiler and the runtime. A refused request has changed nothing. */
export class QuinelingError extends CounterfoilError<QuinelingErrorCode> {
  static {
    brandError(this, 'QuinelingError');
  }

  /** Where the input is at fault; `$` for the whole of it. */
  declare readonly path: string;
  /** Every independent fault that was found, if the input was examined in detail. */
  readonly diagnostics: Diagnostic[];

  constructor(
    code: QuinelingErrorCode,
    message: string,
    details: ErrorDetails & { readonly diagnostics?: Diagnostic[] } = {},
  ) {
    super(code, message, { path: details.path ?? '$', cause: details.cause });
    this.diagnostics = details.diagnostics ?? [];
  }

  toJSON(): QuinelingErrorJson {
    const { code, message, path, diagnostics } = this;
    return { code, message, path, diagnostics };
  }
}

const MAX_DIAGNOSTICS = 256;
const MAX_SHOWN_LENGTH = 200;

/** The error for one or more diagnostics. Its message and path are those of the first. */
export function refusal(code: QuinelingErrorCode, diagnostics: Diagnostic[]): QuinelingError {
  const [first] = diagnostics;
  const others =
    diagnostics.length > 1 ? ` See diagnostics for ${diagnostics.length - 1} more.` : '';
  const message = first ? `${shorten(first.path)}: ${first.message}${others}` : code;
  return new QuinelingError(code, message, {
    path: first?.path,
    diagnostics: diagnostics.slice(0, MAX_DIAGNOSTICS),
  });
}

/** A diagnostic whose path is given as keys and indexes. */
export function diagnosticAt(
  path: readonly PathSegment[],
  code: string,
  message: string,
): Diagnostic {
  return { code, path: formatPath(path), message };
}

/** A user's text as it appears in a message: quoted, escaped and cut short. */
export function quote(text: string): string {
  return JSON.stringify(shorten(text));
}

/** Text cut to a length that suits a message. */
export function shorten(text: string): string {
  if (text.length <= MAX_SHOWN_LENGTH) return text;
  return `${text.slice(0, MAX_SHOWN_LENGTH).toWellFormed()}…`;
}

/** A broken rule, thrown by code that does not know which node it is working for. */
export class Fault extends Error {
  readonly code: string;
  readonly path: PathSegment[];

  constructor(code: string, message: string, path: PathSegment[] = []) {
    super(message);
    this.code = code;
    this.path = path;
  }
}

/** The diagnostic for a caught {@link Fault} under `path`. Anything else is thrown again. */
export function diagnose(caught: unknown, path: readonly PathSegment[]): Diagnostic {
  if (!(caught instanceof Fault)) throw caught;
  return diagnosticAt([...path, ...caught.path], caught.code, caught.message);
}

/** Adds a step to the front of a caught {@link Fault}'s path, so that no walk has to carry one. */
export function within(segment: PathSegment, caught: unknown): unknown {
  if (caught instanceof Fault) caught.path.unshift(segment);
  return caught;
}

import type { Diagnostic } from '@counterfoil/schemas';
import type { core, ZodType } from 'zod';
import { diagnosticAt, quote } from '../errors.js';

/** A schema's complaint, with the keys and indexes that lead to its place. */
export interface Issue {
  readonly code: string;
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** Everything that `schema` finds wrong with a value that has passed the boundary. */
export function issuesOf(schema: ZodType, value: unknown): Issue[] {
  const { error } = schema.safeParse(value);
  return error?.issues.flatMap((issue) => translate(issue, value)) ?? [];
}

/** An issue as a diagnostic, with its path placed under `root`. */
export function toDiagnostic(issue: Issue, root: Issue['path'] = []): Diagnostic {
  return diagnosticAt([...root, ...issue.path], issue.code, issue.message);
}

function translate(issue: core.$ZodIssue, root: unknown): Issue[] {
  const path = issue.path.filter((segment) => typeof segment !== 'symbol');
  const inNode = path[0] === 'steps' || path[0] === 'nodes' ? path[2] : undefined;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      code: inNode === 'params' ? 'parameter' : 'unknown-field',
      path: [...path, key],
      message: `There is no field ${quote(key)} here; remove it.`,
    }));
  }
  const found = valueAt(root, path);
  if (found === undefined) {
    const code = inNode === 'params' && path.length > 3 ? 'parameter' : 'missing';
    return [{ code, path, message: 'This is required.' }];
  }
  if (inNode === 'op' && typeof found === 'string') {
    return [{ code: 'unsupported', path, message: `A step has no operation ${quote(found)}.` }];
  }
  return [{ code: codeOf(issue, path, inNode), path, message: sentence(issue.message) }];
}

function codeOf(issue: core.$ZodIssue, path: Issue['path'], inNode: unknown): string {
  const own: unknown = issue.code === 'custom' ? issue.params?.code : undefined;
  if (typeof own === 'string') return own;
  if (inNode === 'params') return 'parameter';
  if (inNode === 'inputs') return 'ports';
  if (path[0] === 'format') return 'format';
  return issue.code === 'too_big' ? 'limit' : 'schema';
}

function valueAt(root: unknown, path: Issue['path']): unknown {
  return path.reduce<unknown>(
    (value, key) => (value as Record<string, unknown> | null)?.[key],
    root,
  );
}

/** Our own rules are worded to follow a subject, as in "must not repeat"; zod's are whole. */
function sentence(message: string): string {
  return /^[a-z]/.test(message) ? `This ${message}.` : `${message}.`;
}

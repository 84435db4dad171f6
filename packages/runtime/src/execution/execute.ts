import { digest } from '@counterfoil/canonical-json';
import { QuinelingError, type Program } from '@counterfoil/qdl-compiler';
import type { ExecutionRecord } from '@counterfoil/schemas';
import { interpret } from './interpreter.js';

/**
 * Runs a program, and checks that it emitted exactly its own source and, if it has a `parent`, that
 * every cycle gave the parent's outputs.
 */
export function execute({ id, source, term }: Program, parent?: ExecutionRecord): ExecutionRecord {
  const result = interpret(term);
  if (result.emitted.length !== 1 || result.emitted[0] !== source) {
    throw new QuinelingError('execution-failed', 'The program did not emit exactly its source.');
  }
  const record = { id: `run_${crypto.randomUUID()}`, artifactId: id, source, result };
  if (parent === undefined) return record;
  if (outputsDigest(record) !== outputsDigest(parent)) {
    throw new QuinelingError('execution-failed', "The copy's outputs are not its parent's.");
  }
  return { ...record, parentRecordId: parent.id };
}

function outputsDigest({ result }: ExecutionRecord): string {
  return digest(result.tasks.map(({ output }) => output));
}

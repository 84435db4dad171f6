import { isJsonObject, type Json } from '@counterfoil/canonical-json';
import {
  QuinelingError,
  type Artifact,
  type CompileOptions,
  type Intent,
  type RecoveryInput,
  type Runtime,
} from '@counterfoil/runtime';
import { isFile, readText, type Source } from '../input/files.js';
import { parseJson } from '../input/json.js';
import type { Report } from '../report.js';
import { UsageError } from '../usage-error.js';
import { refusal } from './diagnostics.js';

/** A word such as `plans/refund.json`, which is a mistyped path sooner than a thought. */
const LOOKS_LIKE_PATH = /^[^[{|"]*\.[a-z]+$/i;

/** A thought may begin with JSON too, so a source, an intent or a genome is told by its own mark. */
const IS_DOCUMENT = /^\s*(?:\[\s*"apply"\s*,\s*\[|\{.*"quineling-)/s;

/** The text that an argument gives or names, the same whatever its line ends. */
export async function readPlan(argument: string): Promise<Source> {
  const isPath = isFile(argument) || LOOKS_LIKE_PATH.test(argument);
  const { name, text } = isPath ? await readText(argument) : { name: 'The plan', text: argument };
  return { name, text: text.replace(/\r\n?/g, '\n').trimEnd() };
}

/** Builds the program that an argument stands for, and reports on it or on its faults. */
export async function withPlan(
  runtime: Runtime,
  argument: string,
  { seed, repeats }: CompileOptions,
  report: (artifact: Artifact) => Report | Promise<Report>,
): Promise<Report> {
  const source = await readPlan(argument);
  const options = {
    ...(seed !== undefined && { seed }),
    ...(repeats !== undefined && { repeats }),
  };
  if (!IS_DOCUMENT.test(source.text)) {
    const created = runtime.create(source.text, options);
    return created.artifact ? report(created.artifact) : refusal(created, source.text);
  }
  const document = parseJson(source) as Json;
  const recovery = recoveryOf(document);
  if (recovery && Object.keys(options).length > 0) {
    const problem = 'is already compiled, so --seed and --repeats cannot change it';
    throw new UsageError('bad-usage', `${source.name} ${problem}. Give its thought or intent.`);
  }
  try {
    // The runtime validates whatever it is given.
    const intent = document as unknown as Intent;
    return await report(recovery ? runtime.recover(recovery) : runtime.compile(intent, options));
  } catch (error) {
    if (!(error instanceof QuinelingError) || error.code !== 'invalid-intent') throw error;
    return refusal({ status: 'inconsistent', diagnostics: error.diagnostics }, '');
  }
}

/** What to recover, if a document is a source, a genome or an artifact. */
export function recoveryOf(document: Json): RecoveryInput | undefined {
  if (Array.isArray(document)) return { source: JSON.stringify(document) };
  if (!isJsonObject(document)) return undefined;
  if (typeof document.source === 'string') return { source: document.source };
  if ('bands' in document) return { harmonics: document } as unknown as RecoveryInput;
  return 'pixels' in document ? ({ colors: document } as unknown as RecoveryInput) : undefined;
}

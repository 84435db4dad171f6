import type { Json } from '@counterfoil/canonical-json';
import { leavesOf, type Leaf } from '../values/leaves.js';
import type { Secrets } from './secrets.js';
import { mergeSpans, replaceSpans, spansByPart, type Span } from './spans.js';

/** The members in which model APIs stream a text, a few characters in each event. */
const DELTAS =
  /"(?:content|text|delta|arguments|partial_json|thinking)": ?"((?:[^"\\]|\\.){1,4096})(?=")/g;

/** Where a streamed text holds secrets, those that are spread over server-sent events included. */
export function spansInStream(text: string, secrets: Secrets): Span[] {
  const deltas = /^(?:data|event|id|retry)?:/.test(text) ? [...text.matchAll(DELTAS)] : [];
  const parts = deltas.map((delta) => delta[1] ?? '');
  const spread = spansByPart(parts, secrets.spansIn(parts.join(''), 'received'));
  const spans = deltas.flatMap(({ 0: match, 1: part = '', index }, nth) => {
    const offset = index + match.length - part.length;
    return (spread[nth] ?? []).map((span) => ({
      ...span,
      start: span.start + offset,
      end: span.end + offset,
    }));
  });
  return mergeSpans([...spans, ...secrets.spansIn(text, 'received')]);
}

/** Masks the parts of one text, wherever its boundaries fall. */
export function maskParts(parts: readonly string[], find: (text: string) => Span[]): string[] {
  const spans = spansByPart(parts, find(parts.join('')));
  return parts.map((part, index) => replaceSpans(part, spans[index] ?? []));
}

/** Masks known secrets in encoded chunks, in place. The strings at one path are one text. */
export function maskAcrossChunks(chunks: Json[], secrets: Secrets): void {
  if (secrets.count === 0) return;
  const columns = new Map<string, Leaf[]>();
  for (const leaf of leavesOf(chunks)) {
    const path = leaf.path.join();
    const column = columns.get(path) ?? [];
    columns.set(path, column);
    column.push(leaf);
  }
  for (const column of columns.values()) {
    const parts = column.map(({ text }) => text);
    const masked = maskParts(parts, (text) => secrets.knownIn(text));
    masked.forEach((part, index) => column[index]?.replace(part));
  }
}

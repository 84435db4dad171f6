/** A stretch of text, and what takes its place. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly placeholder: string;
}

/** In order, with overlapping spans made one. Of equal spans, the one given first wins. */
export function mergeSpans(spans: Span[]): Span[] {
  if (spans.length < 2) return spans;
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (!last || span.start >= last.end) merged.push(span);
    else if (span.end > last.end) merged[merged.length - 1] = { ...last, end: span.end };
  }
  return merged;
}

/** Shares out merged spans of a joined text among its parts. A placeholder is never split. */
export function spansByPart(parts: readonly string[], spans: readonly Span[]): Span[][] {
  let offset = 0;
  let next = 0;
  return parts.map(({ length }) => {
    const own: Span[] = [];
    for (let span = spans[next]; span && span.start < offset + length; span = spans[++next]) {
      own.push({
        start: Math.max(span.start - offset, 0),
        end: Math.min(span.end - offset, length),
        placeholder: span.start >= offset ? span.placeholder : '',
      });
      if (span.end > offset + length) break;
    }
    offset += length;
    return own;
  });
}

export function replaceSpans(text: string, spans: readonly Span[]): string {
  let replaced = '';
  let offset = 0;
  for (const { start, end, placeholder } of spans) {
    replaced += text.slice(offset, start) + placeholder;
    offset = end;
  }
  return replaced + text.slice(offset);
}

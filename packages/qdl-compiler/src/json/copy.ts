/** A deep copy of JSON that has passed the boundary, with nothing shared and -0 turned to 0. */
export function copyJson<Value>(value: Value): Value {
  return copy(value) as Value;
}

// Every result of the runtime is a copy, and `structuredClone` is some ten times slower than this.
function copy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value;
  if (Array.isArray(value)) return value.map(copy);
  const record: Record<string, unknown> = { ...value };
  for (const key of Object.keys(record)) {
    const member = record[key];
    if (typeof member === 'object' || member === 0) record[key] = copy(member);
  }
  return record;
}

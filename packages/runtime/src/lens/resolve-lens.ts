import type { Design, Json, Lens, LensBinding } from '@counterfoil/schemas';

/** What a lens shows for one binding. Only the last three statuses come with a number. */
export type LensReading = LensBinding &
  (
    | {
        /** No record, cycle or entry; a record of another source; no finite number at the path. */
        status: 'missing' | 'stale' | 'invalid';
      }
    | {
        /** Below the domain, above it, or inside it, ends included. */
        status: 'underflow' | 'overflow' | 'valid';
        value: number;
        /** Where the value lies in the domain, held between 0 and 1. */
        position: number;
      }
  );

/** The part of an execution record that a lens reads. */
export interface LensRecord {
  readonly source: string;
  readonly result: {
    readonly tasks: readonly { readonly trace: readonly { edge: string; value: Json }[] }[];
  };
}

/**
 * Reads each binding of the artifact's lens, in order, from one cycle of a record (counted from 0).
 * An artifact without a lens gives an empty list.
 */
export function resolveLens(
  artifact: { readonly source: string; readonly design: Design },
  record?: LensRecord | null,
  cycle = 0,
): LensReading[] {
  const lens = artifact.design.chroma?.lens;
  if (lens === undefined) return [];
  return lens.bindings.map(({ node, path }): LensReading => {
    const binding = { node, path: [...path] };
    if (record && record.source !== artifact.source) return { ...binding, status: 'stale' };
    const entry = record?.result.tasks[cycle]?.trace.find(({ edge }) => edge === node);
    if (entry === undefined) return { ...binding, status: 'missing' };
    return read(lens, binding, path.reduce<Json | undefined>(step, entry.value));
  });
}

function read(
  { domain: [low, high] }: Lens,
  binding: LensBinding,
  value: Json | undefined,
): LensReading {
  if (typeof value !== 'number' || !Number.isFinite(value))
    return { ...binding, status: 'invalid' };
  if (value < low) return { ...binding, status: 'underflow', value, position: 0 };
  if (value > high) return { ...binding, status: 'overflow', value, position: 1 };
  return { ...binding, status: 'valid', value, position: (value - low) / (high - low) };
}

/** Indexes read lists and keys read own fields, so `length` never passes for data. */
function step(value: Json | undefined, key: string | number): Json | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (Array.isArray(value)) return typeof key === 'number' ? value[key] : undefined;
  return Object.hasOwn(value, key) ? value[key] : undefined;
}

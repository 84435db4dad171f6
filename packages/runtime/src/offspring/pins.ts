import { digest } from '@counterfoil/canonical-json';
import { QuinelingError, type Compiled } from '@counterfoil/qdl-compiler';
import type { Artifact, Intent, ParentPin } from '@counterfoil/schemas';

/** The pin that names an artifact, with the companion that it has now, as a parent. */
export function pinOf({ id, intent }: Pick<Artifact, 'id' | 'intent'>): ParentPin {
  return { artifactId: id, intentHash: intentHashOf(intent) };
}

export function intentHashOf(intent: Intent | undefined): string | null {
  return intent ? digest(intent) : null;
}

export function sourceHashOf({ program }: Compiled): string {
  return program.id.slice('ql_'.length);
}

/** Throws unless a stored parent has the companion that its pin names. */
export function assertPinned({ companion }: Compiled, pin: ParentPin, index: number): void {
  const intentHash = intentHashOf(companion?.intent);
  if (intentHash === pin.intentHash) return;
  throw new QuinelingError(
    'stale-state',
    `The intentHash of parent ${index} is ${JSON.stringify(intentHash)}. Pin that, and preview again.`,
    { path: `$.input.parents[${index}].intentHash` },
  );
}

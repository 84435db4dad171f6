import { decode, type Json } from '@counterfoil/canonical-json';
import { holdsSecret, type Crossing, type Trace } from '@counterfoil/receipts';

/** The capability of every gated action. The name of its crossing is the operation's type. */
export const ACTION_CAPABILITY = 'action';

/** What a trace shows of an action that the gate answered, with a result or a refusal. */
export interface AnsweredAction {
  readonly crossing: Crossing;
  readonly operationId: string;
  /** The code of the refusal. */
  readonly code: string | undefined;
  /** The journal event that the answer rests on. An invalid or conflicting action has none. */
  readonly eventHash: string | undefined;
  /** Its arguments, its response or its operation's events hold a secret. */
  readonly isSecret: boolean;
}

/** A trace's answered actions, in order of issue, less any whose response was withheld. */
export function answeredActions({ calls }: Trace): AnsweredAction[] {
  return calls.flatMap((crossing) => {
    if (crossing.capability !== ACTION_CAPABILITY) return [];
    const { operationId, code, eventHash, hasSecretEvidence } = fieldsOf(crossing.response);
    if (typeof operationId !== 'string') return [];
    const isSecret = hasSecretEvidence === true || holdsSecret(crossing);
    return [{ crossing, operationId, code: textOf(code), eventHash: textOf(eventHash), isSecret }];
  });
}

function fieldsOf(response: Json = null): Record<string, unknown> {
  // A reader may lack the runner's codecs, and needs none for these fields.
  return Object(decode(response, { onLoss: () => undefined })) as Record<string, unknown>;
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

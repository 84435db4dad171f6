import type { Resolution } from '@counterfoil/action-gates';
import { CounterfoilError, type Json } from '@counterfoil/canonical-json';
import type { JSX } from 'preact';
import type { OperationDetail, OperationSummary } from '../../server/messages.js';
import { Field } from '../display/controls.js';
import { Text } from '../display/text.js';
import { Value } from '../display/value.js';
import { command } from '../shell/api.js';
import { Confirm, textIn } from './confirm.js';

/** What an operator can do about an operation as it stands. */
export function Decisions({ operation, evidence }: OperationDetail): JSX.Element {
  const { operationId, status, needsReview, attempt } = operation;
  // Both come from one record, so the approval names the very input that is on the screen.
  const { input, inputCommitment } = evidence;
  const subject = (
    <p>
      <strong>
        <Text>{operation.operationType}</Text>
      </strong>{' '}
      <code>
        <Text>{operationId}</Text>
      </code>
    </p>
  );
  return (
    <div class="row">
      {(status === 'AWAITING_APPROVAL' || status === 'REJECTED') && (
        <Confirm
          label={status === 'REJECTED' ? 'Approve after all' : 'Approve'}
          look="primary"
          title="Approve exactly this?"
          send={({ by }) => command('approve', { operationId, inputCommitment, by })}
        >
          {subject}
          <div class="well" tabIndex={0}>
            <Value of={input} whole />
          </div>
        </Confirm>
      )}
      {(status === 'AWAITING_APPROVAL' || status === 'APPROVED') && (
        <Confirm
          label={status === 'APPROVED' ? 'Withdraw approval' : 'Reject'}
          look="danger"
          title="Refuse this action?"
          asksReason
          send={(statement) => command('reject', { operationId, ...statement })}
        >
          {subject}
          <p>It will not be carried out, and its run will be told so.</p>
        </Confirm>
      )}
      {status === 'UNKNOWN' && <Resolutions {...operation} />}
      {needsReview && (
        <Confirm
          label="Mark as reviewed"
          title="Have you checked for a repeat?"
          send={({ by }) =>
            command('resolve', { operationId, attempt, by, answer: { status: 'confirmed' } })
          }
        >
          {subject}
        </Confirm>
      )}
    </div>
  );
}

function Resolutions({ operationId, attempt }: OperationSummary): JSX.Element {
  const resolve = (by: string, answer: Resolution): Promise<void> =>
    command('resolve', { operationId, attempt, by, answer });
  return (
    <>
      <Confirm
        label="It happened"
        title="Record that it took effect?"
        send={async ({ by }, form) =>
          resolve(by, {
            status: 'confirmed',
            result: resultIn(form),
            transactionHash: textIn(form, 'reference'),
          })
        }
      >
        <p>It will count as done, and never be tried again.</p>
        <Field label="The receiver’s reference (optional)" name="reference" />
        <Field label="The result that the run should get, as JSON (optional)" name="result" />
      </Confirm>
      <Confirm
        label="It did not happen"
        look="danger"
        title="Record that it had no effect?"
        asksReason
        send={({ by, reason }) => resolve(by, { status: 'not_executed', reason })}
      >
        <p class="notice warn">
          It may then be tried again. If it did take effect, it would happen twice, so be certain.
        </p>
      </Confirm>
    </>
  );
}

function resultIn(form: FormData): Json | undefined {
  const text = textIn(form, 'result');
  try {
    return text === undefined ? undefined : (JSON.parse(text, refuseRounding) as Json);
  } catch (cause) {
    if (cause instanceof CounterfoilError) throw cause;
    const message = 'The result is not JSON. Put text in double quotes, or leave it blank.';
    throw new CounterfoilError('not-json', message, { cause });
  }
}

/** A receiver's long id would otherwise be recorded, for good, as another number. */
function refuseRounding(_key: string, value: unknown): unknown {
  if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  const message = 'The result has a number too long to keep exactly. Put it in double quotes.';
  throw new CounterfoilError('not-json', message);
}

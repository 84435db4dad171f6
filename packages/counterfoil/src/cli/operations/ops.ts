import {
  OPERATION_STATUSES,
  type Gate,
  type Operation,
  type OperationEvent,
  type OperationStatus,
} from '@counterfoil/action-gates';
import { encode } from '@counterfoil/canonical-json';
import { normalWord } from '../declare.js';
import type { Report } from '../report.js';
import { withGate, type StoreOptions } from '../store.js';
import { indented, moment } from '../terminal/format.js';
import { note } from '../terminal/streams.js';
import { red, status } from '../terminal/style.js';
import { table } from '../terminal/table.js';
import { preview, visible } from '../terminal/visible.js';
import { UsageError } from '../usage-error.js';
import { describeHalt } from './halt.js';
import { describeOperation, findOperation } from './operation.js';

interface OpsOptions extends StoreOptions {
  readonly status?: readonly string[];
  readonly waiting?: boolean;
  readonly limit: number;
}

const PAGE_SIZE = 1000;

export function ops(id: string | undefined, options: OpsOptions): Promise<Report> {
  return withGate(options, async (gate) => {
    const halt = await gate.currentHalt();
    if (halt) note(describeHalt(halt), '');
    return id === undefined ? list(gate, options) : showOne(gate, id);
  });
}

async function list(gate: Gate, options: OpsOptions): Promise<Report> {
  const statuses = options.status?.flatMap((each) => each.split(',')).map(statusNamed);
  const filter = { status: statuses, needsAttention: options.waiting };
  const operations: Operation[] = [];
  let cursor: string | undefined;
  do {
    const limit = Math.min(options.limit - operations.length, PAGE_SIZE);
    const page = await gate.list({ ...filter, limit, cursor });
    operations.push(...page.operations.map(withValuesEncoded));
    ({ cursor } = page);
  } while (cursor !== undefined && operations.length < options.limit);

  const rowOf = (operation: Operation): string[] => [
    visible(operation.operationId),
    status(operation.status) + (operation.needsReview ? red(' (review)') : ''),
    moment(operation.updatedAtMs),
    preview(operation.input, 40),
  ];
  return {
    json: operations,
    isCut: cursor !== undefined,
    text: () => [
      operations.length === 0
        ? 'No operations match.'
        : table(['OPERATION', 'STATUS', 'UPDATED', 'INPUT'], operations.map(rowOf)),
    ],
  };
}

async function showOne(gate: Gate, id: string): Promise<Report> {
  const operation = await findOperation(gate, id);
  const history = await gate.history(operation.operationId);
  const rowOf = (event: OperationEvent): string[] => [
    moment(event.atMs),
    visible(event.type),
    'attempt' in event ? String(event.attempt) : '',
    'by' in event ? visible(event.by ?? '') : '',
    'reason' in event ? visible(event.reason ?? '') : '',
  ];
  return {
    json: { ...operation, history },
    text: () => [
      describeOperation(operation),
      '',
      indented(table(['WHEN', 'EVENT', 'ATTEMPT', 'BY', 'REASON'], history.map(rowOf))),
    ],
  };
}

function withValuesEncoded(operation: Operation): Operation {
  const { input, result } = operation;
  return {
    ...operation,
    input: encode(input),
    result: result === undefined ? result : encode(result),
  };
}

function statusNamed(name: string): OperationStatus {
  const wanted = normalWord(name).toUpperCase();
  const found = OPERATION_STATUSES.find((each) => each === wanted);
  if (found) return found;
  const names = OPERATION_STATUSES.join(', ').toLowerCase();
  throw new UsageError('bad-usage', `"${name}" is not a status. Use any of ${names}.`);
}

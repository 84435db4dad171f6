import type { Gate, Operation } from '@counterfoil/action-gates';
import { CounterfoilError } from '@counterfoil/canonical-json';
import {
  loadTrace,
  readBundle,
  TRACE_LIMITS,
  type PublicKey,
  type RunQuery,
} from '@counterfoil/receipts';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Commands, Failure, OperationSummary, Pulse } from './messages.js';
import type { ActionsCheck, DashboardOptions } from './options.js';

const PAGE_SIZE = 25;

const NO_CHECKER: ActionsCheck = {
  status: 'not-checked',
  reasons: [{ code: 'no-checker', message: 'Check them with "counterfoil verify".' }],
};

/** The routes behind the page. The stores and the gate validate what they are given. */
export function createApi(options: DashboardOptions): Hono {
  const { traces, gate, checkActions = () => NO_CHECKER } = options;
  const routes = new Hono();
  routes
    .onError((error, context) => {
      const failure = describeFailure(error);
      return context.json(failure, failure.code === 'internal' ? 500 : 400);
    })
    .use(bodyLimit({ maxSize: TRACE_LIMITS.fileSize }))
    .get('/keys', (context) => context.json(trustedKeys(options)))
    .get('/runs', async (context) => {
      const { status, idPrefix, cursor } = context.req.query();
      const query = { status: status as RunQuery['status'], idPrefix, cursor, limit: PAGE_SIZE };
      return Response.json(await traces.list(query));
    })
    .get('/run', async (context) => {
      const { id = '' } = context.req.query();
      // The record is read first, so its receipt is never newer than the trace.
      const run = await traces.get(id);
      if (!run) throw notFound('run');
      return Response.json({ run, trace: await loadTrace(traces, id) });
    })
    .post('/check-actions', async (context) =>
      context.json(await checkActions(readBundle(await context.req.text()))),
    )
    .route('/', gateReadings(gate))
    .route('/', gateCommands(gate));
  return routes;
}

function trustedKeys({ publicKeys }: DashboardOptions): PublicKey[] {
  const keys = typeof publicKeys === 'function' ? publicKeys() : publicKeys;
  // Named one by one: a private key also fits the type, and must not reach the page.
  return [keys].flat().map(({ kty, crv, x, kid }) => ({ kty, crv, x, kid }));
}

function gateReadings(gate: Gate): Hono {
  const routes = new Hono();
  routes
    .get('/pulse', async (context) => {
      const { operations, cursor } = await gate.list({ needsAttention: true, limit: 99 });
      const halt = await gate.currentHalt();
      const pulse: Pulse = { halt, waiting: operations.length, hasMore: cursor !== undefined };
      return context.json(pulse);
    })
    .get('/operations', async (context) => {
      const { show, runId, cursor } = context.req.query();
      const needsAttention = show === 'inbox';
      const page = await gate.list({ needsAttention, runId, cursor, limit: PAGE_SIZE });
      return context.json({ ...page, operations: page.operations.map(summarize) });
    })
    .get('/operation', async (context) => {
      const { id = '' } = context.req.query();
      const operation = await gate.get(id);
      if (!operation) throw notFound('operation');
      return Response.json({ operation: summarize(operation), evidence: await gate.evidence(id) });
    });
  return routes;
}

function gateCommands(gate: Gate): Hono {
  const commands: { [Name in keyof Commands]: (body: Commands[Name]) => Promise<unknown> } = {
    approve: ({ operationId, inputCommitment, by }) =>
      gate.approve(operationId, { inputCommitment, by }),
    reject: ({ operationId, by, reason }) => gate.reject(operationId, { by, reason }),
    resolve: ({ operationId, answer, attempt, by }) =>
      gate.resolve(operationId, answer, { attempt, by }),
    halt: ({ by, reason }) => gate.halt({ by, reason, scope: 'journal' }),
    unhalt: ({ by, reason }) => gate.resumeAfterReview({ by, reason }),
  };
  const routes = new Hono();
  for (const [name, command] of Object.entries(commands)) {
    routes.post(`/${name}`, async (context) => {
      await command(await context.req.json<never>());
      return context.json({});
    });
  }
  return routes;
}

function summarize({ input, result, ...summary }: Operation): OperationSummary {
  return summary;
}

function notFound(what: string): CounterfoilError {
  const message = `This database has no such ${what}. Choose one from the list.`;
  return new CounterfoilError('not-found', message);
}

function describeFailure(error: Error): Failure {
  if (!(error instanceof CounterfoilError)) return { code: 'internal', message: error.message };
  // The gate wraps this one, which the page shows as an empty list.
  const { cause } = error;
  const isAbsent = cause instanceof CounterfoilError && cause.code === 'STORE_NOT_FOUND';
  const { code, message } = (isAbsent ? cause : error) as Failure;
  return { code, message };
}

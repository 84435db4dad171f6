import {
  RUNTIME_OPERATIONS,
  QuinelingError,
  type OperationName,
  type Request,
  type Runtime,
} from '@counterfoil/runtime';
import type { CallToolResult, StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import { isDeepStrictEqual } from 'node:util';
import { BULK_FLAGS, present } from './results.js';

type Fields = Record<string, unknown>;

/** `worldCommand` is the tool `quineling_world_command`. */
export function toolName(operation: OperationName): string {
  return `quineling_${operation.replace(/[A-Z]/g, '_$&').toLowerCase()}`;
}

/** Describes a tool's fields in full, but leaves checking them to the runtime, whose errors have codes. */
export function inputSchemaOf(operation: OperationName): StandardSchemaWithJSON<Fields> {
  const describe = (): Record<string, unknown> => {
    const schema = RUNTIME_OPERATIONS[operation].request.toJSONSchema({
      io: 'input',
      override: ({ jsonSchema }) => listTuple(jsonSchema),
    });
    const flag = BULK_FLAGS[operation];
    if (!flag) return schema;
    const property = { type: 'boolean', description: flag.description };
    return { ...schema, properties: { ...schema.properties, [flag.name]: property } };
  };
  return {
    '~standard': {
      version: 1,
      vendor: 'counterfoil',
      jsonSchema: { input: describe, output: describe },
      validate: (value) => ({ value: value as Fields }),
    },
  };
}

/** A tuple of like items, said as a list of that length, which validators of every draft read alike. */
function listTuple(schema: { prefixItems?: unknown[]; items?: unknown }): void {
  const [first, ...others] = schema.prefixItems ?? [];
  if (first === undefined || !others.every((other) => isDeepStrictEqual(other, first))) return;
  schema.items = first;
  delete schema.prefixItems;
}

export function callTool(
  runtime: Runtime,
  operation: OperationName,
  fields: Fields,
): CallToolResult {
  try {
    const { request, inFull } = readCall(operation, fields);
    const response = runtime.exchange(request);
    const whole = { result: present(response, inFull ? 'full' : 'plain') };
    return reply(whole, inFull ? whole : { result: present(response, 'brief') });
  } catch (error) {
    if (!(error instanceof QuinelingError)) throw error;
    return { ...reply({ error: error.toJSON() }), isError: true };
  }
}

function readCall(operation: OperationName, fields: Fields): { request: Request; inFull: boolean } {
  const refuse = (field: string, message: string): QuinelingError =>
    new QuinelingError('invalid-input', `$.${field} ${message}.`, { path: `$.${field}` });
  if ('operation' in fields)
    throw refuse('operation', 'is given by the name of the tool; leave it out');
  const flag = BULK_FLAGS[operation]?.name;
  if (flag === undefined) return { request: { ...fields, operation } as Request, inFull: false };
  const { [flag]: inFull = false, ...rest } = fields;
  if (typeof inFull !== 'boolean') throw refuse(flag, 'must be true or false');
  return { request: { ...rest, operation } as Request, inFull };
}

/** Programs read the structured content; the text is for a model, and many clients show it alone. */
function reply(structuredContent: Fields, shown = structuredContent): CallToolResult {
  return { structuredContent, content: [{ type: 'text', text: JSON.stringify(shown) }] };
}

import { A2A_ERROR_CODE } from '@a2a-js/sdk/errors';

/** An HTTP status and a JSON body. */
export interface Reply {
  readonly status: number;
  readonly body: unknown;
}

/** A JSON-RPC error for a request that was refused before its id was read. */
export function refusal(
  status: number,
  message: string,
  code: number = A2A_ERROR_CODE.INVALID_REQUEST,
): Reply {
  return { status, body: { jsonrpc: '2.0', id: null, error: { code, message } } };
}

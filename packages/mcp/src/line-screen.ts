import {
  deserializeMessage,
  INVALID_REQUEST,
  PARSE_ERROR,
  type JSONRPCErrorResponse,
  type RequestId,
} from '@modelcontextprotocol/server';
import { Transform, type TransformCallback } from 'node:stream';

/** The largest request, the colour genome of the largest source, takes about 1 MiB. */
const MAX_LINE_BYTES = 4 * 1024 * 1024;
const EDGE_BYTES = 256;
const NEWLINE = 0x0a;

// A refused line is not parsed, but clients write its id before `params` or after them.
const ID = String.raw`"id"\s*:\s*(-?\d{1,15}|"[ !#-[\]-~]*")\s*`;
const OTHER_MEMBER = String.raw`"\w+"\s*:\s*"[^"\\]*"\s*`;
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:${OTHER_MEMBER},\s*)*${ID}[,}]`);
const TRAILING_ID = new RegExp(String.raw`,\s*${ID}(?:,\s*${OTHER_MEMBER})*\}\s*$`);

/**
 * Passes on each line that is a JSON-RPC message, and gives an error for any other. The SDK's
 * transport alone would ignore a malformed line, and shut down at an oversize one.
 */
export class LineScreen extends Transform {
  readonly #refuse: (refusal: JSONRPCErrorResponse) => void;
  #pieces: Buffer[] = [];
  #lineBytes = 0;

  constructor(refuse: (refusal: JSONRPCErrorResponse) => void) {
    super();
    this.#refuse = refuse;
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline === -1 ? chunk.length : newline + 1;
      this.#add(chunk.subarray(start, end));
      if (newline !== -1) this.#endLine();
      start = end;
    }
    done();
  }

  #add(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#lineBytes += piece.length;
    if (this.#lineBytes <= MAX_LINE_BYTES) return;
    const kept = Buffer.concat(this.#pieces);
    this.#pieces = [kept.subarray(0, EDGE_BYTES), kept.subarray(-EDGE_BYTES)];
  }

  #endLine(): void {
    const line = new TextDecoder().decode(Buffer.concat(this.#pieces));
    const isOversize = this.#lineBytes > MAX_LINE_BYTES;
    this.#pieces = [];
    this.#lineBytes = 0;
    if (!isOversize && line.trim() === '') return;
    const error = isOversize
      ? {
          code: INVALID_REQUEST,
          message: `The message is over ${MAX_LINE_BYTES} bytes. Send a smaller request.`,
        }
      : faultIn(line);
    if (error) this.#refuse({ jsonrpc: '2.0', id: idAtEdgeOf(line), error });
    else this.push(line);
  }
}

function faultIn(line: string): JSONRPCErrorResponse['error'] | undefined {
  try {
    deserializeMessage(line);
    return undefined;
  } catch (error) {
    return error instanceof SyntaxError
      ? { code: PARSE_ERROR, message: 'The line is not JSON. Send one whole message a line.' }
      : {
          code: INVALID_REQUEST,
          message:
            'The line is not a JSON-RPC 2.0 message. Check its jsonrpc, id, method and params.',
        };
  }
}

function idAtEdgeOf(line: string): RequestId | undefined {
  const id = (LEADING_ID.exec(line.slice(0, EDGE_BYTES)) ??
    TRAILING_ID.exec(line.slice(-EDGE_BYTES)))?.[1];
  return id?.startsWith('"') ? id.slice(1, -1) : id && Number(id);
}

const TEXT_TYPE = 25;
const HEADER_BYTES = 20;

/**
 * A `text[]` in Postgres's binary form (see `array_recv` in its source). In the text form, every
 * quote of the JSON that a store keeps would be escaped here and unescaped there.
 */
export function textArray(texts: readonly (string | null)[]): Buffer {
  let size = HEADER_BYTES;
  for (const text of texts) size += 4 + Buffer.byteLength(text ?? '');
  const bytes = Buffer.allocUnsafe(size);

  let at = 0;
  // Dimensions, whether there may be nulls, element type, length and first index.
  for (const field of [1, 1, TEXT_TYPE, texts.length, 1]) at = bytes.writeInt32BE(field, at);
  for (const text of texts) {
    const length = text === null ? -1 : bytes.write(text, at + 4);
    at = bytes.writeInt32BE(length, at) + Math.max(length, 0);
  }
  return bytes;
}

import { toBuffer } from '#platform';

type FromBytes = (bytes: Uint8Array<ArrayBuffer>) => unknown;

const VIEW_CLASSES: readonly (new (buffer: ArrayBuffer) => ArrayBufferView)[] = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
  DataView,
];

/** The classes that are kept as their bytes. Keyed by tag, which is also the name of the class. */
export const BINARY_CLASSES: ReadonlyMap<string, FromBytes> = new Map<string, FromBytes>([
  ['ArrayBuffer', (bytes) => bytes.buffer],
  ['Buffer', toBuffer],
  ...VIEW_CLASSES.map((View): [string, FromBytes] => [View.name, ({ buffer }) => new View(buffer)]),
]);

export function bytesOf(binary: object): Uint8Array {
  return ArrayBuffer.isView(binary)
    ? new Uint8Array(binary.buffer, binary.byteOffset, binary.byteLength)
    : new Uint8Array(binary as ArrayBuffer);
}

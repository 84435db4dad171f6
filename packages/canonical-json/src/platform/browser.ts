import { sha256 as sha256Bytes } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type * as node from './node.js';

/** Well below the number of arguments that any engine allows in one call. */
const CHARACTERS_PER_CALL = 8192;

// WebCrypto has no synchronous digest.
export const sha256: typeof node.sha256 = (textOrBytes) =>
  bytesToHex(sha256Bytes(typeof textOrBytes === 'string' ? utf8ToBytes(textOrBytes) : textOrBytes));

export const toBase64: typeof node.toBase64 = (bytes) => {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHARACTERS_PER_CALL) {
    binary += String.fromCharCode(...bytes.subarray(start, start + CHARACTERS_PER_CALL));
  }
  return btoa(binary);
};

export const fromBase64: typeof node.fromBase64 = (text) => {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
};

// A browser cannot tell a proxy from its target.
export const isProxy: typeof node.isProxy = () => false;

export const toBuffer: typeof node.toBuffer = (bytes) => bytes;

import { equal } from 'node:assert/strict';

/** What a program needs of a host. */
export interface Boundary {
  call(capability: string, name: string, args: object, execute: () => object): Promise<object>;
}

type Program = (host: Boundary) => Promise<unknown>;
type Digest = (value: unknown) => string | Promise<string>;

interface Entry {
  readonly call: string;
  readonly argsDigest: string;
  readonly response: string;
  readonly responseDigest: string;
}

/**
 * The obvious design of a recorder, for one call at a time. Like ours, it snapshots and digests
 * what crosses, checks the trace before it replays, and compares fingerprints. It masks no secrets,
 * keeps only JSON and follows no concurrency. Gives the replay's output.
 */
export async function recordAndReplayPlainly(program: Program, digest: Digest): Promise<unknown> {
  const entries: Entry[] = [];
  const fingerprintOf = async (output: unknown): Promise<string> =>
    digest([entries.map((entry) => [entry.call, entry.argsDigest, entry.responseDigest]), output]);

  const recorded = await program({
    async call(capability, name, args, execute) {
      const argsDigest = await digest(args);
      const value = execute();
      const [response, responseDigest] = [JSON.stringify(value), await digest(value)];
      entries.push({ call: `${capability}.${name}`, argsDigest, response, responseDigest });
      return value;
    },
  });
  const fingerprint = await fingerprintOf(recorded);

  const script = entries.values();
  const replayed = await program({
    async call(capability, name, args) {
      const entry = script.next().value;
      equal(entry?.call, `${capability}.${name}`);
      equal(entry.argsDigest, await digest(args));
      const value = JSON.parse(entry.response) as object;
      equal(entry.responseDigest, await digest(value));
      return value;
    },
  });
  equal(await fingerprintOf(replayed), fingerprint);
  return replayed;
}

/** `JSON.stringify` with sorted keys, hashed by WebCrypto. */
export async function webCryptoDigest(value: unknown): Promise<string> {
  const text = JSON.stringify(value, (_key, member: unknown) =>
    typeof member === 'object' && member !== null && !Array.isArray(member)
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );
  return Buffer.from(await crypto.subtle.digest('SHA-256', Buffer.from(text))).toString('hex');
}

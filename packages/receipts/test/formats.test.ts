// Holds the package, and a verifier written from the page alone, to the vectors of docs/formats.md.
import { createHash, createPublicKey, verify } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digestArgs, readBundle, verifyBundle } from '../src/index.js';
import { replay } from './support/runs.js';
import { recordSample } from './support/sample-run.js';

const page = readFileSync(new URL('../../../docs/formats.md', import.meta.url), 'utf8');
const [bundleText, keyText] = [...page.matchAll(/```json\n([^`]+)```/g)].map(([, json]) => json);
const [bundle, publicKey] = [JSON.parse(bundleText), JSON.parse(keyText)];

const sortKeys = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value, sortKeys)).digest('hex');
const crossingDigest = (c) =>
  digest([c.kind, c.capability, c.name, 'parent' in c, c.argsDigest, c.outcome, c.responseDigest]);

function digestsOf(trace) {
  const {
    v,
    runner,
    subject,
    grants,
    inputDigest,
    status,
    outputDigest,
    runId,
    startedAt,
    version,
    keepArgs,
    deliveries,
    ms,
    endsInTurn,
  } = trace;
  const ordered = [];
  let busyUntil = 0;
  for (const c of trace.calls.filter((call) => !('parent' in call))) {
    if (c.after < busyUntil) break;
    ordered.push(c);
    if (c.kind !== 'read') busyUntil = deliveries.lastIndexOf(c.seq) + 1 || Infinity;
  }
  const unordered = trace.calls
    .filter((c) => !ordered.includes(c))
    .map(crossingDigest)
    .sort();
  const fingerprint = digest({
    v,
    runner,
    subject,
    grants,
    inputDigest,
    status,
    outputDigest,
    ordered: ordered.map(crossingDigest),
    unordered,
  });
  const calls = trace.calls.map((c) => [
    ordered.includes(c) ? null : crossingDigest(c),
    c.parent ?? null,
    c.after,
    c.inTurn,
    c.atMs,
    c.ms,
    c.lossy ?? false,
    c.retryable ?? false,
    c.detailDigest ?? null,
  ]);
  return {
    fingerprint,
    seal: digest({
      fingerprint,
      runId,
      startedAt,
      version,
      keepArgs,
      deliveries,
      ms,
      endsInTurn,
      calls,
    }),
  };
}

/** A packed value and its weight. */
function pack(value) {
  const chain = (blocks) => [
    { $cf: 'Piece', v: blocks.reduce((last, block) => digest([last, block]), null) },
    80,
  ];
  if (typeof value === 'string')
    return value.length < 512 ? [value, 8 + value.length] : chain(value.match(/[^]{1,512}/g));
  if (typeof value !== 'object' || value === null) return [value, 8];
  const members = Object.entries(value).map(([key, member]) => [key, ...pack(member)]);
  if (!Array.isArray(value)) {
    const weight = members.reduce((sum, [key, , own]) => sum + key.length + own, 8);
    const object = Object.fromEntries(members);
    return weight < 512 ? [object, weight] : chain([object]);
  }
  const blocks = [[]];
  let weight = 8;
  for (const [, item, own] of members) {
    blocks.at(-1).push(item);
    if ((weight += own) >= 512) [weight] = [8, blocks.push([])];
  }
  return blocks.length === 1
    ? [blocks[0], weight]
    : chain(blocks.filter((block) => block.length > 0));
}

test('the published bundle verifies and replays', async () => {
  expect(await verifyBundle(readBundle(bundleText), { publicKeys: publicKey })).toMatchObject({
    integrity: 'passed',
    signature: 'passed',
  });
  await replay(bundle.trace, async (host) => {
    await host.call('db', 'get', { id: 'A-17' }, expect.unreachable);
    await Promise.allSettled([
      host.call('pay', 'refund', { cents: 1200, api_key: 'any' }, expect.unreachable),
      host.call('mail', 'send', {}, expect.unreachable),
    ]);
    return { refunded: true };
  });
});

test('the page is enough to recompute every digest, and to check the receipt', async () => {
  for (const trace of [bundle.trace, (await recordSample()).trace]) {
    expect(trace).toMatchObject({
      ...digestsOf(trace),
      inputDigest: digest(trace.input),
      outputDigest: digest(trace.output),
    });
    for (const call of trace.calls) {
      for (const body of ['args', 'response', 'detail'].filter((name) => name in call))
        expect(digest(call[body])).toBe(call[`${body}Digest`]);
    }
  }
  const [header, payload, signature] = bundle.signedReceipt.split('.');
  const key = createPublicKey({ key: publicKey, format: 'jwk' });
  expect(
    verify(null, Buffer.from(`${header}.${payload}`), key, Buffer.from(signature, 'base64url')),
  ).toBe(true);
  expect(JSON.parse(Buffer.from(payload, 'base64url').toString())).toMatchObject({
    fp: bundle.trace.fingerprint,
    seal: bundle.trace.seal,
    calls: bundle.trace.calls.map(
      (c) => `${c.capability}.${c.name}#${crossingDigest(c).slice(0, 8)}`,
    ),
  });
});

test('the page is enough to digest arguments', () => {
  const rows = [...page.matchAll(/^\| `(.+?)` +\| (\d+) +\| `([\da-f]{64})`/gm)];
  expect(rows).toHaveLength(4);
  for (const [, unitText, times, expected] of rows) {
    const unit = JSON.parse(unitText);
    const args = typeof unit === 'string' ? unit.repeat(times) : Array(Number(times)).fill(unit);
    expect([digestArgs(args), digest(pack(args)[0])]).toEqual([expected, expected]);
  }
  const messages = Array.from({ length: 40 }, (_, index) => ({
    role: 'user',
    content: 'x'.repeat(index * 37),
  }));
  expect(digestArgs({ messages })).toBe(digest(pack({ messages })[0]));
});

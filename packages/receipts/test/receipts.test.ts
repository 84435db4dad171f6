import { createPrivateKey, sign } from 'node:crypto';
import * as jose from 'jose';
import { describe, expect, test } from 'vitest';
import {
  buildReceipt,
  generateKeyPair,
  signReceipt,
  verifyReceipt,
  verifyTrace,
} from '../src/index.js';
import { failure, record } from './support/runs.js';

const calls = (count, value = 1) =>
  record(async (host) => {
    for (let index = 0; index < count; index++) await host.call('db', 'getRow', index, () => value);
  });
const finished = await calls(2);
const receipt = buildReceipt(finished, { status: 'patched' });
const [keys, otherKeys] = [await generateKeyPair(), await generateKeyPair()];
const jws = await signReceipt(receipt, keys.privateKey);

describe('buildReceipt', () => {
  test('names the run and its calls', () => {
    const { runId, seal, startedAt } = finished.trace;
    const call = expect.stringMatching(/^db\.getRow#[\da-f]{8}$/);
    expect(receipt).toEqual({
      v: 1,
      runId,
      fp: finished.fingerprint,
      seal,
      at: startedAt,
      runner: 'test',
      calls: [call, call],
      status: 'patched',
    });
  });

  test('lists 64 calls of a long run, and counts the rest', async () => {
    expect(buildReceipt(await calls(70))).toMatchObject({ calls: { length: 64 }, moreCalls: 6 });
  });

  test.each(['fp', 'calls', 'moreCalls'])('extra cannot replace %s', (field) => {
    expect(() => buildReceipt(finished, { [field]: 1 })).toThrow(
      expect.objectContaining({ code: 'invalid-receipt' }),
    );
  });
});

describe('signatures', () => {
  test('jose verifies ours, we verify its, and the kid is the thumbprint', async () => {
    const { payload } = await jose.compactVerify(
      jws,
      jose.createLocalJWKSet({ keys: [otherKeys.publicKey, keys.publicKey] }),
    );
    expect(JSON.parse(Buffer.from(payload).toString())).toEqual(receipt);
    expect(keys.publicKey.kid).toBe(await jose.calculateJwkThumbprint(keys.publicKey));
    const theirs = await new jose.CompactSign(payload)
      .setProtectedHeader({ alg: 'EdDSA' })
      .sign(keys.privateKey);
    expect(await verifyReceipt(theirs, [otherKeys.publicKey, keys.publicKey])).toEqual(receipt);
  });

  test('a signer function stands in for the key', async () => {
    const key = createPrivateKey({ key: keys.privateKey, format: 'jwk' });
    const signer = Object.assign((bytes) => sign(null, bytes, key), { kid: keys.publicKey.kid });
    expect(await signReceipt(receipt, signer)).toBe(jws);
    expect(await failure(signReceipt(receipt, () => new Uint8Array(3)))).toMatchObject({
      code: 'invalid-key',
    });
  });

  test("only the caller's keys count", async () => {
    expect(await failure(verifyReceipt(jws, otherKeys.publicKey))).toMatchObject({
      code: 'unknown-key',
    });
    expect(await failure(verifyReceipt(jws, []))).toMatchObject({ code: 'unknown-key' });
    const header = { alg: 'EdDSA', kid: keys.publicKey.kid, jwk: otherKeys.publicKey };
    const forged = await new jose.CompactSign(Buffer.from(JSON.stringify(receipt)))
      .setProtectedHeader(header)
      .sign(otherKeys.privateKey);
    expect(await failure(verifyReceipt(forged, keys.publicKey))).toMatchObject({
      code: 'bad-signature',
    });
    expect(
      await failure(verifyReceipt(new jose.UnsecuredJWT(receipt).encode(), keys.publicKey)),
    ).toMatchObject({ code: 'invalid-receipt' });
  });

  test('what is not a key is named as such', async () => {
    expect(await failure(signReceipt(receipt, keys.publicKey))).toMatchObject({
      code: 'invalid-key',
    });
    for (const key of [undefined, 'pem', { kty: 'RSA' }])
      expect(await failure(verifyReceipt(jws, key))).toMatchObject({ code: 'invalid-key' });
  });

  test('no character of a signed receipt can change', async () => {
    for (let index = 0; index < jws.length; index++) {
      const edited = jws.slice(0, index) + (jws[index] === 'A' ? 'B' : 'A') + jws.slice(index + 1);
      expect(await failure(verifyReceipt(edited, keys.publicKey))).toMatchObject({
        name: 'ReceiptError',
      });
    }
  });
});

test('verifyTrace holds a receipt against the trace', async () => {
  verifyTrace(finished.trace, receipt);
  const faultOf = (trace, held) => failure((async () => verifyTrace(trace, held))());
  expect(await faultOf((await calls(2)).trace, receipt)).toMatchObject({
    code: 'receipt-mismatch',
    path: '$.runId',
  });
  expect(
    await faultOf(finished.trace, {
      ...receipt,
      calls: receipt.calls.with(1, 'db.other#00000000'),
    }),
  ).toMatchObject({ seq: 1 });
  expect(await faultOf(finished.trace, { ...receipt, seal: '0' })).toMatchObject({
    path: '$.seal',
  });
});

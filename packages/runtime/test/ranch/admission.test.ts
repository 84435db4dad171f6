import { canonicalByteLength, digest, sha256 } from '@counterfoil/canonical-json';
import { beforeEach, describe, expect, test } from 'vitest';
import { pinOf, Runtime } from '../../src/index.js';
import {
  admissionOf,
  BUDGET,
  candidateFor,
  codeOf,
  COMPOSE,
  inputFor,
  intent,
  meanOf,
  quantity,
  step,
} from './programs.js';

const ORIGIN = {
  kind: 'pairing',
  worldId: 'w',
  proposalId: 'p',
  parentResidents: ['a', 'b'],
  epochs: [0, 0],
};
let runtime, parents, input;

function setUp(options = {}) {
  runtime = new Runtime(options);
  parents = [runtime.compile(meanOf()), runtime.compile(BUDGET)];
  input = inputFor(parents, COMPOSE);
}
beforeEach(() => setUp());

const admit = (someInput, requestId) =>
  runtime.offspringAdmit(admissionOf(runtime, someInput, requestId));

function expectRefused(request, code) {
  const before = runtime.lineage({});
  expect(codeOf(() => runtime.offspringAdmit(request))).toBe(code);
  expect(runtime.lineage({})).toEqual(before);
  expect(codeOf(() => runtime.inspect(`ql_${request.childSourceHash}`))).toBe('unknown-artifact');
}

describe('a preview', () => {
  test('stores nothing, and is the same in every runtime', () => {
    const candidate = candidateFor(runtime, input);
    expect(candidate.childSourceHash).toBe(sha256(candidate.child.source));
    expect(codeOf(() => runtime.inspect(candidate.child.id))).toBe('unknown-artifact');
    expect(runtime.lineage({})).toEqual({ derivations: [] });
    setUp();
    expect(runtime.dispatch({ operation: 'offspringPreview', input })).toEqual({
      status: 'ready',
      candidate,
    });
  });

  test('has a candidate id that covers all but the origin, and a derivation id that covers all', () => {
    const first = candidateFor(runtime, input);
    expect([first.candidateId, first.derivationId].join()).toMatch(
      /^qc_[0-9a-f]{64},qd_[0-9a-f]{64}$/,
    );
    const paired = candidateFor(runtime, { ...input, origin: ORIGIN });
    expect(paired).toMatchObject({
      candidateId: first.candidateId,
      childSourceHash: first.childSourceHash,
    });
    expect(paired.derivationId).not.toBe(first.derivationId);
    for (const change of [
      { nonce: 2 },
      { style: { mutation: 'gentle' } },
      { recipe: { kind: 'merge' } },
    ]) {
      expect(candidateFor(runtime, { ...input, ...change }).candidateId).not.toBe(
        first.candidateId,
      );
    }
  });

  test('needs stored parents, pinned by the digests of their intents', () => {
    expect(pinOf(parents[1])).toEqual({ artifactId: parents[1].id, intentHash: digest(BUDGET) });
    const withPin = (pin) => () =>
      runtime.offspringPreview({
        ...input,
        parents: [input.parents[0], { ...input.parents[1], ...pin }],
      });
    expect(codeOf(withPin({ artifactId: 'ql_missing' }))).toBe('unknown-artifact');
    expect(codeOf(withPin({ intentHash: null }))).toBe('stale-state');
    expect(codeOf(withPin({ intentHash: '0'.repeat(64) }))).toBe('stale-state');
    expect(codeOf(withPin({ extra: 1 }))).toBe('invalid-input');
  });

  test('has frames, equal to those of the admitted child', () => {
    const { target, requestId, ...previewed } = admissionOf(runtime, input);
    const options = { budget: 4000, crests: 2 };
    const { frame, ...ids } = runtime.offspringFrame({ ...previewed, phase: 1, options });
    expect(ids).toEqual({
      candidateId: previewed.candidateId,
      childSourceHash: previewed.childSourceHash,
    });
    expect(runtime.lineage({}).derivations).toEqual([]);
    expect(digest(frame)).toBe(digest(runtime.frame(admit(input).artifactId, 1, options)));
    expect(
      codeOf(() =>
        runtime.offspringFrame({ ...previewed, input: { ...input, nonce: 2 }, phase: 1 }),
      ),
    ).toBe('invalid-offspring');
  });
});

describe('an admission', () => {
  test('stores the previewed child and its derivation, and runs nothing', () => {
    setUp({ maxRecords: 1 });
    const { candidateId, derivationId, childSourceHash, child, lineage } = candidateFor(
      runtime,
      input,
    );
    expect(admit(input, 'one')).toEqual({
      requestId: 'one',
      candidateId,
      derivationId,
      childSourceHash,
      artifactId: child.id,
    });
    expect(runtime.inspect(child.id)).toEqual(child);
    expect(runtime.lineage({})).toEqual({ derivations: [lineage] });
    expect(runtime.run(child.id).artifactId).toBe(child.id);
  });

  test('gives its first answer again, even once a pin has gone stale', () => {
    const bare = runtime.recover({ source: new Runtime().compile(meanOf([1])).source });
    const request = admissionOf(runtime, inputFor([bare, bare], { kind: 'body', base: 0 }));
    const answer = runtime.offspringAdmit(request);
    runtime.annotate({ artifactId: bare.id, intent: meanOf([1]) });
    expect(runtime.offspringAdmit(request)).toEqual(answer);
    expect(codeOf(() => runtime.offspringAdmit({ ...request, requestId: 'new' }))).toBe(
      'stale-state',
    );
    expect(runtime.lineage({}).derivations).toHaveLength(1);
  });

  test('under a second request id adds no second derivation', () => {
    expect(admit(input, 'two').derivationId).toBe(admit(input, 'one').derivationId);
    expect(runtime.lineage({}).derivations).toHaveLength(1);
  });

  test('refuses a used request id, ids of another preview, and a target unlike its origin', () => {
    admit({ ...input, nonce: 2 }, 'used');
    const request = admissionOf(runtime, input);
    expectRefused({ ...request, requestId: 'used' }, 'metadata-conflict');
    expectRefused({ ...request, candidateId: 'qc_other' }, 'invalid-offspring');
    expectRefused({ ...request, childSourceHash: '0'.repeat(64) }, 'invalid-offspring');
    expectRefused(
      { ...request, target: { kind: 'world', worldId: 'w', expectedRevision: 0 } },
      'invalid-input',
    );
    expectRefused({ ...request, input: { ...input, origin: ORIGIN } }, 'invalid-input');
    expectRefused({ ...request, requestId: 'x'.repeat(129) }, 'invalid-input');
    expect(runtime.offspringAdmit(request).requestId).toBe(request.requestId);
  });

  test('into a full store changes nothing', () => {
    setUp({ maxArtifacts: 2 });
    expectRefused(admissionOf(runtime, input), 'resource-limit');
  });

  test('is refused after 128, which can all still be repeated', () => {
    const request = admissionOf(runtime, input, '0');
    for (let count = 0; count < 128; count++)
      runtime.offspringAdmit({ ...request, requestId: `${count}` });
    expectRefused(admissionOf(runtime, { ...input, nonce: 2 }), 'resource-limit');
    expect(runtime.offspringAdmit(request).requestId).toBe('0');
  });

  test('shares nothing with its caller', () => {
    const request = admissionOf(runtime, input);
    const copy = structuredClone(request);
    const answer = runtime.offspringAdmit(request);
    const before = structuredClone([answer, runtime.lineage({})]);
    request.input.recipe = { kind: 'merge' };
    request.input.parents[0].artifactId = answer.artifactId = 'changed';
    runtime.lineage({}).derivations[0].nodes.length = 0;
    expect([runtime.offspringAdmit(copy), runtime.lineage({})]).toEqual(before);
  });

  test('of the largest graph is far inside the size limits', () => {
    const id = (index) => `n${index}`.padEnd(64, '_');
    const chain = Array.from({ length: 63 }, (_, at) =>
      step(id(at + 1), 'clamp', [id(at)], { min: 0, max: 9 }),
    );
    const largest = runtime.compile(intent('Largest', [quantity(id(0), 1)], chain));
    const candidate = candidateFor(
      runtime,
      inputFor([largest, largest], { kind: 'body', base: 0 }),
    );
    expect(canonicalByteLength(candidate.lineage)).toBeLessThan(16 * 1024);
    expect(canonicalByteLength(candidate)).toBeLessThan(2 * 1024 * 1024);
  });
});

describe('lineage', () => {
  test('pages in order of admission, 16 at a time by default, and filters by child', () => {
    const admitted = Array.from({ length: 18 }, (_, nonce) =>
      admit({ ...input, nonce }, `${nonce}`),
    );
    const ids = ({ derivations }) => derivations.map(({ id }) => id);
    const first = runtime.lineage({});
    const second = runtime.lineage({ cursor: first.nextCursor, limit: 2 });
    expect(ids(first)).toHaveLength(16);
    expect([...ids(first), ...ids(second)]).toEqual(
      admitted.map(({ derivationId }) => derivationId),
    );
    expect(second).not.toHaveProperty('nextCursor');
    expect(ids(runtime.lineage({ artifactId: admitted[17].artifactId }))).toEqual([
      admitted[17].derivationId,
    ]);
    expect(ids(runtime.lineage({ artifactId: parents[0].id }))).toEqual([]);
  });

  test.each([
    [{ limit: 0 }, 'invalid-input'],
    [{ limit: 33 }, 'invalid-input'],
    [{ cursor: -1 }, 'invalid-input'],
    [{ artifactId: 'ql_missing' }, 'unknown-artifact'],
  ])('refuses %j', (request, code) => {
    expect(codeOf(() => runtime.lineage(request))).toBe(code);
  });
});

describe('annotate', () => {
  test('gives a recovered child its companion, though no compile would grow that body', () => {
    const { child } = candidateFor(runtime, input);
    const fresh = new Runtime();
    fresh.recover({ source: child.source });
    expect(fresh.annotate({ artifactId: child.id, intent: child.intent })).toEqual(child);
    expect(fresh.annotate({ artifactId: child.id, intent: child.intent })).toEqual(child);
    expect(fresh.inspect(child.id).intent).toEqual(child.intent);
  });

  test.each([
    ['another value', meanOf([1]), 'metadata-conflict'],
    ['another name', { ...meanOf(), name: 'Other' }, 'metadata-conflict'],
    ['a fault', { ...meanOf(), outputs: ['missing'] }, 'invalid-intent'],
    ['no format', { ...meanOf(), format: 1 }, 'invalid-intent'],
  ])('refuses an intent with %s', (_, other, code) => {
    const fresh = new Runtime();
    const { id: artifactId } = fresh.recover({ source: parents[0].source });
    expect(codeOf(() => fresh.dispatch({ operation: 'annotate', artifactId, intent: other }))).toBe(
      code,
    );
    expect(fresh.inspect(artifactId).intent).toBeUndefined();
  });

  test('never replaces a companion', () => {
    const artifactId = parents[0].id;
    expect(codeOf(() => runtime.annotate({ artifactId, intent: meanOf([10, 20, 30], 'kg') }))).toBe(
      'metadata-conflict',
    );
    expect(runtime.inspect(artifactId).intent).toEqual(meanOf());
  });
});

import { digest } from '@counterfoil/canonical-json';
import { beforeEach, describe, expect, test } from 'vitest';
import { Runtime } from '../../src/index.js';
import { Pen } from './pen.js';
import { candidateFor, codeOf, COMPOSE, meanOf, VALVE } from './programs.js';

let pen;
beforeEach(() => {
  pen = new Pen();
});

const bear = (proposal) => pen.runtime.offspringAdmit(pen.birthRequest(pen.birthInput(proposal)));

function expectRefused(request, code) {
  const before = pen.state();
  expect(codeOf(() => pen.runtime.offspringAdmit(request))).toBe(code);
  expect(pen.state()).toEqual(before);
}

test('two residents go from import to a child by commands alone, and repeats change nothing', () => {
  const sent = [];
  const send = (command) => {
    const request = pen.request(command);
    sent.push([request, pen.runtime.worldCommand(request)]);
    return sent.at(-1)[1];
  };
  const [a, b] = [pen.donor, pen.recipient].map(
    ({ id }) => send({ kind: 'import', artifactId: id }).residentId,
  );
  for (const residentId of [a, b]) send({ kind: 'participate', residentId, enabled: true });
  send({ kind: 'invite', residentId: a, partnerId: b });
  send({ kind: 'invite', residentId: b, partnerId: a });
  for (let count = 0; count < 20; count++) send({ kind: 'advance', ticks: 4 });

  const { proposals, revision, nextSequence } = pen.world;
  const request = pen.birthRequest(pen.birthInput(proposals[0], COMPOSE));
  const born = pen.runtime.offspringAdmit(request);
  expect(born).toMatchObject({ worldId: pen.id, revision: revision + 1, tick: 80 });
  expect(pen.world).toMatchObject({
    revision: revision + 1,
    nextSequence,
    proposals: [],
    residents: [
      { energy: 22 },
      { energy: 22 },
      {
        id: born.residentId,
        artifactId: born.artifactId,
        enabled: false,
        energy: 40,
        nurseryUntil: 280,
      },
    ],
  });
  expect(pen.runtime.run(born.artifactId).result.tasks[0].output).toEqual([
    { allocated: 12, remaining: 8 },
  ]);

  const before = pen.state();
  expect(pen.runtime.offspringAdmit(request)).toEqual(born);
  for (const [each, answer] of sent) expect(pen.runtime.worldCommand(each)).toEqual(answer);
  expect(pen.state()).toEqual(before);
});

test('a proposal gives one birth', () => {
  const { proposal } = pen.court();
  bear(proposal);
  const second = pen.birthRequest({ ...pen.birthInput(proposal), nonce: 2 }, 'second');
  expectRefused(second, 'stale-state');
  expect(codeOf(() => pen.runtime.inspect(`ql_${second.childSourceHash}`))).toBe(
    'unknown-artifact',
  );
});

test('a birth needs the current revision, and the exact residents, epochs and pins', () => {
  const input = pen.birthInput(pen.court().proposal);
  const { origin, parents } = input;
  const request = pen.birthRequest(input);
  expectRefused({ ...request, target: { ...request.target, expectedRevision: 0 } }, 'stale-state');
  expectRefused({ ...request, target: { ...request.target, worldId: 'other' } }, 'unknown-world');
  expectRefused(
    pen.birthRequest({ ...input, origin: { ...origin, worldId: 'other' } }),
    'unknown-world',
  );
  for (const change of [
    { origin: { ...origin, epochs: [0, 1] } },
    { origin: { ...origin, proposalId: 'other' } },
    { origin: { ...origin, parentResidents: origin.parentResidents.toReversed() } },
    { parents: parents.toReversed() },
    { parents: [parents[0], parents[0]] },
  ]) {
    expectRefused(pen.birthRequest({ ...input, ...change }), 'stale-state');
  }
  expect(pen.runtime.offspringAdmit(request).residentId).toBe('resident-3');
});

test('the younger resident can be the donor', () => {
  const input = pen.birthInput(pen.court(pen.recipient, pen.donor).proposal, COMPOSE);
  for (const list of [input.parents, input.origin.parentResidents, input.origin.epochs])
    list.reverse();
  expect(pen.runtime.offspringAdmit(pen.birthRequest(input)).residentId).toBe('resident-3');
});

test('a birth waits until both parents have energy 50', () => {
  // These two have far to walk, and so are paired for longer.
  const c = pen.add();
  for (let count = 0; count < 2; count++) pen.add(pen.donor, false);
  const d = pen.add();
  pen.advance(240);
  const [proposal] = pen.world.proposals;
  expect(proposal.parentResidents).toEqual([c, d]);
  expect(pen.resident(c).energy).toBe(48);
  expectRefused(pen.birthRequest(pen.birthInput(proposal)), 'stale-state');
  pen.advance(20);
  bear(proposal);
  expect(pen.resident(c).energy).toBe(20);
});

test('a child gains energy in the nursery, and pairs only once it is out', () => {
  const { residentId } = bear(pen.court().proposal);
  pen.send({ kind: 'participate', residentId, enabled: true });
  pen.advance(199);
  const suitor = pen.add();
  expect(codeOf(() => pen.invite(residentId, suitor))).toBe('invalid-input');
  pen.advance(1);
  expect(pen.resident(residentId).energy).toBe(80);
  pen.invite(residentId, suitor);
  expect(pen.resident(residentId).invitation.partnerId).toBe(suitor);
});

test('a full nursery refuses a birth, and keeps the proposal', () => {
  for (let count = 0; count < 9; count++) {
    const [a, b] = [pen.add(), pen.add()];
    pen.invite(a, b);
    pen.invite(b, a);
  }
  pen.advance(280);
  const [ninth, ...eight] = pen.world.proposals;
  expect(eight.map(bear)).toHaveLength(8);
  expectRefused(pen.birthRequest(pen.birthInput(ninth)), 'resource-limit');
  pen.send({ kind: 'retire', residentId: pen.world.residents.at(-1).id });
  expect(bear(ninth).residentId).toBe('resident-27');
});

test('a full world refuses a birth, and so does a full store', () => {
  const { proposal } = pen.court();
  for (let count = 0; count < 30; count++) pen.add(pen.donor, false);
  expectRefused(pen.birthRequest(pen.birthInput(proposal)), 'resource-limit');

  pen = new Pen({}, { maxArtifacts: 2 });
  expectRefused(pen.birthRequest(pen.birthInput(pen.court().proposal)), 'resource-limit');
});

describe('a first companion', () => {
  const bareValve = () => pen.runtime.recover({ source: new Runtime().compile(VALVE).source });

  test.each([
    ['annotate', ({ id }) => pen.runtime.annotate({ artifactId: id, intent: VALVE })],
    ['compile', () => pen.runtime.compile(VALVE)],
  ])('through %s raises epochs and cancels the proposal, in one revision', (_, attach) => {
    const bare = bareValve();
    const { proposal } = pen.court(bare, pen.donor);
    pen.add(bare, false);
    expect(proposal.intentHashes).toEqual([null, digest(meanOf())]);
    const { revision } = pen.world;
    attach(bare);
    attach(bare);
    const annotated = { epoch: 1, intentHash: digest(VALVE) };
    expect(pen.world).toMatchObject({
      revision: revision + 1,
      proposals: [],
      residents: [annotated, { epoch: 0 }, annotated],
    });
  });

  test('leaves the world alone if it is refused, or its artifact lives elsewhere', () => {
    const bare = bareValve();
    const outsider = pen.runtime.recover({ source: new Runtime().compile(meanOf([1])).source });
    pen.court(bare, pen.donor);
    const before = pen.state();
    expect(codeOf(() => pen.runtime.annotate({ artifactId: bare.id, intent: meanOf() }))).toBe(
      'metadata-conflict',
    );
    pen.runtime.annotate({ artifactId: outsider.id, intent: meanOf([1]) });
    expect(pen.state()).toEqual(before);
  });

  test("that comes with a birth is part of the birth's one revision", () => {
    const input = pen.birthInput(pen.court().proposal, COMPOSE);
    const twin = pen.add(
      pen.runtime.recover({ source: candidateFor(pen.runtime, input).child.source }),
      false,
    );
    const { revision } = pen.world;
    const { residentId } = pen.runtime.offspringAdmit(pen.birthRequest(input));
    expect(pen.world.revision).toBe(revision + 1);
    expect(pen.resident(twin)).toMatchObject({
      epoch: 1,
      intentHash: pen.resident(residentId).intentHash,
    });
    expect(pen.resident(residentId).epoch).toBe(0);
  });
});

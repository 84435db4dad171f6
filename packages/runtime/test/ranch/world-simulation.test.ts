import fc from 'fast-check';
import { deepStrictEqual, ok } from 'node:assert';
import { expect, test } from 'vitest';
import { Runtime } from '../../src/index.js';
import { Pen } from './pen.js';
import { codeOf, VALVE } from './programs.js';

const RUNS = Number(process.env.RANCH_RUNS ?? 8);
const BARE_SOURCE = new Runtime().compile(VALVE).source;

// Node's assertions, since these run some millions of times.
function checkInvariants(before, world) {
  const { residents, pairs, proposals, tick } = world;
  ok(
    residents.length <= 32 &&
      pairs.length <= 16 &&
      proposals.length <= 16 &&
      world.events.length <= 256,
  );
  ok(residents.filter(({ nurseryUntil }) => tick < nurseryUntil).length <= 8);
  residents.forEach(({ id, x, y, energy }, index) => {
    ok(x >= 24 && x <= 488 && y >= 24 && y <= 296, 'inside the arena');
    ok(Number.isInteger(energy) && energy >= 0 && energy <= 100, 'energy in range');
    ok(
      residents
        .slice(0, index)
        .every((other) => Math.abs(other.x - x) >= 48 || Math.abs(other.y - y) >= 48),
      'no overlap',
    );
    const earlier = before.residents.find((each) => each.id === id) ?? { x, y };
    ok(Math.abs(earlier.x - x) + Math.abs(earlier.y - y) <= tick - before.tick, 'one unit a tick');
  });
  const linked = [...pairs, ...proposals].flatMap(({ parentResidents }) => parentResidents);
  ok(new Set(linked).size === linked.length, 'one partner each');
  const resident = (id) => residents.find((each) => each.id === id);
  ok(
    linked
      .map(resident)
      .every(
        (each) => each.enabled && !each.resting && !each.invitation && tick >= each.nurseryUntil,
      ),
  );
  for (const { parentResidents, epochs, intentHashes, expiry } of proposals) {
    ok(tick < expiry);
    deepStrictEqual(
      parentResidents.map(resident).map((each) => [each.epoch, each.intentHash]),
      [0, 1].map((at) => [epochs[at], intentHashes[at]]),
    );
  }
}

const weighted = (weights) =>
  fc.oneof(
    ...Object.entries(weights).map(([kind, weight]) => ({ arbitrary: fc.constant(kind), weight })),
  );
const kinds = weighted({
  advance: 60,
  import: 12,
  participate: 8,
  invite: 6,
  birth: 8,
  retire: 3,
  cancelProposal: 1,
  annotate: 1,
});
const moves = fc.array(fc.tuple(kinds, fc.nat(999), fc.nat(999)), {
  minLength: 250,
  maxLength: 350,
});

/** Plays moves, some of which are refused, and returns the last state with a count of each outcome. */
function play(settings, script, tally = {}) {
  const pen = new Pen(settings);
  const artifacts = [pen.donor, pen.recipient, pen.runtime.recover({ source: BARE_SOURCE })];
  const seen = new Map();
  const spent = new Set();
  let world = pen.world;
  script.forEach(([kind, a, b], index) => {
    const residentId = (at) => world.residents[at % (world.residents.length + 1)]?.id ?? 'missing';
    for (const each of world.proposals) seen.set(each.id, each);
    const proposal = [...seen.values()].at(-1 - (a % 3));
    const code = codeOf(() => {
      if (kind === 'advance') pen.send({ kind, ticks: a % 4 ? 4 : 1 + (b % 5) });
      else if (kind === 'import') pen.add(artifacts[a % 3], b % 8 > 0);
      else if (kind === 'participate')
        pen.send({ kind, residentId: residentId(a), enabled: b % 3 > 0 });
      else if (kind === 'invite') pen.invite(residentId(a), residentId(b));
      else if (kind === 'retire') pen.send({ kind, residentId: residentId(a) });
      else if (kind === 'cancelProposal') pen.send({ kind, proposalId: proposal?.id ?? 'missing' });
      else if (kind === 'annotate')
        pen.runtime.annotate({ artifactId: artifacts[2].id, intent: VALVE });
      else if (proposal) {
        pen.runtime.offspringAdmit(
          pen.birthRequest({ ...pen.birthInput(proposal), nonce: b }, `${index}`),
        );
        ok(!spent.has(proposal.id), 'one use of a proposal');
        spent.add(proposal.id);
      }
    });
    const before = world;
    world = pen.world;
    if (code) deepStrictEqual(world, before);
    checkInvariants(before, world);
    if (code) tally[code] = (tally[code] ?? 0) + 1;
  });
  const state = pen.state();
  expect(state.lineage.derivations).toHaveLength(spent.size);
  tally.births = (tally.births ?? 0) + spent.size;
  return state;
}

test(
  'random commands keep every invariant, lose nothing when refused, and give one world',
  () => {
    const tally = {};
    const settings = fc.record(
      { seed: fc.nat(), affinity: fc.constantFrom('structural', 'neutral') },
      { noNullPrototype: true },
    );
    fc.assert(
      fc.property(settings, moves, (chosen, script) => {
        deepStrictEqual(play(chosen, script, tally), play(chosen, script));
      }),
      { seed: 6, numRuns: RUNS, endOnFailure: true },
    );
    expect(tally.births).toBeGreaterThan(RUNS);
    expect(Object.keys(tally)).toEqual(expect.arrayContaining(['invalid-input', 'stale-state']));
  },
  RUNS * 15_000,
);

test.each(['structural', 'neutral'])('a %s world of 32 keeps forming pairs', (affinity) => {
  const pen = new Pen({ affinity });
  for (let count = 0; count < 32; count++) pen.add(count % 3 ? pen.donor : pen.recipient);
  let world = pen.world;
  for (let era = 0; era < 6; era++) {
    const { totalProposals } = world;
    for (let look = 0; look < 100; look++) {
      const before = world;
      pen.advance(20);
      checkInvariants(before, (world = pen.world));
    }
    expect(world.totalProposals - totalProposals).toBeGreaterThanOrEqual(8);
  }
});

test('the seed decides where residents stroll', () => {
  const placeUnder = (seed) => {
    const pen = new Pen({ seed });
    pen.add();
    pen.advance(400);
    return pen.world.residents[0];
  };
  expect(placeUnder(1)).not.toEqual(placeUnder(2));
});

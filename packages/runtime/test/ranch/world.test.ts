import { beforeEach, describe, expect, test } from 'vitest';
import { Runtime } from '../../src/index.js';
import { applyCommand } from '../../src/world/commands.js';
import { revise } from '../../src/world/world.js';
import { Pen } from './pen.js';
import { codeOf, VALVE } from './programs.js';

const ADVANCE = { kind: 'advance', ticks: 1 };
let pen;
beforeEach(() => {
  pen = new Pen();
});

/** One command on a state that would take long to reach. */
const after = (world, command = ADVANCE) => revise(world, (draft) => applyCommand(draft, command));

describe('worldCreate', () => {
  test('the same again is a no-op, and another is a conflict', () => {
    pen.add();
    const settings = { worldKey: 'pen', seed: 7, affinity: 'structural' };
    expect(pen.runtime.worldCreate(settings)).toEqual(pen.world);
    for (const change of [{ worldKey: 'other' }, { seed: 8 }, { affinity: 'neutral' }]) {
      expect(codeOf(() => pen.runtime.worldCreate({ ...settings, ...change }))).toBe(
        'metadata-conflict',
      );
    }
    expect(pen.world.residents).toHaveLength(1);
  });

  test('a world is known only to its runtime, and what it returns is a copy', () => {
    expect(codeOf(() => new Runtime().worldInspect(pen.id))).toBe('unknown-world');
    expect(codeOf(() => pen.runtime.worldInspect('other'))).toBe('unknown-world');
    const id = pen.add();
    pen.resident(id).destination.x = pen.resident(id).energy = 0;
    expect(pen.resident(id)).toMatchObject({ energy: 60, destination: { x: pen.resident(id).x } });
  });
});

describe('a command', () => {
  test('needs the next sequence and the current revision, and adds one to each', () => {
    const request = pen.request({ kind: 'advance', ticks: 3 });
    expect(codeOf(() => pen.runtime.worldCommand({ ...request, sequence: 2 }))).toBe('stale-state');
    expect(codeOf(() => pen.runtime.worldCommand({ ...request, expectedRevision: 1 }))).toBe(
      'stale-state',
    );
    expect(pen.runtime.worldCommand(request)).toEqual({
      worldId: pen.id,
      revision: 1,
      sequence: 1,
      tick: 3,
      appliedTicks: 3,
    });
    expect(pen.world).toMatchObject({ revision: 1, nextSequence: 2, tick: 3 });
  });

  test('can be repeated while it is among the last 256', () => {
    const request = pen.request({ kind: 'import', artifactId: pen.donor.id });
    const answer = pen.runtime.worldCommand(request);
    pen.advance(255 * 4);
    const before = pen.world;
    expect(pen.runtime.worldCommand(request)).toEqual(answer);
    expect(codeOf(() => pen.runtime.worldCommand({ ...request, command: ADVANCE }))).toBe(
      'stale-state',
    );
    expect(pen.world).toEqual(before);
    pen.advance(1);
    expect(codeOf(() => pen.runtime.worldCommand(request))).toBe('stale-state');
  });

  test.each([
    [{ kind: 'advance', ticks: 0 }, 'invalid-input'],
    [{ kind: 'advance', ticks: 5 }, 'invalid-input'],
    [{ ...ADVANCE, extra: 1 }, 'invalid-input'],
    [{ kind: 'import', artifactId: 'ql_missing' }, 'unknown-artifact'],
    [{ kind: 'retire', residentId: 'missing' }, 'invalid-input'],
    [{ kind: 'cancelProposal', proposalId: 'missing' }, 'stale-state'],
  ])('%j is refused, and its sequence stays free', (command, code) => {
    expect(codeOf(() => pen.send(command))).toBe(code);
    expect(pen.send(ADVANCE)).toMatchObject({ sequence: 1, revision: 1 });
  });

  test('counters stop at 1,000,000', () => {
    const { world, outcome } = after(
      { ...pen.world, tick: 999_998 },
      { kind: 'advance', ticks: 4 },
    );
    expect([world.tick, outcome.appliedTicks]).toEqual([1_000_000, 2]);
    expect(codeOf(() => after(world))).toBe('resource-limit');
    const last = after({ ...pen.world, revision: 999_999 }).world;
    expect(codeOf(() => after(last))).toBe('resource-limit');
  });

  test('only the last 256 events are kept', () => {
    const residentId = pen.add(pen.donor, false);
    for (let count = 0; count < 259; count++)
      pen.send({ kind: 'participate', residentId, enabled: true });
    expect(pen.world.events.map(({ kind }) => kind)).toEqual(Array(256).fill('enabled'));
    expect(pen.world.droppedEvents).toBe(4);
  });
});

describe('a resident', () => {
  test('starts disabled at energy 60, and then neither moves nor pairs', () => {
    const [id] = [pen.add(pen.donor, false), pen.add()];
    const start = pen.resident(id);
    expect(start).toMatchObject({
      artifactId: pen.donor.id,
      epoch: 0,
      enabled: false,
      energy: 60,
      nurseryUntil: 0,
    });
    pen.advance(200);
    expect(pen.resident(id)).toEqual({ ...start, energy: 50 });
    expect(pen.world.totalProposals).toBe(0);
  });

  test('rests from below 20 until 60', () => {
    const id = pen.add();
    const after = (ticks) => (pen.advance(ticks), pen.resident(id));
    expect(after(819)).toMatchObject({ energy: 20, resting: false });
    expect(after(1)).toMatchObject({ energy: 19, resting: true });
    expect(after(200)).toMatchObject({ energy: 59, resting: true });
    expect(after(20)).toMatchObject({ energy: 63, resting: false });
  });

  test('loses its pair when it starts to rest, and never has more than 100', () => {
    pen.add();
    pen.add();
    pen.add(pen.donor, false);
    pen.advance(19);
    const { world } = pen;
    world.residents[0].energy = 21;
    Object.assign(world.residents[2], { energy: 99, nurseryUntil: 200 });
    expect(world.pairs).toHaveLength(1);
    expect(after(world).world).toMatchObject({
      pairs: [],
      residents: [{ energy: 19, resting: true }, { energy: 58 }, { energy: 100 }],
    });
  });

  test('always finds room, up to 32, however the others have strolled', () => {
    for (let count = 0; count < 31; count++) pen.add();
    for (let round = 0; round < 40; round++) {
      pen.advance(24);
      const residentId = pen.add();
      expect(codeOf(() => pen.add())).toBe('resource-limit');
      pen.send({ kind: 'retire', residentId });
    }
    expect(pen.world.totalResidents).toBe(71);
  });
});

describe('pairing', () => {
  test('only mutual invitations pair, and one lasts 120 ticks', () => {
    const partner = pen.add();
    pen.advance(20);
    const suitor = pen.add();
    pen.invite(suitor, partner);
    pen.advance(119);
    expect(pen.resident(suitor).invitation).toEqual({ partnerId: partner, expiry: 140 });
    pen.advance(1);
    expect(pen.resident(suitor).invitation).toBeNull();
    expect(pen.world.events.map(({ kind }) => kind)).not.toContain('paired');
  });

  test('an invitation needs two enabled, free adults, and energy 60', () => {
    const tired = pen.add();
    pen.advance(20);
    const [a, b, c, disabled] = [pen.add(), pen.add(), pen.add(), pen.add(pen.donor, false)];
    pen.invite(a, b);
    pen.invite(b, a);
    for (const [from, to] of [
      [c, c],
      [c, disabled],
      [disabled, c],
      [c, a],
      [a, c],
      [tired, c],
    ]) {
      expect(codeOf(() => pen.invite(from, to))).toBe('invalid-input');
    }
    expect(pen.world.pairs).toMatchObject([{ parentResidents: [a, b] }]);
  });

  test('80 ticks together make a proposal, which lasts 600 and starts a cooldown of 200', () => {
    const [a, b] = [pen.add(pen.donor), pen.add(pen.recipient)];
    pen.advance(79);
    expect(pen.world).toMatchObject({ pairs: [{ togetherTicks: 79 }], proposals: [] });
    pen.advance(1);
    expect(pen.world).toMatchObject({
      pairs: [],
      proposals: [
        {
          parentResidents: [a, b],
          artifactIds: [pen.donor.id, pen.recipient.id],
          epochs: [0, 0],
          expiry: 680,
        },
      ],
      residents: [
        { energy: 52, cooldownUntil: 280 },
        { energy: 52, cooldownUntil: 280 },
      ],
    });
    pen.advance(200);
    expect(pen.resident(a).energy).toBe(72);
    pen.advance(399);
    expect(pen.world.proposals).toHaveLength(1);
    pen.advance(1);
    expect(pen.world.proposals).toEqual([]);
  });

  test('after a cancelled proposal, two pair again only when the cooldown ends', () => {
    const { proposal } = pen.court();
    expect(pen.send({ kind: 'cancelProposal', proposalId: proposal.id }).proposalId).toBe(
      proposal.id,
    );
    pen.advance(200);
    expect(pen.world).toMatchObject({ pairs: [], proposals: [] });
    pen.advance(1);
    expect(pen.world.pairs).toHaveLength(1);
  });

  /** The events of two paired residents, set down at these places. */
  function courtshipFrom(...places) {
    const [a, b] = [pen.add(), pen.add()];
    pen.invite(a, b);
    pen.invite(b, a);
    let world = { ...pen.world, events: [] };
    places.forEach((place, at) =>
      Object.assign(world.residents[at], place, { destination: place }),
    );
    while (world.pairs.length > 0) ({ world } = after(world));
    return world.events;
  }

  test('partners walk to each other', () => {
    expect(courtshipFrom({ x: 26, y: 27 }, { x: 281, y: 27 })).toMatchObject([
      { kind: 'proposed', tick: 181 },
    ]);
  });

  test('partners that cannot meet in 160 ticks part', () => {
    expect(courtshipFrom({ x: 26, y: 27 }, { x: 485, y: 292 })).toMatchObject([
      { kind: 'pair-expired', tick: 160 },
    ]);
  });

  test('partners that have met part after 240 ticks', () => {
    pen.add();
    pen.add();
    pen.advance(1);
    const { world } = after({ ...pen.world, tick: 238 });
    expect(world.pairs).toHaveLength(1);
    expect(after(world).world).toMatchObject({ pairs: [], proposals: [] });
  });

  test.each([
    ['neutral', 1],
    ['structural', 2],
  ])('%s affinity pairs the first resident with number %i', (affinity, index) => {
    pen = new Pen({ affinity });
    const valve = pen.runtime.compile(VALVE);
    const ids = [pen.add(valve), pen.add(pen.donor), pen.add(valve)];
    pen.advance(1);
    expect(pen.world.pairs).toMatchObject([{ parentResidents: [ids[0], ids[index]] }]);
  });

  describe.each([40, 80])('at tick %i', (tick) => {
    test.each([
      ['withdrawing', { kind: 'participate', enabled: false }, [1, 0]],
      ['retiring', { kind: 'retire' }, [0]],
    ])('%s cancels the pair or proposal', (_, command, epochs) => {
      const [residentId] = [pen.add(), pen.add()];
      pen.advance(tick);
      expect([...pen.world.pairs, ...pen.world.proposals]).toHaveLength(1);
      pen.send({ ...command, residentId });
      expect(pen.world).toMatchObject({ pairs: [], proposals: [] });
      expect(pen.world.residents.map(({ epoch }) => epoch)).toEqual(epochs);
    });
  });
});

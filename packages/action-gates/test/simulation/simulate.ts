import { createAgentOn } from '../../src/agent.js';
import { DefinitiveFailure, GENESIS, validators } from '../../src/index.js';
import { database, Worker, World } from './world.js';

const LEASE_MS = 90;
const SETTLE_MS = 30;
const APPROVAL_TTL_MS = 250;
const WRITE_TRIES = 5;

/**
 * Runs workers and an operator against one payment, and returns the promises that were broken.
 *
 * The payee has no idempotency of its own. A request lands within `SETTLE_MS` of being sent, as the
 * gate assumes. The one excused repeat is the gate's stated limit: a request sent by a worker whose
 * lease had already lapsed, which must then be flagged for review if its success is journaled.
 */
export async function simulate(seed) {
  const world = new World(seed);
  const faultRate = world.pick([0, 0.02, 0.06]);
  const broken = new Set();
  const expect = (holds, promise) => holds || broken.add(promise);
  const seen = { effects: [], runs: new Set(), confirmed: new Set(), started: 0, halts: 0 };
  let approval, confirmation, terms;
  const leasedUntil = new Map();
  let anchored = GENESIS;
  const hasAnchor = world.chance(0.2);

  const db = database(world, (events, before) => {
    expect(before?.status !== 'CONFIRMED' || state().status === 'CONFIRMED', 'confirmed for good');
    if (state().lease) leasedUntil.set(state().attempt, world.now + LEASE_MS);
    for (const event of events) observe(event);
  });
  const state = () => JSON.parse(db.rows.get('pay')?.state ?? '{}');
  const isHalted = () => db.halts.at(-1)?.text.includes('HALTED') ?? false;
  const holdsLease = (attempt) => world.now < leasedUntil.get(attempt);

  /** A halt binds its own process from the call, until anyone resumes after it was stored. */
  function isHaltedBy({ halt }) {
    const storedAt = db.halts.findIndex(({ text }) => text.includes(halt));
    const resumedAt = db.halts.findLastIndex(({ text }) => text.includes('RESUMED'));
    return halt !== undefined && (storedAt < 0 || resumedAt < storedAt);
  }

  function observe(event) {
    if (event.type === 'PROPOSED') terms = event;
    if (event.type === 'APPROVED') {
      expect(event.by === 'on-call', 'approved by an approver');
      approval = { ...event, cents: terms.input.cents };
    }
    if (event.type === 'REJECTED') approval = event;
    if (event.type === 'CONFIRMED') {
      seen.confirmed.add(event.attempt);
      expect(event.attempt === seen.started || state().needsReview, 'a late success is flagged');
    }
    const isFenced = event.type !== 'CONFIRMED' && event.attempt !== undefined;
    expect(!isFenced || event.attempt >= seen.started, 'a late worker overwrites nothing');
    if (event.type !== 'STARTED') return;
    seen.started++;
    expect(!isHalted(), 'nothing starts after a halt');
    const isApproved = approval?.cents === terms.input.cents && event.atMs <= approval.expiresAtMs;
    expect(
      isApproved || (terms.risk === 'low' && approval?.type !== 'REJECTED'),
      'no unapproved effect',
    );
    const prepared = db.chain
      .slice(0, anchored.sequence)
      .some((c) => c.text.includes('PRE_ACTION'));
    expect(!hasAnchor || terms.risk === 'low' || prepared, 'anchored before the claim');
  }

  const anchor = {
    head: () => anchored,
    assertWritable: () => undefined,
    extend: (_workflow, from, to) =>
      from.hash === anchored.hash ? ((anchored = to), 'committed') : 'conflict',
  };

  const pay =
    (worker) =>
    async (input, { attempt, note }) => {
      expect(!seen.runs.has(attempt), 'one run an attempt');
      seen.runs.add(attempt);
      expect(!isHaltedBy(worker), 'nothing starts after a halt');
      expect(state().attempt === attempt || worker.hasRenewed, 'no run on a lost claim');
      expect(input.cents <= 100, 'no blocked effect');
      if (world.chance(0.2)) await note({ transactionHash: `tx${attempt}` });
      await worker.sleep(world.pick([0, 5, 70, 200]));
      const fate = world.pick(['paid', 'paid', 'dropped', 'lost', 'declined']);
      if (fate === 'declined') throw new DefinitiveFailure();
      const effect = { attempt, isLate: !holdsLease(attempt) };
      expect(!effect.isLate || faultRate > 0, 'a healthy worker keeps its lease');
      const transitMs = world.upTo(SETTLE_MS);
      if (fate !== 'lost') world.after(transitMs, () => seen.effects.push(effect));
      if (fate !== 'paid') throw new Error('connection reset');
      await worker.sleep(transitMs + 1);
      worker.succeeded = attempt;
      return { result: attempt };
    };

  const lookUp =
    (worker) =>
    async ({ attempt }) => {
      const status = seen.effects.some((e) => e.attempt === attempt) ? 'confirmed' : 'not_executed';
      await worker.sleep(world.pick([1, 1, 150]));
      return world.chance(0.15) ? { status: 'unknown' } : { status, result: attempt };
    };

  function boot() {
    const worker = new Worker(world, faultRate);
    // A renewal's own reply can be held up too: no check closes the gap between itself and `run`.
    const commit = (change) => {
      if (change.events.length === 0) worker.hasRenewed = true;
      return db.port.commit(change);
    };
    const yes = { approved: true, by: 'on-call' };
    const agent = createAgentOn(worker, {
      journal: worker.connect({ ...db.port, commit }),
      anchor: hasAnchor ? worker.connect(anchor) : undefined,
      leaseMs: LEASE_MS,
      settleMs: SETTLE_MS,
      approvalTtlMs: APPROVAL_TTL_MS,
      validators: [validators.bound('cap', ({ cents }) => cents <= 100)],
      reconcilers: { pay: lookUp(worker) },
      async approve() {
        if (world.chance(0.3)) await worker.sleep(world.upTo(40));
        return world.pick([yes, yes, yes, yes, yes, yes, 'pending', false, 'yes']);
      },
    });
    return { worker, agent };
  }

  const refusal = (error) => void expect(error.name === 'ActionError', `only refusals: ${error}`);

  async function work({ worker, agent }) {
    for (let calls = 0; calls < 3; calls++) {
      await worker.sleep(world.upTo(120));
      if (world.chance(0.06)) worker.schedule(world.upTo(15), () => halt(worker, agent.gate));
      const cents = world.chance(0.9) ? 50 : world.pick([60, 500]);
      const action = {
        operationId: 'pay',
        operationType: 'pay',
        input: { cents },
        risk: world.chance(0.1) ? 'low' : 'high',
        timeoutMs: 60,
        run: pay(worker),
      };
      const done = await agent.session('w').action(action).catch(refusal);
      if (!done) continue;
      confirmation ??= done.eventHash;
      expect(done.eventHash === confirmation, 'confirmed for good');
      expect(cents === terms.input.cents, 'an id is bound to its input');
      expect(
        seen.effects.some((e) => e.attempt === done.result),
        'no false confirmation',
      );
    }
  }

  async function halt(worker, gate) {
    worker.halt = `halt ${++seen.halts}.`;
    await gate.halt(worker.halt, { scope: 'journal' }).catch(refusal);
    await worker.sleep(40);
    worker.halt = undefined;
    await gate.resumeAfterReview().catch(refusal);
  }

  async function operate({ worker, agent: { gate } }) {
    for (let turns = 0; turns < 3; turns++) {
      await worker.sleep(world.upTo(200));
      const operation = await gate.get('pay').catch(refusal);
      if (!operation) continue;
      const { inputCommitment, attempt } = operation;
      const by = 'on-call';
      if (world.chance(0.15)) await gate.reject('pay', { by }).catch(refusal);
      else if (world.chance(0.6)) await gate.approve('pay', { inputCommitment, by }).catch(refusal);
      if (seen.effects.some((e) => e.attempt === attempt)) {
        const answer = { status: 'confirmed', result: attempt };
        if (world.chance(0.3)) await gate.resolve('pay', answer, { attempt, by }).catch(refusal);
      }
    }
  }

  const processes = [boot(), boot(), boot()];
  for (const process of processes) void work(process);
  void operate(boot());
  await world.run();

  const { effects, confirmed } = seen;
  expect(effects.filter(({ isLate }) => !isLate).length <= 1, 'no double effect');
  for (const { worker } of processes) {
    const isOwed = worker.succeeded !== undefined && !worker.isDead;
    const wasCutOff = worker.lostCalls >= WRITE_TRIES;
    expect(!isOwed || confirmed.has(worker.succeeded) || wasCutOff, 'no lost confirmation');
  }
  return { broken: [...broken], effects: effects.length, attempts: seen.started };
}

/** The first of these seeds that breaks a promise, if any, and what was exercised until then. */
export async function search(from, count) {
  const totals = { paid: 0, retried: 0, excusedRepeats: 0 };
  for (let seed = from; seed < from + count; seed++) {
    const { broken, effects, attempts } = await simulate(Math.imul(seed, 0x85ebca6b));
    if (broken.length > 0) return { failure: { seed, broken }, totals };
    totals.paid += Number(effects > 0);
    totals.retried += Number(attempts > 1);
    totals.excusedRepeats += Number(effects > 1);
  }
  return { totals };
}

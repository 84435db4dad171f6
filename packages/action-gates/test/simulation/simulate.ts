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
 * Two things are assumed. A request lands within `SETTLE_MS` of being sent. And a process crashes or
 * freezes only where it awaits, so never between the gate's last check and a send that follows it
 * at once. `habit` says how payments are sent:
 *
 * - `prompt`: as `run` starts, or as its `note` resolves, to a payee that pays every request.
 * - `keyed`: at any time, heedless of the signal, to a payee that answers each key only once.
 * - `unguarded`: at any time, to a payee that pays every request. No gate can make this safe, so
 *   here alone a repeat is let pass, if its worker had frozen and lost its lease before sending.
 */
export async function simulate(seed, habit) {
  const world = new World(seed);
  const faultRate = world.pick([0, 0.02, 0.06]);
  const broken = new Set();
  const expect = (holds, promise) => holds || broken.add(promise);
  const seen = { effects: [], runs: new Set(), confirmed: new Set(), started: 0, halts: 0 };
  let approval, confirmation, terms;
  const [leasedUntil, answers, successes] = [new Map(), new Map(), []];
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
    async (input, { attempt, note, signal, idempotencyKey }) => {
      expect(!seen.runs.has(attempt), 'one run an attempt');
      seen.runs.add(attempt);
      expect(!isHaltedBy(worker), 'nothing starts after a halt');
      expect(holdsLease(attempt), 'no run on a lost claim');
      expect(input.cents <= 100, 'no blocked effect');
      const dawdle = () => worker.sleep(world.pick([0, 5, 70, 200]));
      const notes = world.chance(0.3);
      if (notes || habit !== 'prompt') await dawdle();
      if (notes) await note({ transactionHash: `tx${attempt}` });
      const isLate = !holdsLease(attempt);
      expect(!isLate || faultRate > 0, 'a healthy worker keeps its lease');
      expect(!isLate || !notes, 'a note resolves under the lease');
      expect(!isLate || signal.aborted || worker.frozenUntil > 0, 'a lost lease aborts the signal');
      if (habit === 'unguarded') signal.throwIfAborted();

      const fate = world.pick(['paid', 'paid', 'dropped', 'lost', 'declined']);
      let answer;
      const transitMs = world.upTo(SETTLE_MS);
      const land = () => (answer = receive({ attempt, isLate, idempotencyKey }, fate));
      if (fate !== 'lost') world.after(transitMs, land);
      if (fate === 'lost' || fate === 'dropped') throw new Error('connection reset');
      await worker.sleep(transitMs + 1);
      await dawdle();
      if (answer === 'declined') throw new DefinitiveFailure();
      successes.push({ worker, attempt, lostBefore: worker.lostCalls });
      return { result: answer.attempt };
    };

  function receive(request, fate) {
    if (habit === 'keyed' && answers.has(request.idempotencyKey)) {
      return answers.get(request.idempotencyKey);
    }
    const answer = fate === 'declined' ? fate : request;
    answers.set(request.idempotencyKey, answer);
    if (answer === request) seen.effects.push(request);
    return answer;
  }

  const lookUp =
    (worker) =>
    async ({ attempt }) => {
      const status = seen.effects.some((e) => e.attempt === attempt) ? 'confirmed' : 'not_executed';
      await worker.sleep(world.pick([1, 1, 150]));
      return world.chance(0.15) ? { status: 'unknown' } : { status, result: attempt };
    };

  function boot() {
    const worker = new Worker(world, faultRate);
    const yes = { approved: true, by: 'on-call' };
    const agent = createAgentOn(worker, {
      journal: worker.connect(db.port),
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
        timeoutMs: world.pick([60, 60, 400]),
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
  const counted = effects.filter(({ isLate }) => !(isLate && habit === 'unguarded'));
  expect(counted.length <= 1, 'no double effect');
  for (const { worker, attempt, lostBefore } of successes) {
    // A success that the journal refused at every try stays unknown, which blocks.
    const wasCutOff = worker.isDead || worker.lostCalls - lostBefore >= WRITE_TRIES;
    expect(confirmed.has(attempt) || wasCutOff, 'no lost confirmation');
  }
  return { broken: [...broken], effects: effects.length, attempts: seen.started };
}

/** The first of these seeds that breaks `promise`, or else any, and what was exercised. */
export async function search(from, count, { habits = ['prompt', 'keyed'], promise } = {}) {
  const totals = { paid: 0, retried: 0, repeats: 0 };
  for (let seed = from; seed < from + count; seed++) {
    const habit = habits[seed % habits.length];
    const { broken, effects, attempts } = await simulate(Math.imul(seed, 0x85ebca6b), habit);
    if (promise ? broken.includes(promise) : broken.length > 0)
      return { failure: { seed, broken }, totals };
    totals.paid += Number(effects > 0);
    totals.retried += Number(attempts > 1);
    totals.repeats += Number(effects > 1);
  }
  return { totals };
}

import { sleep, within } from '../clock.js';
import type { Context } from '../context.js';
import { journalUnavailable } from '../errors.js';
import type { CheckpointKind, Fact } from '../operation/events.js';
import { isKnown, MAX_CONFLICTS, type KnownView, type View } from '../operation/ledger.js';
import { clearanceOf, obstacleTo, proposal, type Obstacle } from '../operation/rules.js';
import type { OperationState } from '../operation/state.js';
import { decodeInput } from '../operation/values.js';
import type { Intent } from './action.js';
import { ask, type Approver, type Decision } from './approver.js';
import { Attempt, type Completion } from './attempt.js';
import { claim } from './claim.js';
import { Lease } from './lease.js';
import { reconcile } from './reconcile.js';
import * as refusals from './refusals.js';
import { assertSafeguards } from './safeguards.js';
import { firstObjection, type Objection } from './validators.js';

/** An approver that answers within this costs no write of its own. */
const PROMPT_ANSWER_MS = 10;
const MIN_POLL_MS = 5;
const MAX_POLL_MS = 250;

/**
 * One call to `action`. Each step judges the operation afresh, from its identity to its claim, and
 * ends the call or yields a newer view. So whatever follows a wait or a lost race is checked again.
 */
export class Call {
  /** Whether `run` was called. */
  hasRun = false;
  readonly #context: Context;
  readonly #intent: Intent;
  #failuresBefore = 0;
  #waitedMs = 0;
  #decision: (Decision & { readonly atMs: number }) | undefined;
  #anchoredAttempt: number | undefined;

  constructor(context: Context, intent: Intent) {
    this.#context = context;
    this.#intent = intent;
  }

  async complete(): Promise<Completion> {
    const { operationId } = this.#intent;
    let view = await this.#context.load(operationId);
    this.#failuresBefore = view.state?.failures ?? 0;
    for (let steps = 0; steps < MAX_CONFLICTS; steps++) {
      const next = await this.#step(view);
      if ('confirmation' in next) return next;
      view = next;
    }
    throw journalUnavailable('every write conflicted', operationId);
  }

  #step(view: View): Promise<View | Completion> {
    const { halts, validators } = this.#context;
    const { operationId, terms } = this.#intent;
    if (isKnown(view)) {
      const obstacle = obstacleTo(view, terms);
      if (obstacle) return this.#meet(obstacle, view);
      // A failure during this call is this call's outcome; only a later call tries again.
      if (view.state.failures > this.#failuresBefore) throw refusals.failed(view.state);
    }
    if (halts.inForce(view.lastHalt)) return this.#confirmHalt();
    const subject = { operationId, operationType: terms.operationType };
    const objection = firstObjection(validators, subject, () => this.#copyInput());
    if (objection) return this.#block(view, objection);
    if (this.#intent.isFromJournal && view.state) assertSafeguards(this.#context, view.state);
    return this.#seekApproval(view);
  }

  async #meet(obstacle: Obstacle, view: KnownView): Promise<View | Completion> {
    const { confirmation } = view.state;
    if (obstacle === 'conflict') throw refusals.conflict(view.state, this.#intent.terms);
    if (confirmation) return { confirmation };
    if (obstacle === 'running') return this.#waitForWorker(view);
    const { view: latest, doubt } = await reconcile(this.#context, view, this.#intent.timeoutMs);
    if (doubt) throw refusals.statusUnknown(latest.state, doubt.reason, { cause: doubt.cause });
    return latest;
  }

  async #waitForWorker(running: KnownView): Promise<View> {
    const { clock, ledger } = this.#context;
    let view = running;
    while (obstacleTo(view, this.#intent.terms) === 'running') {
      const restMs = this.#intent.timeoutMs - this.#waitedMs;
      if (restMs <= 0) throw refusals.inProgress(view.state);
      const fromMs = clock.elapsedMs();
      await sleep(clock, Math.min(MIN_POLL_MS + this.#waitedMs / 2, MAX_POLL_MS, restMs));
      view = await ledger.reload(view);
      this.#waitedMs += clock.elapsedMs() - fromMs;
    }
    return view;
  }

  async #confirmHalt(): Promise<View> {
    const { halts } = this.#context;
    halts.storePending();
    const halt = await halts.current();
    if (halt) throw refusals.halted(this.#intent.operationId, halt);
    return this.#reload();
  }

  #block(view: View, objection: Objection): Promise<View> {
    const { check, reason } = objection;
    const isOnRecord =
      view.state?.check === check &&
      view.state.status !== 'APPROVED' &&
      view.state.inputCommitment === this.#intent.terms.inputCommitment;
    const facts: Fact[] = isOnRecord ? [] : [{ type: 'BLOCKED', check, reason }];
    return this.#refuse(view, facts, () => refusals.blocked(view.operationId, objection));
  }

  #seekApproval(view: View): Promise<View | Completion> {
    const { approve, approvalTtlMs, ledger } = this.#context;
    const nowMs = ledger.nowMs(view);
    const clearance = clearanceOf(view.state, this.#intent.terms, nowMs);
    if (clearance === 'rejected') return this.#refuse(view, [], refusals.denied);

    const decision = this.#decision;
    if (decision?.verdict === 'rejected') {
      const { by, reason } = decision;
      return this.#refuse(view, [{ type: 'REJECTED', by, reason }], refusals.denied);
    }
    if (clearance === 'cleared') return this.#proceed(view, []);
    if (decision?.verdict === 'approved') {
      const expiresAtMs = decision.atMs + approvalTtlMs;
      const approved: Fact = { type: 'APPROVED', by: decision.by, expiresAtMs };
      if (nowMs < expiresAtMs) return this.#proceed(view, [approved]);
    }
    if (approve && !decision && clearance === 'unasked') return this.#ask(view, approve);

    const isDeferred = clearance === 'deferred' || decision?.verdict === 'pending';
    return this.#refuse(view, request(view, isDeferred), (state) =>
      refusals.approvalRequired(state, decision?.cause),
    );
  }

  async #ask(view: View, approve: Approver): Promise<View> {
    const { clock, ledger, unstoredRequests } = this.#context;
    const { operationId, terms } = this.#intent;
    const { operationType, inputCommitment, workflow, runId } = terms;
    const input = this.#copyInput();

    // The request must be in the journal as soon as anyone could look for it there.
    let stored: Promise<unknown> | undefined;
    const store = (): Promise<unknown> =>
      (stored ??= this.#write(view, request(view, false)).catch(() => undefined));
    unstoredRequests.set(operationId, store);
    const asking = ask(approve, {
      operationId,
      operationType,
      input,
      inputCommitment,
      workflow,
      runId,
    });
    if (!(await within(clock, PROMPT_ANSWER_MS, asking))) await store();
    unstoredRequests.delete(operationId);

    this.#decision = { ...(await asking), atMs: ledger.nowMs(view) };
    if (!stored) return view;
    await stored;
    return this.#keepDecision(await this.#reload(), this.#decision);
  }

  /** An answer that took time may be a person's, so it is kept even if a halt has landed since. */
  async #keepDecision(view: View, decision: Decision & { atMs: number }): Promise<View> {
    const { verdict, by, reason, atMs } = decision;
    const expiresAtMs = atMs + this.#context.approvalTtlMs;
    const isUnanswered =
      view.state?.status === 'AWAITING_APPROVAL' &&
      view.state.inputCommitment === this.#intent.terms.inputCommitment;
    if (!isUnanswered || verdict === 'none') return view;
    const facts: Record<typeof verdict, Fact[]> = {
      approved: [{ type: 'APPROVED', by, expiresAtMs }],
      rejected: [{ type: 'REJECTED', by, reason }],
      pending: request(view, true),
    };
    return (await this.#write(view, facts[verdict])) ?? this.#reload();
  }

  async #proceed(view: View, approval: readonly Fact[]): Promise<View | Completion> {
    const { anchoring } = this.#context;
    const { operationId, terms, timeoutMs } = this.#intent;
    const attempt = (view.state?.attempt ?? 0) + 1;
    const needsAnchor = anchoring !== undefined && terms.risk === 'high';
    if (needsAnchor && this.#anchoredAttempt !== attempt) {
      // Always a new checkpoint: one anchored before a crash would slip past a pause made since.
      if (await this.#write(view, [...approval, { type: 'PREPARED', attempt }], 'PRE_ACTION')) {
        await anchoring.admit(terms.workflow, operationId);
        this.#anchoredAttempt = attempt;
      }
      return this.#reload();
    }

    const input = this.#copyInput();
    const preamble = [...proposal(view.state, terms), ...approval];
    const kind = needsAnchor ? 'RECORD' : 'PRE_ACTION';
    const lease = await claim(this.#context, view, { preamble, kind, timeoutMs });
    return lease instanceof Lease ? lease.secure(() => this.#run(lease, input)) : lease;
  }

  /** Nothing is awaited between these last checks and the call of `run`. */
  async #run(lease: Lease, input: unknown): Promise<View | Completion> {
    const { operationId } = this.#intent;
    if (!lease.isOpen) return lease.view;
    const withdraw = (reason: string): Promise<void> =>
      lease.end({ type: 'NOT_EXECUTED', attempt: lease.attempt, source: 'gate', reason });

    const haltSinceClaim = this.#context.halts.inForce(lease.view.lastHalt);
    if (haltSinceClaim) {
      await withdraw('halted');
      throw refusals.halted(operationId, haltSinceClaim);
    }
    if (!lease.isHeld) {
      await withdraw('its lease lapsed before it could start');
      throw journalUnavailable('no write was answered within `leaseMs`', operationId);
    }
    this.hasRun = true;
    return new Attempt(this.#context, this.#intent, lease).make(input);
  }

  /** Journals a refusal and throws it. If another write came first, the call is judged again. */
  async #refuse(
    view: View,
    facts: readonly Fact[],
    refusal: (state: OperationState) => Error,
  ): Promise<View> {
    const written = await this.#write(view, facts);
    if (written?.state) throw refusal(written.state);
    return this.#reload();
  }

  async #write(
    view: View,
    facts: readonly Fact[],
    kind?: CheckpointKind,
  ): Promise<View | undefined> {
    if (facts.length === 0) return view;
    const all = [...proposal(view.state, this.#intent.terms), ...facts];
    return this.#context.ledger.append(view, all, kind);
  }

  #reload(): Promise<View> {
    return this.#context.ledger.load(this.#intent.operationId);
  }

  #copyInput(): unknown {
    return decodeInput(this.#intent.terms.input, this.#context.codecs, this.#intent.operationId);
  }
}

/** The fact that leaves a durable request for approval, unless that request stands already. */
function request({ state }: View, isDeferred: boolean): Fact[] {
  const stands =
    state?.status === 'AWAITING_APPROVAL' &&
    state.approval?.status === 'requested' &&
    (state.approval.isDeferred || !isDeferred);
  return stands ? [] : [{ type: 'APPROVAL_REQUESTED', isDeferred }];
}

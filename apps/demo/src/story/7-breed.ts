import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  pinOf,
  Runtime,
  type Artifact,
  type Intent,
  type OffspringInput,
  type PlanResult,
} from 'counterfoil';
import { renderSvg } from 'counterfoil/render';
import { FOLDER } from '../stage.js';
import { OWED_CENTS } from './evidence.js';
import { claim, dollars, heading, short } from './narrator.js';

const BODY_FILE = `${FOLDER}/plan.svg`;
const CENT = { kind: 'number', unit: 'cent' } as const;
const BUDGET_CENTS = 50_000;
const BUDGET: Intent = {
  format: 'quineling-intent',
  name: 'Daily budget',
  thought: "Take a refund out of the day's budget.",
  inputs: [
    { id: 'available', value: BUDGET_CENTS, type: CENT },
    { id: 'wanted', value: 0, type: CENT },
  ],
  steps: [{ id: 'share', op: 'budget', inputs: ['available', 'wanted'], params: {} }],
  outputs: ['share'],
};

/** `ran` is what the run recorded of the plan. */
export function breed(intent: Intent, ran: PlanResult): void {
  heading('7', 'The plan is a program with a genome and a body');
  const runtime = new Runtime();
  const plan = runtime.compile(intent);
  revive(plan, ran);
  cross(runtime, plan);

  writeFileSync(BODY_FILE, renderSvg(plan, { width: 800, height: 800 }));
  claim(
    readFileSync(BODY_FILE, 'utf8').trimEnd().endsWith('</svg>'),
    `Its body, grown from its ${plan.graph.nodes.length} nodes, is drawn`,
    ['picture', BODY_FILE],
  );
}

function revive({ colors }: Artifact, ran: PlanResult): void {
  const elsewhere = new Runtime();
  const { id } = elsewhere.recover({ colors });
  const { artifact, record } = elsewhere.reproduce(id, elsewhere.run(id).id);
  const hasSameOutputs = isDeepStrictEqual(record.result.tasks[0]?.output, ran.outputs);
  claim(
    id === ran.artifactId && artifact.id === id && hasSameOutputs,
    'An empty runtime recovers it from its genome, and it reproduces itself',
    ['in the run', short(ran.artifactId)],
    ['recovered', short(id)],
    ['reproduced', short(artifact.id)],
  );
}

function cross(runtime: Runtime, plan: Artifact): void {
  const input: OffspringInput = {
    parents: [pinOf(plan), pinOf(runtime.compile(BUDGET))],
    recipe: { kind: 'compose', donorOutput: 'amount', recipientInput: 'wanted' },
    nonce: 1,
    style: { mutation: 'gentle' },
    origin: { kind: 'manual' },
  };
  const preview = runtime.offspringPreview(input);
  if (preview.status === 'rejected') {
    throw new Error(`The plans cannot be bred: ${JSON.stringify(preview.diagnostics)}`);
  }
  const { candidateId, childSourceHash } = preview.candidate;
  const { artifactId } = runtime.offspringAdmit({
    input,
    candidateId,
    childSourceHash,
    target: { kind: 'library' },
    requestId: 'first-child',
  });
  const share = runtime.run(artifactId).result.tasks[0]?.output[0] ?? null;
  claim(
    isDeepStrictEqual(share, { allocated: OWED_CENTS, remaining: BUDGET_CENTS - OWED_CENTS }),
    `Bred with a ${dollars(BUDGET_CENTS)} budget, it has a child that does the work of both`,
    ['child gives', JSON.stringify(share)],
  );
}

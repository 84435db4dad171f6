import { Runtime } from '../../src/index.js';
import { admissionOf, BUDGET, inputFor, meanOf } from './programs.js';

/** A runtime with a world, driven through its public operations alone. */
export class Pen {
  constructor(settings = {}, options = {}) {
    this.runtime = new Runtime(options);
    this.id = this.runtime.worldCreate({ worldKey: 'pen', seed: 7, ...settings }).id;
    this.donor = this.runtime.compile(meanOf());
    this.recipient = this.runtime.compile(BUDGET);
  }

  get world() {
    return this.runtime.worldInspect(this.id);
  }

  resident(id) {
    return this.world.residents.find((each) => each.id === id);
  }

  request(command) {
    const { revision, nextSequence } = this.world;
    return { worldId: this.id, expectedRevision: revision, sequence: nextSequence, command };
  }

  send(command) {
    return this.runtime.worldCommand(this.request(command));
  }

  add(artifact = this.donor, enabled = true) {
    const { residentId } = this.send({ kind: 'import', artifactId: artifact.id });
    if (enabled) this.send({ kind: 'participate', residentId, enabled });
    return residentId;
  }

  invite(residentId, partnerId) {
    return this.send({ kind: 'invite', residentId, partnerId });
  }

  advance(ticks) {
    let { expectedRevision, sequence } = this.request();
    for (let left = ticks; left > 0; left -= 4) {
      const command = { kind: 'advance', ticks: Math.min(left, 4) };
      this.runtime.worldCommand({ worldId: this.id, expectedRevision, sequence, command });
      expectedRevision++;
      sequence++;
    }
  }

  /** Imports two artifacts, and advances until they have a proposal. */
  court(a = this.donor, b = this.recipient) {
    const residents = [this.add(a), this.add(b)];
    this.advance(80);
    return { residents, proposal: this.world.proposals.at(-1) };
  }

  birthInput(proposal, recipe = { kind: 'body', base: 0 }) {
    const { id: proposalId, parentResidents, epochs, artifactIds, intentHashes } = proposal;
    return inputFor([], recipe, {
      parents: artifactIds.map((artifactId, at) => ({ artifactId, intentHash: intentHashes[at] })),
      origin: { kind: 'pairing', worldId: this.id, proposalId, parentResidents, epochs },
    });
  }

  birthRequest(input, requestId = input.origin.proposalId) {
    const target = { kind: 'world', worldId: this.id, expectedRevision: this.world.revision };
    return admissionOf(this.runtime, input, requestId, target);
  }

  /** All that a caller can see of the ranch. */
  state() {
    return { world: this.world, lineage: this.runtime.lineage({ limit: 32 }) };
  }
}

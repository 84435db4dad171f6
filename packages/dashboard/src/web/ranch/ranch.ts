import { CounterfoilError } from '@counterfoil/canonical-json';
import {
  Runtime,
  type Artifact,
  type Derivation,
  type OffspringCandidate,
  type OffspringInput,
  type World,
  type WorldCommand,
  type WorldCommandResult,
} from '@counterfoil/runtime';

const STROLLERS = {
  'Refund limit': '[40, 75, 12] USD | filter gt 20 | sum | compare lte 120',
  Score: 'weighted mean [80, 60, 90] weights [2, 1, 1] | clamp 0 100 | report score',
  Courier: 'route A to C in {"A":["B"],"B":["C"],"C":[]} blocked [] | simulate "deliver"',
  'Peak load': '[3, 9, 4] kg | square | max',
  Retrier: 'retry ["retry", "ok"] max 3',
  Sorter: '[5, 1, 5, 3] s | dedupe | sort desc',
};

const COUPLE = { 'Mean flow': '[10, 20, 30] L | mean', 'Water budget': 'budget 5 for 12 L' };

const TICKS_BETWEEN_ARRIVALS = 80;
/** Long enough for a tired resident to rest and pair again. */
const LONGEST_SKIP_TICKS = 2400;

/** One world in this tab, and what its programs are called. */
export class Ranch {
  readonly runtime = new Runtime();
  readonly births: Derivation[] = [];
  world: World = this.runtime.worldCreate({ worldKey: 'dashboard', seed: 7 });
  /** Bounded by the runtime's own limit on artifacts. */
  readonly #programs = new Map<string, { name: string; artifact: Artifact }>();

  constructor() {
    // Those who arrive alone lose the energy to pair, and spread out. The last two pair at once.
    for (const [name, thought] of Object.entries(STROLLERS)) {
      this.welcome(name, thought);
      this.#wait(TICKS_BETWEEN_ARRIVALS);
    }
    for (const [name, thought] of Object.entries(COUPLE)) this.welcome(name, thought);
  }

  program(artifactId: string): { name: string; artifact: Artifact } {
    return this.#programs.get(artifactId) ?? this.#remember('Unnamed', artifactId);
  }

  /** A resident that has left is known only by its id. */
  nameOf(residentId: string): string {
    const resident = this.world.residents.find(({ id }) => id === residentId);
    return resident ? this.program(resident.artifactId).name : residentId;
  }

  send(command: WorldCommand): WorldCommandResult {
    const { id: worldId, revision: expectedRevision, nextSequence: sequence } = this.world;
    const result = this.runtime.worldCommand({ worldId, expectedRevision, sequence, command });
    this.world = this.runtime.worldInspect(worldId);
    return result;
  }

  /** Adds the program of a thought, ready to pair. */
  welcome(name: string, thought: string): void {
    const { artifact, diagnostics } = this.runtime.create(thought);
    if (!artifact)
      throw new CounterfoilError(
        'invalid-thought',
        diagnostics.map(({ message }) => message).join(' '),
      );
    if (!this.#programs.has(artifact.id)) this.#remember(name, artifact.id);
    const { residentId = '' } = this.send({ kind: 'import', artifactId: artifact.id });
    this.send({ kind: 'participate', residentId, enabled: true });
  }

  /** Lets time pass until there is a new proposal, if one comes. */
  skipToProposal(): void {
    const { totalProposals } = this.world;
    this.#wait(LONGEST_SKIP_TICKS, () => this.world.totalProposals > totalProposals);
  }

  admit(
    input: OffspringInput,
    { candidateId, childSourceHash, derivationId, lineage }: OffspringCandidate,
  ): void {
    const { id: worldId, revision: expectedRevision } = this.world;
    const target = { kind: 'world', worldId, expectedRevision } as const;
    const { artifactId } = this.runtime.offspringAdmit({
      input,
      candidateId,
      childSourceHash,
      target,
      requestId: derivationId,
    });
    this.births.push(lineage);
    this.#remember(`Child ${this.births.length}`, artifactId);
    this.world = this.runtime.worldInspect(worldId);
  }

  #wait(ticks: number, isOver = () => false): void {
    for (let passed = 0; passed < ticks && !isOver(); passed += 4)
      this.send({ kind: 'advance', ticks: 4 });
  }

  #remember(name: string, artifactId: string): { name: string; artifact: Artifact } {
    const program = { name, artifact: this.runtime.inspect(artifactId) };
    this.#programs.set(artifactId, program);
    return program;
  }
}

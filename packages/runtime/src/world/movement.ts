import { engagedIds } from './links.js';
import { areAdjacent, cellsUnder, distance, freeCells, MAX_WALKERS, type Cell } from './lattice.js';
import type { Point, Resident, World } from './types.js';
import { parentsOf } from './world.js';

/** An idle resident stands for about this long between strolls. */
const MEAN_PAUSE_TICKS = 32;

/** One tick of walking. Partners seek each other, the idle stroll, and a walk once begun ends. */
export function move(draft: World): void {
  const walkers = draft.residents.filter(isWalking);
  for (const resident of walkers) stepOn(resident);

  const busy = new Set(walkers);
  const setOff = (
    resident: Resident,
    choose: (from: Cell, free: Set<Cell>) => Cell | undefined,
  ): void => {
    if (busy.has(resident) || busy.size >= MAX_WALKERS) return;
    const [from] = cellsUnder(resident);
    const to = from && choose(from, freeCells(draft));
    if (!to) return;
    resident.destination = { x: to.x, y: to.y };
    // The first step is what takes the new cell.
    stepOn(resident);
    busy.add(resident);
  };

  for (const pair of draft.pairs) {
    const [a, b] = parentsOf(draft, pair);
    for (const [seeker, { destination }] of seekers(a, b)) {
      setOff(seeker, (from, free) => firstStepToward(destination, from, free));
    }
  }

  const engaged = engagedIds(draft);
  for (const resident of draft.residents) {
    if (!resident.enabled || resident.resting || resident.invitation) continue;
    const roll = draw(draft, resident);
    if (roll % MEAN_PAUSE_TICKS !== 0 || engaged.has(resident.id)) continue;
    setOff(resident, (from, free) => {
      const ways = from.neighbours.filter((cell) => free.has(cell));
      return ways[(roll / MEAN_PAUSE_TICKS) % ways.length];
    });
  }
}

/** Each partner that has further to go, with the other. Lazy: the second sees where the first went. */
function* seekers(a: Resident, b: Resident): Generator<[Resident, Resident]> {
  if (!areAdjacent(a.destination, b.destination)) yield [a, b];
  if (!areAdjacent(a.destination, b.destination)) yield [b, a];
}

/** The first cell of a shortest free way to the side of `goal`, or as near to it as can be got. */
function firstStepToward(goal: Point, from: Cell, free: Set<Cell>): Cell | undefined {
  const firstSteps = new Map<Cell, Cell | undefined>([[from, undefined]]);
  let nearest = from;
  // A Map's iterator visits what is added meanwhile, which makes this a breadth-first search.
  for (const [cell, firstStep] of firstSteps) {
    if (areAdjacent(cell, goal)) return firstStep;
    if (distance(cell, goal) < distance(nearest, goal)) nearest = cell;
    for (const next of cell.neighbours) {
      if (free.has(next) && !firstSteps.has(next)) firstSteps.set(next, firstStep ?? next);
    }
  }
  return firstSteps.get(nearest);
}

function isWalking(resident: Resident): boolean {
  return distance(resident, resident.destination) > 0;
}

function stepOn(resident: Resident): void {
  resident.x += Math.sign(resident.destination.x - resident.x);
  resident.y += Math.sign(resident.destination.y - resident.y);
}

/** A uint32 fixed by the seed, the tick and a place. The mixing is MurmurHash3's finalizer. */
function draw({ seed, tick }: World, { x, y }: Point): number {
  let bits = seed ^ Math.imul(tick, 0x9e3779b1) ^ (x << 16) ^ y;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

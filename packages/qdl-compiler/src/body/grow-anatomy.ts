import type { Anatomy, Gesture, TaskGraph } from '@counterfoil/schemas';
import { takeCensus, type Census } from './census.js';
import { Dice, scramble } from './dice.js';
import { combJelly, medusa, radiolarian, siphonophore } from './plans/drifters.js';
import { bloom, coral, featherStar, frond, lyre } from './plans/growers.js';
import type { Plan } from './plans/plan.js';
import { nautilus, seaDragon, ribbonWorm } from './plans/coilers.js';
import { moth, ray, squid, veiltail } from './plans/swimmers.js';
import { fit, Sketch } from './sketch.js';
import { dealTerritories } from './territories.js';

// An anatomy is part of its program's source: any change to what grows here changes artifact ids.
const PLANS: readonly [Plan, ...Plan[]] = [
  medusa,
  combJelly,
  siphonophore,
  bloom,
  coral,
  featherStar,
  frond,
  nautilus,
  seaDragon,
  ribbonWorm,
  moth,
  ray,
  squid,
  veiltail,
  radiolarian,
  lyre,
];

/**
 * Grows a body for a valid graph. The wiring and the seed choose its plan and proportions, depth
 * lengthens it, forks and merges multiply its limbs, and roles choose its gesture. Every JavaScript
 * engine grows the same body.
 */
export function growAnatomy(
  graph: TaskGraph,
  seed: number,
): { anatomy: Anatomy; gesture: Gesture } {
  const census = takeCensus(graph);
  const dice = new Dice(scramble(seed) ^ census.signature);
  const sketch = new Sketch(dice.chance(0.3));
  dice.pick(PLANS)(sketch, {
    dice,
    hand: dice.pick([1, -1]),
    reach: dice.between(0.8, 1.05) + 0.25 * saturate(census.depth - 1),
    plenty: dice.between(0, 0.7) + 0.3 * saturate(census.forks + census.merges),
  });
  // Results lie at the core and inputs at the tips, or the reverse.
  const nodeIds = dice.chance(0.6) ? census.nodeIds : census.nodeIds.toReversed();
  return {
    anatomy: {
      model: 'assembly',
      compiler: 'qdl-assembly-experimental',
      seed,
      components: sketch.components,
      owners: dealTerritories(nodeIds, sketch.organs),
    },
    gesture: chooseGesture(census, dice),
  };
}

/** From 0 towards 1, half way at a count of 3. */
function saturate(count: number): number {
  return count / (count + 3);
}

function chooseGesture(census: Census, dice: Dice): Gesture {
  const windUp = Math.round(dice.between(200, 280));
  const stroke = Math.round(dice.between(240, 320));
  const rest = 100;
  return {
    kind: gestureKind(census),
    strength: fit(dice.between(0.6, 0.75), 0, 1),
    ticks: [windUp, stroke, 1000 - windUp - stroke - rest, rest],
  };
}

function gestureKind({ roles, forks, merges }: Census): Gesture['kind'] {
  if (roles.has('action') || forks > merges) return 'unfurl';
  if (roles.has('decision')) return 'hover';
  return merges > 0 ? 'gather' : 'glide';
}

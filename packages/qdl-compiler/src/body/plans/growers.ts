import type { Axes } from '../sketch.js';
import { BACK, fan, howMany, SIDES, type Plan } from './plan.js';

/** A flower: a cup or a full wheel of petals, with stamens, on a swaying stalk. */
export const bloom: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const heart = sketch.chamber('heart', null, [0.05, 0.05, 0.05]);
  const [outer, inner] = [0, 1].map(() =>
    sketch.chamber('calyx', { on: heart, u: 0 }, [0.04, 0.04, 0.04]),
  );
  const opening = dice.between(1, 2.2);
  const width = dice.between(0.1, 0.17);
  const tilt = hand * dice.between(0.3, 0.8);
  for (const place of fan(4)) {
    sketch.blade('petal', { on: outer ?? heart, u: 1, turn: tilt + place * opening }, [
      width,
      0.35,
    ]);
  }
  for (const place of fan(3)) {
    sketch.blade('crown', { on: inner ?? heart, u: 1, turn: tilt + (place * opening * 2) / 3 }, [
      width * 0.8,
      0.29,
    ]);
  }
  sketch.strand('stamen', { on: heart, u: 1, turn: tilt }, { length: 0.75, curls: [hand * 0.3] });
  const stalk = sketch.strand(
    'stalk',
    { on: heart, u: 0, turn: BACK + tilt },
    {
      length: 1.1 * reach,
      radius: 0.018,
      tipRadius: dice.pick([0.015, 0.028]),
      shrink: 0.9,
      curls: [-hand * 0.9, hand * 0.7, hand],
    },
  );
  for (const [index, on] of stalk.slice(0, howMany(build, 1, 2)).entries()) {
    const side = index === 0 ? hand : -hand;
    sketch.blade('leaf', { on, u: 0.9, side, turn: side * 2.2 }, [0.06, 0.24 - 0.05 * index]);
  }
};

/** A branching fan whose twigs end in lanterns or in plumes. */
export const coral: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const foot = sketch.chamber('foot', null, [0.06, 0.09, 0.06]);
  const lanterns = dice.chance(0.6);
  const spread = dice.between(0.25, 0.5);
  for (const place of fan(3)) {
    const lean = place === 0 ? hand * 0.4 : place;
    const boughs = sketch.strand(
      'bough',
      { on: foot, u: 1, turn: place * spread },
      {
        length: reach * dice.between(0.45, 0.6) * (place === 0 ? 1.5 : 1),
        radius: 0.018,
        curls: [lean * 0.5],
      },
    );
    for (const on of boughs) {
      for (const side of SIDES) {
        const outward = side * lean > 0;
        const twigs = sketch.strand(
          'twig',
          { on, u: outward ? 0.55 : 1, turn: outward ? side * 0.2 : 0 },
          {
            length: dice.between(0.4, 0.55) + (lanterns ? 0 : 0.25),
            radius: lanterns ? 0.015 : 0.036,
            tipRadius: 0.028,
            curls: [side * dice.between(0.6, 1)],
          },
        );
        const size = dice.between(0.06, 0.08) + 0.03 * build.plenty;
        for (const twig of lanterns ? twigs : [])
          sketch.chamber('bud', { on: twig, u: 1 }, [size, size * 2, size * 0.9]);
      }
    }
  }
};

/** Five to seven feathered arms that wheel round a disc. */
export const featherStar: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const size = dice.between(0.09, 0.14);
  const disc = sketch.chamber('disc', null, [size, size, size * 0.7]);
  const eye = sketch.chamber('eye', { on: disc, u: 0 }, [size * 0.99, size, size * 0.6]);
  const curl = hand * dice.between(0.5, 1);
  const recurve = dice.pick([1, 1, -1]);
  const radius = dice.between(0.026, 0.045);
  const leafy = dice.chance(0.35);
  for (const [index, site] of wheel(howMany(build, 5, 7)).entries()) {
    const arm = sketch.strand(
      'arm',
      { on: index < 3 ? disc : eye, ...site },
      {
        length: reach * dice.between(0.85, 1) * (leafy ? 0.5 : 1),
        radius,
        shrink: 0.7,
        curls: leafy ? [curl] : [curl * 0.8, curl * recurve],
      },
    );
    for (const on of leafy ? arm : [])
      sketch.blade('leaf', { on, u: 1, turn: hand * 0.2 }, [0.085, 0.22]);
  }
};

/** `count` sites spread evenly round the outline of a round chamber, each facing outwards. */
function wheel(count: number): { u: number; side: number; turn: number }[] {
  return Array.from({ length: count }, (_, index) => {
    const place = (2 * index + 1) / count - 1;
    const away = Math.abs(place);
    // The cubic stands in for (1 + cos πx) / 2.
    return { u: 1 - away * away * (3 - 2 * away), side: place < 0 ? -1 : 1, turn: place * Math.PI };
  });
}

/** A harp sponge: two arms that bear upright strings, each ending in a light. */
export const lyre: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const foot = sketch.chamber('foot', null, [0.07, 0.13, 0.06]);
  const open = dice.between(1.35, 1.8);
  const slope = dice.between(0.15, 0.5);
  const skew = hand * dice.pick([0, 0.3]);
  const light = dice.pick<Axes>([
    [0.055, 0.11, 0.05],
    [0.07, 0.07, 0.06],
    [0.085, 0.2, 0.04],
  ]);
  const strings = howMany(build, 0, 3) === 0 ? 2 : 3;
  for (const side of SIDES) {
    const arm = { length: 0.95, radius: 0.036, tipRadius: 0.028, curls: [-side * 0.65] };
    for (const on of sketch.strand('arm', { on: foot, u: 1, turn: side * open }, arm)) {
      for (let string = 0; string < strings; string++) {
        const u = (string + 0.4) / (strings + 0.6);
        const length = reach * (1 - slope * u + skew * side * u);
        const site = { on, u, turn: -side * (open - 0.95 * u + 0.1) };
        for (const tip of sketch.strand('string', site, {
          length,
          tipRadius: 0.022,
          curls: [side * (0.15 + 0.7 * u)],
        })) {
          sketch.chamber('light', { on: tip, u: 1 }, light);
        }
      }
    }
  }
};

/** A sea pen: leaves that shrink along an arching stem, which ends in a curl. */
export const frond: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const bulb = sketch.chamber('bulb', null, [0.05, 0.11, 0.05]);
  const arch = hand * dice.between(0.35, 0.7);
  const stem = sketch.strand(
    'stem',
    { on: bulb, u: 1 },
    {
      length: 1.5 * reach,
      radius: 0.015,
      tipRadius: 0.028,
      shrink: 0.9,
      curls: [-arch, arch * 0.6, arch, hand],
    },
  );
  const width = dice.between(0.2, 0.3) + 0.1 * build.plenty;
  const lift = dice.between(0.7, 1.15);
  const places = howMany(build, 2, 3) === 2 ? [0.6, 0.6] : [0.25, 0.58, 0.9];
  let size = 0.35;
  let side = hand;
  for (const on of stem.slice(0, 3)) {
    for (const u of places) {
      sketch.blade('leaf', { on, u, side, turn: side * lift }, [size * width, size]);
      size *= 0.9;
      side = -side;
    }
  }
};

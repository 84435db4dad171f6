import type { Axes } from '../sketch.js';
import { BACK, fan, howMany, SIDES, type Plan } from './plan.js';

/** A flower: a cup or a full wheel of petals, with a stamen, on a swaying stalk. */
export const bloom: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const heart = sketch.chamber('heart', { axes: [0.05, 0.05, 0.05] });
  const outer = sketch.hub({ on: heart, u: 0 });
  const inner = sketch.hub({ on: heart, u: 0 });
  const opening = dice.between(1, 2.2);
  const width = dice.between(0.1, 0.17);
  const tilt = hand * dice.between(0.15, 0.6);
  for (const place of fan(4)) {
    sketch.blade('petal', { on: outer, turn: tilt + place * opening, width, length: 0.35 });
  }
  for (const place of fan(3)) {
    sketch.blade('crown', {
      on: inner,
      turn: tilt + (place * opening * 2) / 3,
      width: width * 0.8,
      length: 0.29,
    });
  }
  sketch.strand('stamen', { on: heart, turn: tilt, length: 0.75, curls: [hand * 0.3] });
  const stalk = sketch.strand('stalk', {
    on: heart,
    u: 0,
    turn: BACK + tilt,
    length: 1.1 * reach,
    radius: 0.018,
    tipRadius: dice.pick([0.015, 0.028]),
    shrink: 0.9,
    curls: [-hand * 0.9, hand * 0.7, hand],
  });
  for (const [index, on] of stalk.segments.slice(0, howMany(build, 1, 2)).entries()) {
    const side = index === 0 ? hand : -hand;
    sketch.blade('leaf', {
      on,
      u: 0.9,
      side,
      turn: side * 2.2,
      width: 0.06,
      length: 0.24 - 0.05 * index,
    });
  }
};

/** A branching fan whose twigs end in lanterns or in plumes. */
export const coral: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const foot = sketch.chamber('foot', { axes: [0.06, 0.09, 0.06] });
  const lanterns = dice.chance(0.6);
  const spread = dice.between(0.25, 0.5);
  for (const place of fan(3)) {
    const lean = place === 0 ? hand * 0.4 : place;
    const bough = sketch.strand('bough', {
      on: foot,
      turn: place * spread,
      length: reach * dice.between(0.45, 0.6) * (place === 0 ? 1.5 : 1),
      radius: 0.018,
      curls: [lean * 0.5],
    });
    for (const side of SIDES) {
      const outward = side * lean > 0;
      const twig = sketch.strand('twig', {
        on: bough,
        u: outward ? 0.55 : 1,
        turn: outward ? side * 0.2 : 0,
        length: dice.between(0.4, 0.55) + (lanterns ? 0 : 0.25),
        radius: lanterns ? 0.015 : 0.036,
        tipRadius: 0.028,
        curls: [side * dice.between(0.6, 1)],
      });
      const size = dice.between(0.06, 0.08) + 0.03 * build.plenty;
      if (lanterns) sketch.chamber('bud', { on: twig, axes: [size, size * 2, size * 0.9] });
    }
  }
};

/** Five to seven feathered arms that wheel round a disc. */
export const featherStar: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const size = dice.between(0.09, 0.14);
  const disc = sketch.chamber('disc', { axes: [size, size, size * 0.7] });
  const rim = sketch.hub({ on: disc, u: 0 }, [size * 1.05, size, size * 0.7]);
  const curl = hand * dice.between(0.5, 1);
  const recurve = dice.pick([1, 1, -1]);
  const radius = dice.between(0.026, 0.045);
  const leafy = dice.chance(0.35);
  for (const [index, site] of wheel(howMany(build, 5, 7)).entries()) {
    const arm = sketch.strand('arm', {
      on: index < 3 ? disc : rim,
      ...site,
      length: reach * dice.between(0.85, 1) * (leafy ? 0.5 : 1),
      radius,
      shrink: 0.7,
      curls: leafy ? [curl] : [curl * 0.8, curl * recurve],
    });
    if (leafy) sketch.blade('leaf', { on: arm, turn: hand * 0.2, width: 0.085, length: 0.22 });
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
  const foot = sketch.chamber('foot', { axes: [0.07, 0.13, 0.06] });
  const open = dice.between(1.35, 1.8);
  const slope = dice.between(0.25, 0.7);
  const skew = hand * dice.pick([0, 0.3]);
  const light = dice.pick<Axes>([
    [0.055, 0.11, 0.05],
    [0.07, 0.07, 0.06],
    [0.085, 0.2, 0.04],
  ]);
  const strings = howMany(build, 0, 3) === 0 ? 2 : 3;
  for (const side of SIDES) {
    const arm = sketch.strand('arm', {
      on: foot,
      turn: side * open,
      length: 0.95,
      radius: 0.036,
      tipRadius: 0.028,
      curls: [-side * 0.65],
    });
    for (let index = 0; index < strings; index++) {
      const u = (index + 0.4) / (strings + 0.6);
      const string = sketch.strand('string', {
        on: arm,
        u,
        turn: -side * (open - 0.95 * u + 0.1),
        length: reach * (1 - slope * u + skew * side * u),
        tipRadius: 0.022,
        curls: [side * (0.15 + 0.7 * u)],
      });
      sketch.chamber('light', { on: string, axes: light });
    }
  }
};

/** A sea pen: leaves that shrink along an arching stem, which ends in a curl. */
export const frond: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const bulb = sketch.chamber('bulb', { axes: [0.05, 0.11, 0.05] });
  const arch = hand * dice.between(0.35, 0.7);
  const stem = sketch.strand('stem', {
    on: bulb,
    length: 1.5 * reach,
    radius: 0.015,
    tipRadius: 0.028,
    shrink: 0.9,
    curls: [-arch, arch * 0.6, arch, hand],
  });
  const width = dice.between(0.2, 0.3) + 0.1 * build.plenty;
  const lift = dice.between(0.95, 1.3);
  const places = howMany(build, 2, 3) === 2 ? [0.6, 0.6] : [0.25, 0.58, 0.9];
  let size = 0.35;
  let side = hand;
  for (const on of stem.segments.slice(0, 3)) {
    for (const u of places) {
      sketch.blade('leaf', { on, u, side, turn: side * lift, width: size * width, length: size });
      size *= 0.9;
      side = -side;
    }
  }
};

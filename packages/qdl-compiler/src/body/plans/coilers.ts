import { BACK, fan, howMany, SIDES, type Plan } from './plan.js';

/** A chambered spiral, with tentacles streaming from its mouth. */
export const nautilus: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const girth = dice.between(0.095, 0.11);
  // The root is the middle of the spiral, since a chain may be only four deep.
  const middle = sketch.strand('whorl', {
    length: 0.25,
    radius: girth * 0.85,
    tipRadius: girth,
    curls: [hand],
  });

  sketch.strand('coil', {
    on: middle,
    u: 0,
    side: 2,
    turn: BACK,
    length: 0.6,
    radius: girth * 0.85,
    tipRadius: 0.025,
    shrink: 0.8,
    curls: [-hand, -hand, -hand, -hand],
  });
  const turns = dice.pick([2, 3]);
  const mouth = sketch.strand('mouth', {
    on: middle,
    length: turns === 2 ? 0.7 : dice.between(1.05, 1.25),
    radius: girth,
    tipRadius: 0.16,
    shrink: 1.2,
    curls: turns === 2 ? [hand, hand] : [hand, hand, hand],
  });
  const feathered = dice.chance(0.6);
  const splay = dice.between(0.2, 0.5);
  const drag = dice.between(0.3, 0.9);
  const radius = feathered ? dice.between(0.026, 0.036) : 0.015;
  sketch.chamber('hood', { on: mouth, turn: BACK, axes: [0.16, 0.04, 0.16] });
  for (const place of fan(feathered ? howMany(build, 2, 3) : 3)) {
    sketch.strand('tentacle', {
      on: mouth,
      u: 0.95,
      side: place * 0.45,
      turn: place * 0.15,
      length: reach * dice.between(0.55, 0.8),
      radius,
      tipRadius: radius * 0.8,
      curls: [place * splay - hand * drag],
    });
  }
};

/** A leafy seahorse: an arched neck, fins down its back, and a tail wound into a spiral. */
export const seaDragon: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const belly = sketch.chamber('belly', {
    axes: [dice.between(0.11, 0.18), dice.between(0.27, 0.35), 0.1],
  });
  const neck = sketch.strand('neck', {
    on: belly,
    turn: -hand * 0.35,
    length: 0.5,
    radius: 0.032,
    tipRadius: 0.028,
    shrink: 0.7,
    curls: [hand * 0.9, hand],
  });
  const head = sketch.chamber('head', { on: neck, turn: hand * 0.3, axes: [0.08, 0.16, 0.06] });
  sketch.strand('snout', { on: head, length: 0.12, curls: [-hand * 0.2] });
  sketch.blade('crest', { on: head, u: 0.05, turn: -hand * 2.2, width: 0.05, length: 0.17 });
  const tail = sketch.strand('tail', {
    on: belly,
    u: 0,
    turn: BACK + hand * 0.3,
    length: 1.25 * reach,
    radius: dice.between(0.03, 0.045),
    shrink: 0.72,
    curls: [-hand * 0.8, -hand, -hand, -hand],
  });
  const width = dice.between(0.06, 0.15);
  for (const [index, place] of fan(2).entries()) {
    const site = {
      on: belly,
      u: 0.45 + 0.08 * place,
      side: -hand,
      turn: -hand * (1.55 - 0.35 * place),
    };
    sketch.blade('fin', { ...site, width, length: 0.24 + 0.09 * index });
  }
  for (const [index, on] of tail.segments.slice(0, howMany(build, 1, 3)).entries()) {
    sketch.blade('leaf', {
      on,
      u: 0.7,
      side: hand,
      turn: hand * 0.9,
      width: width * 0.7,
      length: 0.22 - 0.035 * index,
    });
  }
};

/** A long swimmer, fringed or rowed along by paddles, with sweeping feelers. */
export const ribbonWorm: Plan = (sketch, { dice, hand, reach }) => {
  const head = sketch.chamber('head', { axes: [0.09, 0.14, 0.08] });
  const [a, b, c, d] = dice.pick<readonly [number, number, number, number]>([
    [1, -1, -1, 1],
    [0.8, 1, -1, -1],
    [-0.6, 1, 1, 1],
    [1, 0.4, -1, -0.9],
  ]);
  const paddled = dice.chance(0.45);
  const body = sketch.strand('body', {
    on: head,
    u: 0,
    turn: BACK,
    length: (paddled ? 1.8 : 2.3) * reach,
    radius: paddled ? 0.028 : dice.between(0.045, 0.065),
    tipRadius: 0.022,
    shrink: dice.between(0.8, 0.95),
    curls: [a * hand, b * hand, c * hand, d * hand],
  });
  for (const side of SIDES) {
    sketch.strand('feeler', {
      on: head,
      u: 0.95,
      side,
      turn: side * 0.4,
      length: dice.between(0.7, 0.9),
      curls: [side * 0.8, side],
    });
    for (const [pair, on] of body.segments.slice(0, paddled ? 3 : 1).entries()) {
      const size = 0.3 - 0.05 * pair;
      sketch.blade('paddle', {
        on,
        u: paddled ? 0.25 : 0.02,
        side,
        turn: side * 1.15,
        width: size * 0.35,
        length: size,
      });
    }
  }
};

import { BACK, fan, howMany, SIDES, type Plan } from './plan.js';

/** Two or three pairs of wings, plumed antennae, and streamers. */
export const moth: Plan = (sketch, build) => {
  const { dice, reach } = build;
  const thorax = sketch.chamber('thorax', { axes: [0.055, 0.1, 0.055] });
  const abdomen = sketch.chamber('abdomen', {
    on: thorax,
    u: 0,
    turn: BACK,
    axes: [0.05, dice.between(0.16, 0.26), 0.05],
  });
  const head = sketch.chamber('head', { on: thorax, axes: [0.045, 0.045, 0.045] });
  const lift = dice.between(0.85, 1.25);
  const width = dice.between(0.09, 0.23);
  const droop = dice.between(0.55, 0.9);
  const plume = dice.pick([0.015, 0.027]);
  for (const side of SIDES) {
    sketch.blade('wing', { on: thorax, u: 0.5, side, turn: side * lift, width, length: 0.35 });
    if (howMany(build, 2, 3) === 3) {
      sketch.blade('midwing', {
        on: abdomen,
        u: 0,
        turn: -side * (2.55 - lift),
        width: width * 0.55,
        length: 0.3,
      });
    }
    const hind = sketch.blade('hindwing', {
      on: abdomen,
      u: 0,
      turn: -side * droop,
      width: width * 0.75,
      length: 0.26,
    });
    sketch.strand('streamer', {
      on: hind,
      length: 0.4 * reach,
      tipRadius: plume * 1.2,
      curls: [side * 0.9],
    });
    sketch.strand('antenna', {
      on: head,
      turn: side * 0.1,
      length: 0.36,
      radius: plume,
      tipRadius: plume,
      curls: [side * 0.7],
    });
  }
};

/** Wide wings of overlapping vanes, and a plumed tail. */
export const ray: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const trunk = sketch.chamber('trunk', { axes: [0.1, 0.27, 0.07] });
  const sweep = dice.between(0.7, 1.2);
  const quills = howMany(build, 3, 4);
  const width = dice.between(0.07, 0.12);
  for (const side of SIDES) {
    const arm = sketch.strand('arm', {
      on: trunk,
      u: 0.8,
      side,
      turn: side * (sweep - 0.5),
      length: 0.45,
      radius: 0.018,
      curls: [side * 0.7],
    });
    for (let quill = 0; quill < quills; quill++) {
      const along = quill / (quills - 1);
      sketch.blade('vane', {
        on: arm,
        u: 0.1 + 0.85 * along,
        side,
        turn: side * (1.6 - 1.65 * along),
        width: width * 1.2,
        length: 0.31 + 0.04 * along,
      });
    }
  }
  sketch.strand('tail', {
    on: trunk,
    u: 0,
    turn: BACK,
    length: 0.95 * reach,
    radius: 0.018,
    tipRadius: 0.03,
    shrink: 1.4,
    curls: [hand * 0.4, -hand * 0.9, -hand * 0.5],
  });
};

/** A finned mantle over a spray of curling arms. */
export const squid: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const head = sketch.chamber('head', { axes: [0.085, 0.08, 0.07] });
  const tilt = hand * dice.between(0.3, 0.8);
  const girth = dice.between(0.11, 0.17);
  const mantle = sketch.chamber('mantle', {
    on: head,
    u: 0.8,
    turn: tilt,
    axes: [girth, 0.35, girth * 0.8],
  });
  const fin = dice.between(0.16, 0.25);
  for (const side of SIDES) {
    sketch.blade('fin', { on: mantle, turn: side * 2.3, width: fin * 0.5, length: fin });
  }
  const collar = sketch.hub({ on: head, u: 0, turn: tilt });
  const splay = dice.between(0.4, 0.9);
  for (const place of fan(howMany(build, 3, 4))) {
    sketch.strand('arm', {
      on: collar,
      u: 0,
      turn: BACK + place * 0.45,
      length: dice.between(0.45, 0.6),
      radius: 0.025,
      curls: [place * splay + hand * 0.2],
    });
  }
  for (const side of SIDES) {
    const tentacle = sketch.strand('tentacle', {
      on: head,
      u: 0,
      turn: BACK + tilt + side * 0.15,
      length: reach * dice.between(0.7, 0.9),
      curls: [hand * 0.5, -hand * 0.6 + side * 0.4],
    });
    sketch.chamber('club', { on: tentacle, axes: [0.045, 0.13, 0.04] });
  }
};

/** A fish with a fan of long veils for a tail, and a lure held out ahead. */
export const veiltail: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const eye = sketch.chamber('eye', { axes: [0.04, 0.04, 0.04] });
  const heading = hand * dice.between(0.8, 1.5);
  const girth = dice.between(0.14, 0.2);
  // The body grows back from the head, so that it tapers towards the tail.
  const body = sketch.chamber('body', {
    on: eye,
    u: 0.5,
    turn: heading + BACK,
    axes: [girth, 0.35, girth * 0.6],
  });
  const stock = sketch.hub({ on: body, u: 0.9 });
  const spread = dice.between(0.3, 0.55);
  const fanned = dice.chance(0.4);
  for (const place of fan(howMany(build, 3, 4))) {
    if (fanned) {
      const vane = sketch.blade('vane', {
        on: stock,
        turn: place * (spread + 0.2),
        width: 0.12,
        length: 0.27 + 0.08 * Math.abs(place),
      });
      sketch.strand('wisp', { on: vane, length: 0.3 * reach, curls: [-hand * 0.7] });
      continue;
    }
    sketch.strand('veil', {
      on: stock,
      turn: place * spread,
      length: reach * (0.7 + 0.25 * Math.abs(place)),
      radius: 0.03,
      tipRadius: 0.034,
      curls: [place * 0.3 - hand * 0.4, hand * 0.6],
    });
  }
  for (const side of SIDES) {
    sketch.blade('fin', {
      on: body,
      u: 0.3,
      side: side * 0.6,
      turn: side * 0.85,
      width: 0.09,
      length: side === hand ? 0.33 : 0.24,
    });
  }
  const rod = sketch.strand('rod', {
    on: body,
    u: 0.12,
    side: hand,
    turn: hand * 1.7,
    length: 0.55,
    curls: [hand, hand],
  });
  sketch.chamber('lure', { on: rod, axes: [0.045, 0.05, 0.04] });
};

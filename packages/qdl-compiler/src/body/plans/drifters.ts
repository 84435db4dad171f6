import { BACK, fan, howMany, SIDES, type Plan } from './plan.js';

/** A bell, flat or tall, over frilled or lobed arms and long tendrils that stream to one side. */
export const medusa: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const height = dice.between(0.17, 0.35);
  const width = 0.35 - Math.max(0, 1.3 * (height - 0.27));
  const bell = sketch.chamber('bell', { axes: [width, height, width] });
  const heart = sketch.chamber('heart', {
    on: bell,
    turn: BACK,
    axes: [width * 0.3, height * 0.6, width * 0.25],
  });
  const current = hand * dice.between(0.3, 0.8);
  const trail = reach * dice.between(0.6, 1.1);
  const lobed = dice.chance(0.4);
  for (const place of fan(howMany(build, 2, 4))) {
    if (lobed) {
      const lobe = sketch.blade('lobe', {
        on: heart,
        turn: place * 0.32,
        width: 0.09,
        length: 0.35,
      });
      sketch.strand('wisp', {
        on: lobe,
        length: trail * dice.between(0.3, 0.6),
        curls: [-current],
      });
      continue;
    }
    sketch.strand('arm', {
      on: heart,
      turn: place * 0.22 - current * 0.2,
      length: trail * dice.between(0.9, 1.2),
      radius: 0.03,
      tipRadius: 0.02,
      curls: [current - place * 0.15, -current * dice.between(0.8, 1.5)],
    });
  }
  for (const side of SIDES) {
    sketch.strand('tendril', {
      on: bell,
      u: 0.32,
      side,
      turn: BACK - side * 0.1,
      length: trail * dice.between(1, 1.4),
      curls: [current * 0.7 + side * 0.15, -current, current],
    });
  }
};

/** A ribbed lantern with lobes, trailing two long feathered lines. */
export const combJelly: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const width = dice.between(0.25, 0.3);
  const lantern = sketch.chamber('lantern', { axes: [width, 0.35, width * 0.9] });
  const heart = sketch.chamber('heart', {
    on: lantern,
    u: 0,
    axes: [0.06, dice.between(0.18, 0.27), 0.06],
  });
  const flare = dice.between(0.3, 0.9);
  const skirted = dice.chance(0.5);
  for (const side of SIDES) {
    for (let lobe = 0; lobe < howMany(build, 1, 2); lobe++) {
      const turn = skirted ? 2.45 - flare * lobe : 0.55 + flare * (0.3 + lobe);
      sketch.blade('lobe', {
        on: heart,
        u: skirted ? 0.5 : 0.1,
        side,
        turn: side * turn,
        width: 0.11,
        length: 0.33 - 0.09 * lobe,
      });
    }
  }
  for (const side of SIDES) {
    const curl = side === hand ? 1 : 0.7;
    sketch.strand('line', {
      on: lantern,
      u: 0.01,
      side,
      turn: BACK - side * (skirted ? 0.1 : 0.5),
      length: reach * (side === hand ? 1.2 : 1.55),
      radius: 0.028,
      tipRadius: 0.021,
      shrink: 0.75,
      curls: [side * 0.5 * curl, -side * curl * 0.8, -side * curl, -side],
    });
  }
};

/** A colony: a float, and a winding stem hung with small bells. */
export const siphonophore: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const float = sketch.chamber('float', { axes: [0.1, dice.between(0.16, 0.24), 0.09] });
  const wind = hand * dice.between(0.35, 0.6);
  const stem = sketch.strand('stem', {
    on: float,
    u: 0,
    turn: BACK - wind * 0.5,
    length: 1.5 + 0.6 * reach,
    tipRadius: dice.between(0.026, 0.04),
    shrink: 0.9,
    curls: [wind, -wind, wind * 1.6],
  });
  const places =
    howMany(build, 4, 5) === 4
      ? [
          [0.45, 0.9],
          [0.4, 0.9],
        ]
      : [
          [0.5, 0.85],
          [0.3, 0.6, 0.9],
        ];
  let size = dice.between(0.18, 0.23);
  let side = hand;
  for (const [index, on] of stem.segments.entries()) {
    for (const u of places[index] ?? []) {
      const stalk = sketch.strand('stalk', {
        on,
        u,
        side,
        turn: side * 1.5,
        length: size * 2.1,
        curls: [side],
      });
      sketch.chamber('bell', {
        on: stalk,
        u: 0.93,
        turn: side * 0.25,
        axes: [size, size * 0.85, size],
      });
      size *= 0.88;
      side = -side;
    }
  }
};

/** A glass globe round a bright core, rayed with long and short spikes. */
export const radiolarian: Plan = (sketch, build) => {
  const { dice, hand, reach } = build;
  const size = dice.between(0.2, 0.35);
  const globe = sketch.chamber('globe', { axes: [size, size, 0.06] });
  const swirl = hand * dice.between(0.1, 0.6);
  const tipRadius = dice.pick([0.015, 0.04]);
  const width = dice.between(0.05, 0.1);
  const rays = 2 * howMany(build, 4, 6);
  for (let first = 0; first < rays; first += 4) {
    const hub = sketch.hub({ on: globe, u: 0.5 });
    for (let ray = first; ray < Math.min(rays, first + 4); ray++) {
      const site = { on: hub, u: 0, turn: (2 * Math.PI * ray) / rays };
      if (ray % 2 === 0) {
        sketch.blade('spike', { ...site, width, length: 0.35 });
      } else {
        sketch.strand('ray', {
          ...site,
          turn: site.turn - 0.4 * swirl,
          length: 0.85 * reach,
          tipRadius,
          curls: [swirl],
        });
      }
    }
  }
};

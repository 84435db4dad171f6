/** A stream of choices fixed by its seed. It uses integer arithmetic, so every engine agrees. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** A number from `low` up to `high`. */
  between(low: number, high: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return low + ((high - low) * scramble(this.#state)) / 0x1_0000_0000;
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  /** One of `choices`, each as likely as the others. */
  pick<Choice>(choices: readonly [Choice, ...Choice[]]): Choice {
    return choices[Math.floor(this.between(0, choices.length))] ?? choices[0];
  }
}

/** A uint32 in which every bit depends on every bit of `value` (MurmurHash3's finaliser). */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

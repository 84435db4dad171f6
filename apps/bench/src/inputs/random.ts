const WORDS =
  `the order was refunded because customer reported a damaged parcel and our policy allows
  credit within thirty days of delivery please check invoice total before payment is approved`.split(
    /\s+/,
  );

/** Repeatable numbers in [0, 1), so that every side's process makes the same inputs. */
export function seeded(seed: number): () => number {
  let state = (Math.imul(seed + 1, 0x9e3779b1) >>> 2) + 1;
  // The minimal standard generator of Park and Miller.
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

/** English-like text, with the line breaks and quotes that make JSON escape it. */
export function prose(length: number, seed: number): string {
  const random = seeded(seed);
  let text = '';
  while (text.length < length) {
    const word = WORDS[Math.floor(random() * WORDS.length)] ?? '';
    const roll = random();
    text += roll < 0.02 ? `"${word}" ` : roll < 0.06 ? `${word}.\n` : `${word} `;
  }
  return text.slice(0, length);
}

/** A list of `count` items. */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A value as it would arrive from the network: flat strings, and no shared parts. */
export function parsed<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

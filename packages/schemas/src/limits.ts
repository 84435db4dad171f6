/** Every bound of the language. Sizes are UTF-8 bytes of compact JSON; lengths are UTF-16 units. */
export const QDL_LIMITS = {
  nodes: 64,
  nodeInputs: 16,
  outputs: 16,
  collectionEntries: 512,
  depth: 24,
  stringLength: 16_384,
  nameLength: 120,
  assumptions: 32,
  assumptionLength: 512,
  unitPower: 99,
  repeats: 8,
  retryAttempts: 8,
  valueBytes: 65_536,
  intentBytes: 131_072,
  sourceBytes: 65_536,
  interpreterSteps: 20_000,
} as const;

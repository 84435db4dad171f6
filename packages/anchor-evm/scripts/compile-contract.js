// Compiles the registry into a module that the build bundles, so that users need no compiler.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import solc from 'solc';

const SOURCE = 'contracts/CheckpointRegistry.sol';

const input = {
  language: 'Solidity',
  sources: { [SOURCE]: { content: readFileSync(SOURCE, 'utf8') } },
  settings: {
    // Paris is the last version without PUSH0, which some chains still lack.
    evmVersion: 'paris',
    optimizer: { enabled: true, runs: 10_000 },
    outputSelection: { '*': { '*': ['abi', 'evm.bytecode.object'] } },
  },
};

const { errors = [], contracts } = JSON.parse(solc.compile(JSON.stringify(input)));
// Warnings fail the build too.
if (errors.length > 0) throw new Error(errors.map((error) => error.formattedMessage).join('\n'));

const { abi, evm } = contracts[SOURCE].CheckpointRegistry;
mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/registry.ts',
  `// Generated from ${SOURCE} by solc ${solc.version()}.

/** The registry's ABI, for reading its events or calling it from a multisig. */
export const registryAbi = ${JSON.stringify(abi, null, 2)} as const;

/** The registry's creation code. */
export const registryBytecode: \`0x\${string}\` = '0x${evm.bytecode.object}';
`,
);

packages:
  - packages/*
  - apps/*
  - tooling/*

# Lets `pnpm demo` and `pnpm test` work as the first command on a fresh clone.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild

# Both ship their binaries inside their packages.
ignoredBuiltDependencies:
  - '@foundry-rs/anvil'
  - '@photostructure/sqlite'

catalog:
  '@a2a-js/sdk': ~1.3.0
  '@ai-sdk/openai': ^3.0.0
  '@anthropic-ai/sdk': ^1.25.0
  '@modelcontextprotocol/client': ^2.0.0
  '@modelcontextprotocol/server': ^2.0.0
  '@photostructure/sqlite': 1.2.1
  '@types/pg': ^8.15.0
  ai: ^6.0.0
  canonicalize: ^2.1.0
  jose: ^6.0.0
  openai: ^6.0.0
  pg: ^8.16.0
  tsx: ^4.20.0
  viem: ^2.38.0
  zod: ^4.1.0

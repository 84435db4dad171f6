name: CI

on:
  pull_request:
  # Each push to main, by way of the release workflow.
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
          # npm clones the checkout, to try an install from a git URL.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: .ci/run
        env:
          # The outside vectors are not in the repository. Any other skip still fails.
          ALLOW_SKIP: VECTORS_DIR

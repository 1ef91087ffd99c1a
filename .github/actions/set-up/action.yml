name: Set up
description: Node, micromamba, and the toolchain of an earlier run
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
    - uses: mamba-org/setup-micromamba@v2
    - uses: actions/cache@v4
      with:
        path: .toolchain
        key: toolchain-${{ runner.os }}-${{ hashFiles('tools/toolchain.mjs', 'tools/sources.mjs') }}

name: Set up
description: Node.js, GCC, CMake, micromamba, and the toolchain of an earlier run
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 26
        cache: npm
    - uses: mamba-org/setup-micromamba@v3
      with:
        environment-name: squall
        create-args: gcc=16 gxx=16 cmake=4.4 ninja
        cache-environment: true
    - run: echo "$MAMBA_ROOT_PREFIX/envs/squall/bin" >> "$GITHUB_PATH"
      shell: bash
    - uses: actions/cache@v5
      with:
        path: .toolchain
        key: toolchain-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('tools/toolchain.mjs', 'tools/emscripten.mjs', 'tools/sources.mjs') }}

name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      matrix:
        command: [.ci/run, npm run test-slow]
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/set-up
      - run: sudo apt-get update && sudo apt-get install -y mkdocs mkdocs-material python3-sphinx
      - run: ${{ matrix.command }}

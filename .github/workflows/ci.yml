name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    # .ci/run installs Chromium and Firefox with apt. These images are Debian, where that gives the
    # browsers themselves; on Ubuntu it gives snaps.
    container:
      image: node:${{ matrix.node }}
      # Without an init process, the children that tests kill would linger as zombies.
      options: --init --shm-size=1g
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The workspace belongs to the runner's user, and the install check clones it.
      - run: git config --system --add safe.directory '*'
      - run: .ci/run

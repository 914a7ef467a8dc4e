name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.part }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    container:
      image: node:20-bookworm # Debian 12, for ansible-core 2.14 and its Mitogen
      options: --init --privileged # the extended tests make namespaces
    strategy:
      fail-fast: false
      matrix:
        part: [lint, oldest, newest, extended]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run "$PART"
        env:
          PART: ${{ matrix.part }}

name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * 1" # a new Ansible, or a new runner image, can break a commit that has not changed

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

  ansible:
    name: The runner's own Ansible
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: |
          ansible-playbook --version
          npm test

  every-version:
    name: Everything, on every Ansible
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: node:20-bookworm
      options: --init --privileged
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # With Debian's Python, pip would settle for an older ansible-core.
      - run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          "$(scripts/tools.sh python python)/python" -m venv "$RUNNER_TEMP/latest"
          "$RUNNER_TEMP/latest/bin/pip" install ansible-core
          npm run test:all -- "$RUNNER_TEMP/latest/bin"

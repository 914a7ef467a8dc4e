name: CI

on:
  push:
    branches: [main]
  pull_request:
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
    name: ${{ matrix.ansible }} Ansible
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        ansible: [preinstalled, latest]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      # With an older Python, pip would settle for an older ansible-core.
      - if: matrix.ansible == 'latest'
        uses: actions/setup-python@v6
        with:
          python-version: 3.x
      - if: matrix.ansible == 'latest'
        run: |
          python -m venv "$RUNNER_TEMP/ansible"
          "$RUNNER_TEMP/ansible/bin/pip" install ansible-core
          echo "$RUNNER_TEMP/ansible/bin" >>"$GITHUB_PATH"
      - run: |
          ansible-playbook --version
          scripts/setup.sh
          npm test

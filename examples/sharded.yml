# The run of patch.yml, split over three runners. The merge judges the whole, and records it.
name: Sharded run

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: { group: patch, queue: max }

jobs:
  shard:
    runs-on: ubuntu-latest
    environment: production
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollcall@v1
        with:
          playbook: patch.yml
          inventory: inventory
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}
          pattern: all
          shard: ${{ matrix.shard }}/3
          preflight: skip
          check_updates: security
          enforce: false # the merge judges the coverage, the updates and the deadline
          report: report.json
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: report.json
          overwrite: true # a re-run has the same artifact name
          if-no-files-found: error

  merge:
    needs: shard
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: write # the history branch
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: reports
      - uses: OWNER/rollcall@v1
        with:
          mode: merge
          reports: reports
          policy: policy/patching.yml
          history_branch: rollcall-history
          scope: prod-patching
      # A shard that dies in a re-run uploads nothing, so the merge may have read its report of an earlier attempt.
      - name: Require every shard to have passed
        if: needs.shard.result != 'success'
        run: exit 1

# Splits one playbook over three runners, and judges the whole once.
name: Sharded run

on:
  workflow_dispatch:

permissions:
  contents: read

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
          shard: ${{ matrix.shard }}/3
          preflight: skip
          enforce: false # coverage is for the merge to judge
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
          min_coverage: 98
      # A shard that dies in a re-run uploads nothing, so the merge may have read its report of an earlier attempt.
      - name: Require every shard to have passed
        if: needs.shard.result != 'success'
        run: exit 1

# Patches whatever is up. The dead hosts still count against coverage, where the policy may accept them.
# Slack is told of them at once, and hosts that are missed twice in a row get an issue.
# The policy has `check_updates`, so a host that still lacks a security update afterwards fails.
name: Patch

on:
  schedule:
    - cron: "17 3 * * 2" # off the hour, when GitHub drops fewer runs
  workflow_dispatch:

permissions: {}

# Shared with catch-up.yml. With `queue`, a waiting run is never displaced.
concurrency: { group: patch, queue: max }

jobs:
  patch:
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: write # the history branch
      issues: write # escalation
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
          policy: policy/patching.yml
          pattern: all # a host that is in no play fails too
          preflight: skip
          history_branch: rollcall-history
          scope: prod-patching
          escalate_after: 2
          notify: |
            - { type: slack, url: "${{ secrets.SLACK_WEBHOOK }}" }
          csv: coverage.csv
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: coverage
          path: coverage.csv
          overwrite: true # a re-run has the same artifact name

# Watches patch.yml each day. It fails if a host is overdue or that schedule has stopped, and tells the team once.
# The ping's service raises its own alarm if this schedule stops too.
name: Coverage trend

on:
  schedule:
    - cron: "23 7 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  trend:
    runs-on: ubuntu-latest
    # Not production: this job needs no key to the fleet, and must never wait for a reviewer.
    environment: { name: monitoring, deployment: false }
    permissions:
      contents: write # to note what the channels have been told; without `notify`, read is enough
    steps:
      # For the policy, which has the deadlines.
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollcall@v1
        with:
          mode: trend
          history_branch: rollcall-history
          scope: prod-patching
          max_age: 8d
          policy: policy/patching.yml
          html: trend/index.html
          csv: trend/hosts.csv
          badge: trend/coverage.svg
          notify: |
            - { type: slack, url: "${{ secrets.SLACK_WEBHOOK }}" }
            - { type: ping, url: "${{ secrets.CHECK_URL }}" }
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: trend
          path: trend
          overwrite: true

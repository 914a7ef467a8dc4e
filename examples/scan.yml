# Asks each host daily which security updates it lacks, whatever patches it: AWX, ansible-pull or unattended-upgrades.
# It changes nothing on them. A missing update warns, and fails once the host is past its deadline.
name: Scan

on:
  schedule:
    - cron: "41 6 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  scan:
    runs-on: ubuntu-latest
    environment: { name: production, deployment: false } # it changes nothing
    permissions:
      contents: write # the history branch
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollcall@v1
        with:
          mode: preflight
          inventory: inventory
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}
          policy: policy/patching.yml # it has check_updates and the deadline
          history_branch: rollcall-history
          scope: prod-scan # not the patch run's: a scope has one job
          notify: |
            - { type: slack, url: "${{ secrets.SLACK_WEBHOOK }}" }
          html: fleet.html
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: scan
          path: fleet.html
          overwrite: true # a re-run has the same artifact name

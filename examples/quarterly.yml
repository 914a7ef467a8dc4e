# The auditor's report on the quarter that has just ended. It fails if any host was overdue at any time in it.
name: Quarterly report

on:
  schedule:
    - cron: "37 6 1 1,4,7,10 *"
  workflow_dispatch:
    inputs:
      period:
        description: Such as 2026-Q3 or 2026-07-01..2026-09-30. The default is the last quarter.

permissions: {}

jobs:
  report:
    runs-on: ubuntu-latest
    permissions:
      contents: read # the history branch
    steps:
      - id: last
        run: date --utc --date "$(date --utc +%Y-%m-15) -3 months" +quarter=%Y-Q%q >>"$GITHUB_OUTPUT"
      # Each run has stored the policy of its time. Today's is only for runs that stored none.
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollcall@v1
        with:
          mode: trend
          history_branch: rollcall-history
          scope: prod-patching
          policy: policy/patching.yml
          period: ${{ inputs.period || steps.last.outputs.quarter }}
          html: report/index.html
          csv: report/hosts.csv
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: quarterly-report
          path: report
          overwrite: true # a re-run has the same artifact name

# Reports the coverage of patch.yml over time, and fails if that schedule has stopped.
name: Coverage trend

on:
  schedule:
    - cron: "23 7 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  trend:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/rollcall@v1
        with:
          mode: trend
          history_branch: rollcall-history
          scope: prod-patching
          max_age: 8d
          html: trend/index.html
          badge: trend/coverage.svg
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: trend
          path: trend
          overwrite: true # a re-run has the same artifact name

# Checks that the web hosts can be reached before a release goes any further. It changes nothing on them.
name: Preflight

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  preflight:
    runs-on: ubuntu-latest
    environment: { name: production, deployment: false } # it changes nothing
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: rollcall
        uses: OWNER/rollcall@v1
        with:
          mode: preflight
          inventory: inventory
          pattern: web
          min_coverage: 95
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}
      - name: Go on with the release
        env: # host names are data: pass them through the environment, never into the script's text
          COVERAGE: ${{ steps.rollcall.outputs.coverage }}
          UNREACHED: ${{ steps.rollcall.outputs.unreached_hosts }}
        run: echo "Coverage is $COVERAGE%. Not reached are $UNREACHED."

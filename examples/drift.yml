# Checks every night that the hosts still match the playbook. It fails if a task would change a host,
# or if a host cannot be checked.
name: Drift

on:
  schedule:
    - cron: "41 2 * * *" # off the hour, when GitHub drops fewer runs
  workflow_dispatch:

permissions:
  contents: read

concurrency: drift

jobs:
  drift:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollcall@v1
        with:
          playbook: site.yml
          inventory: inventory
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}
          check_mode: true
          on_change: fail

# Checks every night that the hosts still match the playbook. It fails if a task would change a host,
# or if a host that rollcall.yml does not waive cannot be checked.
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
    environment: { name: production, deployment: false } # it changes nothing
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollcall@v1
        with:
          playbook: site.yml
          inventory: inventory
          pattern: all # a host that is in no play fails too
          preflight: skip # a host that is off does not stop the check of the others
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}
          vault_password: ${{ secrets.VAULT_PASSWORD }}
          check_mode: true
          on_change: fail

# Deploys on every push, and fails unless every host was really reached, or is waived in rollcall.yml.
name: Deploy

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: deploy

jobs:
  deploy:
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
          pattern: all # a host that is in no play fails too
          preflight: gate # starts only if rollcall.yml accepts the hosts that are off
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}
          vault_password: ${{ secrets.VAULT_PASSWORD }}
          extra_vars: release=${{ github.sha }}

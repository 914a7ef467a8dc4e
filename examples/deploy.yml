# Deploys on every push, and fails unless every host of the playbook was really reached.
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
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}
          vault_password: ${{ secrets.VAULT_PASSWORD }}
          extra_vars: release=${{ github.sha }}

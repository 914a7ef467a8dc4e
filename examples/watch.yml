# Keeps a deploy script as it is, and gets the same proof of every playbook that the script starts.
name: Deploy by script

on:
  workflow_dispatch:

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
          mode: watch
          command: |
            ansible-playbook -i inventory site.yml --syntax-check
            ansible-playbook -i inventory site.yml --limit web | tee deploy.log
          pattern: web # a web host that the script leaves out fails
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}

# Patches the hosts that patch.yml could not reach, as soon as they answer. With nothing owed it starts no Ansible.
name: Catch up

on:
  schedule:
    - cron: "41 * * * *"
  workflow_dispatch:

permissions: {}

# The same group as patch.yml, so that the two never play one host at the same time.
concurrency: patch

jobs:
  catch-up:
    runs-on: ubuntu-latest
    environment: production
    # A group keeps only one run waiting. Ending within the hour keeps the next catch-up from displacing a full run.
    timeout-minutes: 50
    permissions:
      contents: write # the history branch
      issues: write # closes the issue of hosts that are back
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/rollcall@v1
        with:
          catch_up: true
          # These must be as in patch.yml.
          playbook: patch.yml
          inventory: inventory
          must_run: patch
          history_branch: rollcall-history
          scope: prod-patching
          escalate_after: 2
          notify: |
            - { type: slack, url: "${{ secrets.SLACK_WEBHOOK }}" }
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}

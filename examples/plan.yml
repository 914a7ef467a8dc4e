# Shows on each pull request what it would change, in one comment that every push brings up to date.
#
# Check mode is no sandbox. This runs the pull request's code with the key to the fleet: a task with
# `check_mode: false`, a lookup or a plugin runs for real. So give the environment `plan` required reviewers.
# Never change the trigger to `pull_request_target`, which would hand the key to code from a fork.
name: Plan

on:
  pull_request:

permissions: {}

concurrency:
  group: plan-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  plan:
    # A fork gets no secrets, and so could reach no host.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    environment: plan
    permissions:
      contents: read
      pull-requests: write # the comment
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
          comment: true

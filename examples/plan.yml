# Shows on each pull request what it would change, in one comment that every push brings up to date.
#
# Check mode is no sandbox. This runs the pull request's code with a key to the hosts: a task with `check_mode: false`,
# a lookup or a plugin runs for real. So it has a key of its own. Let that key do only what you would allow everyone
# who can push a branch, such as an account with no sudo, or only the staging hosts. Where your repository can have
# required reviewers, give them to the environment `plan` as well.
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
    # Forks and Dependabot get no secrets, and so could reach no host.
    if: >-
      github.event.pull_request.head.repo.full_name == github.repository &&
      github.event.pull_request.user.login != 'dependabot[bot]'
    runs-on: ubuntu-latest
    environment: { name: plan, deployment: false }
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
          pattern: all # a change that leaves a host in no play fails
          preflight: skip # a host that is off does not stop the check of the others
          key: ${{ secrets.PLAN_SSH_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}
          check_mode: true
          comment: true

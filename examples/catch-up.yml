# Gives the hosts that patch.yml could not reach the same commit as the others, as soon as they answer.
# With nobody owed, it checks nothing out and ends within seconds.
name: Catch up

on:
  schedule:
    - cron: "41 * * * *"
  workflow_dispatch:

permissions: {}

# Only one catch-up is ever under way, so the queue below cannot fill up with them.
concurrency: catch-up

jobs:
  owed:
    runs-on: ubuntu-latest
    permissions:
      contents: read # the history branch
    outputs:
      commit: ${{ steps.trend.outputs.owed_commit }}
    steps:
      - id: trend
        uses: OWNER/rollcall@v1
        with:
          mode: trend
          history_branch: rollcall-history
          scope: prod-patching

  # A job of its own, so that an hour with nobody owed records no deployment.
  catch-up:
    needs: owed
    if: needs.owed.outputs.commit != ''
    runs-on: ubuntu-latest
    environment: production
    # The same group as patch.yml, so that the two never play one host at the same time.
    # Without `queue`, a group keeps one waiting run, and this job could displace a patch run.
    concurrency: { group: patch, queue: max }
    timeout-minutes: 50
    permissions:
      contents: write # the history branch
      issues: write # closes the issue of hosts that are back
    steps:
      # Today's checkout comes first. Only its inventory shows which hosts have been taken out since.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # shows that this commit is newer than the one that is owed
          persist-credentials: false
      - id: today
        uses: OWNER/rollcall@v1
        with:
          catch_up: true
          # These must be as in patch.yml.
          playbook: patch.yml
          inventory: inventory
          policy: policy/patching.yml
          pattern: all
          history_branch: rollcall-history
          scope: prod-patching
          escalate_after: 2
          notify: |
            - { type: slack, url: "${{ secrets.SLACK_WEBHOOK }}" }
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}
      # Hosts that answered, and that missed an older commit, get that commit.
      - if: steps.today.outputs.owed_commit != ''
        uses: actions/checkout@v6
        with:
          ref: ${{ steps.today.outputs.owed_commit }}
          persist-credentials: false
      - if: steps.today.outputs.owed_commit != ''
        uses: OWNER/rollcall@v1
        with:
          catch_up: true
          # These must be as in patch.yml.
          playbook: patch.yml
          inventory: inventory
          policy: policy/patching.yml
          pattern: all
          history_branch: rollcall-history
          scope: prod-patching
          escalate_after: 2
          notify: |
            - { type: slack, url: "${{ secrets.SLACK_WEBHOOK }}" }
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}

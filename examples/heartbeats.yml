# Fetches the heartbeats that the nodes sent to a drop host, and holds them against the inventory.
name: Heartbeats
on:
  schedule:
    - cron: "17 * * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  heartbeats:
    runs-on: ubuntu-latest
    environment: { name: production, deployment: false } # it changes nothing
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Collect the heartbeats
        env:
          FROM: ${{ vars.HEARTBEAT_TO }}
          KEY: ${{ secrets.HEARTBEAT_KEY }}
          KNOWN_HOSTS: ${{ vars.HEARTBEAT_KNOWN_HOSTS }}
        run: |
          umask 077
          trap 'rm -f "$RUNNER_TEMP/key"' EXIT
          printf '%s\n' "$KEY" >"$RUNNER_TEMP/key"
          printf '%s\n' "$KNOWN_HOSTS" >"$RUNNER_TEMP/known_hosts"
          sftp -r -i "$RUNNER_TEMP/key" -o BatchMode=yes -o UserKnownHostsFile="$RUNNER_TEMP/known_hosts" "$FROM" heartbeats
      - uses: OWNER/rollcall@v1
        with:
          mode: heartbeats
          heartbeats: heartbeats
          inventory: inventory
          interval: 30m
          policy: policy/pull.yml

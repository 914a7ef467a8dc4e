# Fails when the cloud has a running machine that the inventory lacks, and that no playbook will therefore reach.
# To show this check in the quarterly report, add the `run` step and `expected_hosts` to patch.yml.
#
# The folder `cloud` holds the source of any inventory plugin, such as cloud/aws_ec2.yml:
#
#   plugin: amazon.aws.aws_ec2
#   filters: { instance-state-name: running }
#   hostnames: [instance-id] # never a name: two machines with one name would be one host here too
#   compose: { ansible_host: private_ip_address } # the address that the inventory has
name: Cloud list

on:
  schedule:
    - cron: "53 5 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  compare:
    runs-on: ubuntu-latest
    environment: production
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: ansible-inventory -i cloud --list --output cloud.json
        env:
          # Otherwise a source that fails is only a warning, and its machines are left out.
          ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED: "true"
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
      - uses: OWNER/rollcall@v1
        with:
          mode: preflight
          inventory: inventory
          expected_hosts: cloud.json
          key: ${{ secrets.SSH_PRIVATE_KEY }}
          known_hosts: ${{ vars.SSH_KNOWN_HOSTS }}

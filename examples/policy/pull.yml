# yaml-language-server: $schema=../../schemas/policy.schema.json
# The policy of heartbeats.yml. A silent node has no cause, so this waiver names none.
min_hosts: 3
waivers:
  - { hosts: laptops, reason: powered off at night, owner: "@your-org/desktop" }

# yaml-language-server: $schema=../schemas/policy.schema.json
# Save as rollcall.yml beside your playbooks.
min_coverage: 100
min_hosts: 280
groups:
  edge: { min_coverage: 90, owner: "@network-team" }
  autoscaled: { ephemeral: true }
waivers:
  - hosts: laptops
    reason: powered off at night
    owner: "@desktop-team"
    until: 2027-06-30
    max_unseen: 30d

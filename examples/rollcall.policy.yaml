# yaml-language-server: $schema=../schemas/policy.schema.json
# Save as rollcall.yml beside your playbooks.
min_coverage: 100
min_hosts: 280
max_unconverged: 45d
groups:
  edge: { min_coverage: 90, owner: "@network-team" }
  autoscaled: { ephemeral: true }
waivers:
  - hosts: laptops
    reason: powered off at night
    owner: "@desktop-team"
    until: 2027-06-30
    causes: [timeout, no-route, refused]
    max_unseen: 30d

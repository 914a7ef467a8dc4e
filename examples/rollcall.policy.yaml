# yaml-language-server: $schema=../schemas/policy.schema.json
# Save as rollcall.yml. It is the policy of each job that names no other: deploy.yml, drift.yml and plan.yml.
min_hosts: 3
groups:
  web: { owner: "@your-org/web" }
waivers:
  - hosts: laptops
    reason: powered off at night
    owner: "@your-org/desktop"
    causes: [timeout, no-route, refused]

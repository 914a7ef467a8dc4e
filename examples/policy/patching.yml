# yaml-language-server: $schema=../../schemas/policy.schema.json
# The policy of the patch run, and of the jobs that repeat it or report on it.
min_hosts: 3
check_updates: security # ask each host what it still lacks
max_unconverged: 30d # and none may lack an update for longer than this
groups:
  web: { owner: "@your-org/web" }
waivers:
  - hosts: laptops # they may miss a run, but not the deadline
    reason: powered off at night
    owner: "@your-org/desktop"
    causes: [timeout, no-route, refused]

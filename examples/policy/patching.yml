# yaml-language-server: $schema=../../schemas/policy.schema.json
# The policy of the patch run, and of the jobs that repeat it or report on it.
min_hosts: 3
must_run: [patch] # every host must get the tasks with this tag
max_unconverged: 30d # and none may go longer than this without them
groups:
  web: { owner: "@your-org/web" }
waivers:
  - hosts: laptops # they may miss a run, but not the deadline
    reason: powered off at night
    owner: "@your-org/desktop"
    causes: [timeout, no-route, refused]

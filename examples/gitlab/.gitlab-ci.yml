# Checks each merge request, and patches on a schedule. A merge request is judged against the history, and is not
# recorded in it.
#
# It needs a runner that reaches the hosts and has Node, git and ansible-core. SSH_PRIVATE_KEY and SSH_KNOWN_HOSTS are
# CI/CD variables of the type File.

variables:
  # A folder that outlives the job: on a shell runner, or a mounted volume. A cache or an artifact expires.
  HISTORY_DIR: /var/lib/rollcall

.rollcall:
  tags: [fleet]
  before_script:
    - npm install --global --allow-git=root --prefix "$HOME/.local" "git+https://github.com/OWNER/rollcall#v1"
    - export PATH="$HOME/.local/bin:$PATH"
  script:
    - >-
      rollcall run patch.yml -i inventory --check-mode "$CHECK" --pattern all --preflight skip
      --key-file "$SSH_PRIVATE_KEY" --known-hosts-file "$SSH_KNOWN_HOSTS"
      --history-dir "$HISTORY_DIR" --scope prod-patching
      --junit rollcall.xml --report rollcall.json
  artifacts:
    when: always
    paths: [rollcall.json]
    reports:
      junit: rollcall.xml

# Whoever can open a merge request can use the key that this job gets.
check:
  extends: .rollcall
  variables:
    CHECK: "true"
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"

patch:
  extends: .rollcall
  resource_group: patch
  variables:
    CHECK: "false"
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"

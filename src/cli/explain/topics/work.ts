import { RUN, type Topic } from "../entry.js";

const RUN_PATCH = `${RUN} --must-run patch`;

const SKIPPED_ON_WEB2 = `
  - hosts: web
    tasks:
      - name: Upgrade
        command: echo Upgrading
        when: inventory_hostname != "web2"
        tags: patch`;

export const WORK = {
  title: "Work that was not done",
  page: "verdict.md",
  entries: {
    "not-done": {
      happened:
        "These hosts were reached, but did not get all of their work, though Ansible may have exited 0. For each tag or task name in `must_run`, at least one task must be done, and none may be left undone. With no `must_run`, all the work of the host's plays counts, and this is a warning. Either way, the hosts have not converged.",
      example: { files: { "site.yml": SKIPPED_ON_WEB2 }, commands: [RUN_PATCH] },
      fix: [
        "The message names the task, and says what became of it. Fix its condition or its error, and run again.",
        "If the playbook hides an error on purpose, paste the `may_fail` line from the message into the policy.",
        "If the hosts do not need this work, give their group `must_run: []` in the policy. For a time, a waiver with no `causes` accepts it too.",
      ],
      mended: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - name: Upgrade
                  command: echo Upgrading
                  tags: patch`,
        },
      },
      rules: {
        "What counts as work":
          "Any task or handler is work, except fact gathering, includes, `meta`, and actions that only print or set variables, such as `debug` and `set_fact`. A loop is one task.",
        "A hidden error": {
          text: "An error that `ignore_errors`, `failed_when: false` or a `rescue` hides leaves its task undone. With any other `failed_when`, Rollcall accepts what the playbook decides. If a task has `run_once`, its hidden error counts for every host of the batch.",
          raises: `
            - hosts: web
              tasks:
                - command: ls /no/such/package
                  ignore_errors: true
                  tags: patch`,
        },
        "A second try": {
          text: "A hidden error no longer counts once a later task succeeds with the same module, arguments, user and environment. Proxy variables may differ. A task in the `rescue` can also do the work in another way. It must carry the tag of `must_run` itself, and must not be a task that only reads.",
          passes: `
            - hosts: web
              tasks:
                - block:
                    - command: ls /no/such/mirror
                      tags: patch
                  rescue:
                    - command: echo Upgrading from the second mirror
                      tags: patch`,
        },
        "An error that you expect":
          "A hidden error of a task in `may_fail` is neither done nor undone, so another task must still do the work. `may_fail` excuses neither a task that fails its host, nor the tasks that a `rescue` cut off. A merge with no `may_fail` uses that of each part.",
        "A service that is not there":
          "A `service`, `systemd` or `sysvinit` task may stop or disable a service that does not exist. If that error is hidden, the task is neither done nor undone.",
        "An exit code that is an answer": {
          text: "A `command` or `shell` often asks a question, and exits 1 to say no. Its error is then neither done nor undone, and a task that the answer skips had nothing to do. All of these must hold:",
          items: [
            "`ignore_errors` or `failed_when: false` hides the error.",
            "Its own `changed_when`, or a later task's `when`, reads its result.",
            "It wrote nothing to standard error.",
            "Its exit code is 1, or is a code that such a condition names, as `rc == 100` does.",
            "Unless it has `changed_when: false`, it did not redirect standard error.",
            "Unless it has `changed_when: false`, it printed nothing at all, if it exited 1 and no condition names that code.",
          ],
          passes: `
            - hosts: web
              tags: patch
              tasks:
                - command: test -e /run/upgrade-is-due
                  register: due
                  failed_when: false
                - command: echo Upgrading
                  when: due.rc == 0`,
        },
        "A task that was skipped after a check":
          "A task is done if the playbook checked the host and found nothing to do. That is so with `creates`. It is also so if the task's `when` reads a result from this host, directly or through `set_fact`. Rollcall splits the condition at `and`, and looks at the first part that is false.",
        "A check that failed": {
          text: "If the check's error was hidden, the condition must be about that error. `rc == 0` is. `rc == 100` is not, if the code was 1.",
          raises: `
            - hosts: web
              tags: patch
              tasks:
                - command: /bin/false
                  register: check
                  failed_when: false
                  changed_when: false
                - command: echo Upgrading
                  when: check.rc == 100`,
        },
        "A check on another host": {
          text: "A check with `delegate_to` excuses only a task that is delegated too. Here it ran on the controller, so it does not excuse skipping the upgrade on the host.",
          raises: `
            - hosts: web
              tags: patch
              tasks:
                - stat: { path: /run/upgrade-is-due }
                  register: due
                  delegate_to: localhost
                - command: echo Upgrading
                  when: due.stat.exists`,
        },
        "A task that was skipped for another reason": {
          text: "A task is neither done nor undone if a variable, a gathered fact, check mode, `run_once`, tags or `--start-at-task` skipped it. So with one task for each package manager, the one that fits is enough. If no host may skip a task, list its name in `must_run` too.",
          passes: `
            - hosts: web
              tags: patch
              vars: { manager: apt }
              tasks:
                - command: echo Upgrading with apt
                  when: manager == "apt"
                - command: echo Upgrading with dnf
                  when: manager == "dnf"`,
        },
        "Tasks that were left out":
          "An empty loop, a skipped include, `end_host` and `end_play` leave tasks out. Those tasks count as skipped by that condition.",
        "Another host's condition":
          "For `end_play`, and for a task with `run_once`, Ansible tests the condition on the first host only. The work is undone if this host's variables would have decided otherwise, or if only a lookup could tell.",
        "A skipped reboot or restart":
          "It is neither done nor undone, since it says nothing of the work before it. It counts only if the required work has no other task.",
        "A task that only reads":
          "This is a task with `changed_when: false`, or with a module that cannot change a host, such as `stat` or `*_info`. An `assert` is one too, if `must_run` matches it. Such a task counts only if the required work has no other kind. Its error also counts if its `rescue` cuts off required work.",
        "A rollback": {
          text: "Required work is undone if another task of its block fails, and the `rescue` then changes the host. That task need not be required itself. If the `rescue` is no rollback, list the task that failed under `may_fail`. A rollback elsewhere, as in `always` or in another block, is not seen: end it with `fail`.",
          raises: `
            - hosts: web
              tasks:
                - block:
                    - command: echo Upgrading
                      tags: patch
                    - assert: { that: inventory_hostname == "web1" }
                  rescue:
                    - command: echo Rolling back`,
        },
        "A handler": {
          text: "A handler is undone if required work notified it, and it failed or never ran. Only its own `when` excuses it. Each handler that listens to a topic must run. If a tag or name in `must_run` matches only handlers, one that nobody notified is done. If a log does not show which task notified a handler, its error counts for all required work.",
          raises: `
            - hosts: web
              tasks:
                - command: echo Upgrading
                  notify: Load the new version
                  tags: patch
                - meta: end_play
              handlers:
                - name: Load the new version
                  command: echo Loading`,
        },
        "A background task":
          "A task with `async` and `poll: 0` is undone until `async_status` sees it end well. That is not needed if it only reboots or halts the host.",
        "A session that breaks": "Its task is undone, unless that task reboots or restarts something.",
        "Which hosts must do the work":
          "Checks and probes need not meet `must_run`. A host that was only checked must meet it, if other hosts were played for real. If all plays are for local hosts, those hosts must meet it. So must a host that `on_untouched` accepts.",
        "A playbook that was only checked":
          "A script may run one playbook for real, and another with `--check`. With no `must_run`, a host does not converge if that check found work to do. A task that also ran for real counts as done, even if the check had other variables.",
        "A watched command that failed":
          "It may have had more playbooks to run. With no `must_run`, it is then not known whether a host got all of its work.",
      },
    },
    "no-work": {
      happened:
        "These hosts were reached, but conditions skipped all of their work. The job passes, and the hosts have not converged.",
      example: { files: { "site.yml": SKIPPED_ON_WEB2 }, commands: [RUN] },
      fix: [
        "Check the condition that the message names, and the hosts' variables.",
        "To make this an error, name the work in `must_run`.",
        "If the hosts need no work, give their group `must_run: []` in the policy.",
      ],
      mended: {
        files: {
          inventory: "[web]\nweb1\nweb2\n\n[spare]\nweb2",
          "rollcall.yml": "groups:\n  spare: { must_run: [] }",
        },
      },
    },
    "missed-task": {
      happened:
        "These hosts had no connection for a task. `ignore_unreachable` let the play go on, and they came back later. The task never ran. If it inherits that keyword from its block or play, the job fails, even with no `must_run`.",
      example: {
        files: {
          "site.yml": `
            - hosts: web1
              ignore_unreachable: true
              tasks:
                - name: Upgrade, while the host does not answer
                  command: echo Upgrading
                  vars: { ansible_port: 2 }
                - ping:`,
        },
        commands: [RUN],
      },
      fix: [
        "Run again. If the missed task is a handler, run its action yourself, since a second run will not notify it.",
        "Around a reboot, use the `reboot` module, or `wait_for_connection`.",
        "If the task may be missed, set `ignore_unreachable` on the task itself, and not on its block or play. This is then a warning, unless `must_run` requires the task.",
      ],
    },
    "unmatched-term": {
      happened:
        "A tag or task name in `must_run` matches no task of this run, so no host can have got that work. Letter case counts. A task's name may be given with or without its role.",
      example: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - include_tasks: upgrade.yml
                  tags: patch`,
          "upgrade.yml": "- command: echo Upgrading",
        },
        commands: [RUN_PATCH],
      },
      fix: [
        "Correct the name. It must match an `assert`, or a task that does work. `debug` and includes do none.",
        "A tag on `include_tasks` does not reach the tasks inside. Give the include `apply`, or use `import_tasks`.",
        "In an audit of a plain log, give the task's name. Such a log shows no tags.",
      ],
      mended: {
        files: {
          "site.yml": `
            - hosts: web
              tasks:
                - import_tasks: upgrade.yml
                  tags: patch`,
        },
      },
    },
  },
} satisfies Topic;
